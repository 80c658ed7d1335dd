import { Command, CommanderError } from 'commander';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { Failure, reasonOf } from './failure';
import { DEFAULT_PORT, serve } from './serve';
import { warn, wholeNumber } from './terminal';

const program = new Command('fretboard')
  .description('A visual studio for story games. With no command, serves the studio on this machine.')
  .version(version)
  .exitOverride()
  .showSuggestionAfterError()
  .enablePositionalOptions();
for (const register of Object.values(
  import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'default' }),
))
  register(program);
program
  .option('--port <n>', 'the port to serve on', wholeNumber(0, 65535), DEFAULT_PORT)
  .allowExcessArguments()
  .helpCommand(true)
  .action(({ port }: { port: number }) => {
    if (program.args[0] !== undefined)
      throw new Failure(`There is no command “${program.args[0]}”. See “fretboard --help”.`, 2);
    return serve(fileURLToPath(new URL(/* @vite-ignore */ '../studio', import.meta.url)), port);
  });

// A reader such as `head` may stop listening.
process.stdout.on('error', () => process.exit(process.exitCode));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  warn(error instanceof Failure ? error.message : `Fretboard could not finish: ${reasonOf(error)}`);
  process.exitCode = error instanceof Failure ? error.status : 2;
});
