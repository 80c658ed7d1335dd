import { type Command, Option } from 'commander';
import { counted } from '../../../engine/compiler/text/wording';
import { internalsOf } from '../../../engine/library/story';
import { scriptOf } from '../../../engine/script/script';
import { sideRows } from '../../../engine/script/side-rows';
import { tableOf } from '../../../engine/script/table';
import { translationsOf } from '../../../engine/script/translation';
import { extensionOf } from '../../storage/paths';
import { TABLE_FORMATS, writeTable } from '../../storage/script-tables';
import { emptyTranslation } from '../../storage/translations';
import { readStory, validStory } from '../disk';
import { Failure } from '../failure';
import { writeOutputs } from '../output';
import { sideTextsOf } from '../settings';
import { warn } from '../terminal';
import { locale as localeArgument, pathOfTranslation, translationAt } from '../translations';
import { importText, SETTLEMENTS } from './text-import';

function exportText(path: string, { output, locale }: { output: string; locale?: string }): void {
  const format = TABLE_FORMATS.find((one) => one === extensionOf(output));
  if (!format) throw new Failure(`Name a file that ends in .csv or .po, not ${output}.`, 2);
  const disk = readStory(path);
  const { compilation, program } = internalsOf(validStory(disk));
  const rows = [...scriptOf(compilation), ...sideRows(sideTextsOf(disk))];
  const translation = locale && (translationAt(pathOfTranslation(disk, locale), locale) ?? emptyTranslation(locale));
  const translations = translation ? translationsOf(rows, translation) : undefined;
  writeOutputs(
    [{ path: output, text: writeTable(format, tableOf(rows, translations), program.about.title, locale) }],
    disk,
  );
  for (const [id, { faults }] of translations ?? [])
    for (const { message } of faults) warn(`warning: ${id}: ${message}`);
  const stale = [...(translations?.values() ?? [])].filter(({ isStale }) => isStale).length;
  const state = translations ? `: ${translations.size} translated, of which ${stale} stale` : '';
  warn(`Wrote ${counted(rows.length, 'row')} to ${output}${state}.`);
}

export function addText(cli: Command): void {
  const text = cli
    .command('text')
    .description('Send the story’s texts out as a table, and take corrections or a translation back');
  text
    .command('export')
    .description('Write every text that a player can read, with its id and context')
    .argument('<story>', 'a .story file')
    .requiredOption('-o, --output <file>', 'the .csv or .po file to write')
    .option('--locale <tag>', 'add the translation into this language, such as fr or pt-BR', localeArgument)
    .action(exportText);
  text
    .command('import')
    .description('List what a table changes, and write that into the story, or into a translation beside it')
    .argument('<story>', 'a .story file')
    .argument('<table>', 'a CSV or PO file that “text export” wrote')
    .option('--locale <tag>', 'the language that the table translates the story into', localeArgument)
    .option('-o, --output <file>', 'the story or translation to write (default: the one that is there)')
    .addOption(new Option('--conflicts <side>', 'keep the story’s text, or take the table’s').choices(SETTLEMENTS))
    .option('--dry-run', 'list the changes, and write nothing')
    .action(importText);
}
