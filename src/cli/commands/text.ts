import { type Command, Option } from 'commander';
import { locale } from '../translations';
import type { ImportOptions } from './text-import';

const SETTLEMENTS: NonNullable<ImportOptions['conflicts']>[] = ['keep', 'take'];

/** Their work is loaded when it is asked for: it brings an English lexicon, which would slow every command's start. */
export function addText(cli: Command): void {
  const text = cli
    .command('text')
    .description('Send the story’s texts out as a table, and take corrections or a translation back');
  text
    .command('export')
    .description('Write every text that a player can read, with its id and context')
    .argument('<story>', 'a .story file')
    .requiredOption('-o, --output <file>', 'the .csv or .po file to write')
    .option('--locale <tag>', 'add the translation into this language, such as fr or pt-BR', locale)
    .action(async (path: string, options: { output: string; locale?: string }) =>
      (await import('./text-export')).exportText(path, options),
    );
  text
    .command('import')
    .description('List what a table changes, and write that into the story, or into a translation beside it')
    .argument('<story>', 'a .story file')
    .argument('<table>', 'a CSV or PO file that “text export” wrote')
    .option('--locale <tag>', 'the language that the table translates the story into', locale)
    .option('-o, --output <file>', 'the story or translation to write (default: the one that is there)')
    .addOption(new Option('--conflicts <side>', 'keep the story’s text, or take the table’s').choices(SETTLEMENTS))
    .option('--dry-run', 'list the changes, and write nothing')
    .action(async (path: string, table: string, options: ImportOptions) =>
      (await import('./text-import')).importText(path, table, options),
    );
}
