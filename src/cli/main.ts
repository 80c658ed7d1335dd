import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addAudit } from './commands/audit';
import { addCheck } from './commands/check';
import { addExport } from './commands/export';
import { addPlay } from './commands/play';
import { addPublish } from './commands/publish';
import { addSimulate } from './commands/simulate';
import { addTeam } from './commands/team';
import { addTest } from './commands/test';
import { addText } from './commands/text';
import { Failure, reasonOf } from './failure';
import { DEFAULT_PORT, serve } from './serve';
import { outputFailure, plain, warn, wholeNumber, writeStandardOutput } from './terminal';

/** In the order of `--help`. */
const COMMANDS = [addCheck, addPlay, addTest, addAudit, addSimulate, addExport, addPublish, addText, addTeam];

const program = new Command('fretboard')
  .description('A visual studio for story games. With no command, serves the studio on this machine.')
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: writeStandardOutput, outputError: (text, write) => write(plain(text)) })
  .showSuggestionAfterError()
  .enablePositionalOptions();
for (const addCommand of COMMANDS) addCommand(program);
program
  .option('--port <n>', 'the port to serve on', wholeNumber(0, 65535), DEFAULT_PORT)
  .allowExcessArguments()
  .helpCommand(true)
  .action(({ port }: { port: number }) => {
    if (program.args[0] !== undefined)
      throw new Failure(`There is no command “${program.args[0]}”. See “fretboard --help”.`, 2);
    return serve(port);
  });

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening.
  if (error.code === 'EPIPE') process.exit();
  const { message, status } = outputFailure(error);
  warn(message);
  process.exit(status);
});
// With nowhere left to say anything, the work goes on and the exit status still tells.
process.stderr.on('error', () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  warn(error instanceof Failure ? error.message : `Fretboard could not finish: ${reasonOf(error)}`);
  process.exitCode = error instanceof Failure ? error.status : 2;
});
