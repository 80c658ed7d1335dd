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
import { pathOfTranslation, translationAt } from '../translations';

export function exportText(path: string, { output, locale }: { output: string; locale?: string }): void {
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
