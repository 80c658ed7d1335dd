import { type Command, Option } from 'commander';
import type { DataOptions, ServeOptions } from '../team-server';
import { wholeNumber } from '../terminal';

/** Next to the port for working alone, whose projects the browser keeps apart. */
const DEFAULT_TEAM_PORT = 4681;

/** The server is large, and no other command needs any of it. */
const teamServer = () => import('../team-server');

function withData(command: Command): Command {
  return command
    .option('--data <folder>', 'the folder of the embedded database')
    .addOption(new Option('--database <url>', 'a PostgreSQL database to use instead').env('FRETBOARD_DATABASE'));
}

export function addTeam(cli: Command): void {
  const team = withData(cli.command('team').description('Serve the studio to a team, and keep their projects in step'))
    .enablePositionalOptions()
    .option('--port <n>', 'the port to serve on', wholeNumber(0, 65535), DEFAULT_TEAM_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--redis <url>', 'the Redis server that joins several processes').env('FRETBOARD_REDIS'))
    .action(async (options: ServeOptions) => (await teamServer()).serveTeam(options));
  const dataOf = (own: DataOptions): DataOptions => ({ ...team.opts(), ...own });
  withData(team.command('export').description('Write every project as plain files, for a backup or for git'))
    .option('-o, --output <folder>', 'where to put a folder for each project', 'fretboard-projects')
    .action(async (options: DataOptions & { output: string }) =>
      (await teamServer()).exportTeam(dataOf(options), options.output),
    );
  withData(team.command('owner').description('Print a new owner’s link, and revoke the old one')).action(
    async (options: DataOptions) => (await teamServer()).renewOwner(dataOf(options)),
  );
}
