import { basename, dirname, join } from 'node:path';
import type { Compilation } from '../../../engine/compiler/compilation';
import { counted } from '../../../engine/compiler/text/wording';
import { isRefusal } from '../../../engine/editing/gesture';
import { rewriteScript } from '../../../engine/editing/gestures/rewrite-script';
import { internalsOf } from '../../../engine/library/story';
import { renamedKeys } from '../../../engine/panels/declarations';
import { planCorrections, planTranslation, type RowChange } from '../../../engine/script/importing';
import type { ScriptRow } from '../../../engine/script/row';
import { scriptOf } from '../../../engine/script/script';
import { isSideRow, sideRows, withSideTexts } from '../../../engine/script/side-rows';
import { withTranslated } from '../../../engine/script/translation';
import { FileError, required } from '../../storage/format';
import { sidecarPathOf } from '../../storage/paths';
import { withRenames } from '../../storage/rekeying';
import { correctionsIn, readTable, type Table, whyNotIn } from '../../storage/script-tables';
import { sectionsWithTexts } from '../../storage/side-texts';
import { readSidecar, writeSidecar } from '../../storage/sidecar';
import { decodeStory, encodeStory } from '../../storage/story-file';
import { emptyTranslation, translationText } from '../../storage/translations';
import { readBytes, readStory, type StoryOnDisk, validStory } from '../disk';
import { Failure } from '../failure';
import { leadToSameFile, makeFolderFor, type Output, writeOutputs } from '../output';
import { sideTextsOf } from '../settings';
import { warn } from '../terminal';
import { pathOfTranslation, translationAt, translationOutputs } from '../translations';

export interface ImportOptions {
  readonly locale?: string;
  readonly output?: string;
  readonly conflicts?: 'keep' | 'take';
  readonly dryRun?: boolean;
}

interface Import extends ImportOptions {
  readonly disk: StoryOnDisk;
  readonly story: Compilation;
  readonly rows: readonly ScriptRow[];
  readonly file: string;
  readonly table: Table;
}

function tableAt(file: string): Table {
  try {
    return readTable(basename(file), readBytes(file));
  } catch (error) {
    throw error instanceof FileError ? new Failure(`${file}: ${error.message} Nothing was changed.`, 2) : error;
  }
}

function show({ at, id, before, after, conflict, warnings }: RowChange): void {
  const lines = (sign: string, text: string): string[] =>
    text === '' ? [] : text.split('\n').map((line) => `${sign} ${line}`);
  const notes = [
    ...(conflict ? [`conflict: ${conflict.reason}`] : []),
    ...warnings.map((warning) => `warning: ${warning}`),
  ];
  warn([`${at}, ${id}`, ...lines('-', before), ...lines('+', after), ...notes].join('\n  '));
}

/** Shows the changes, and gives those that are to be made. */
function settled<Change extends RowChange>(changes: readonly Change[], { conflicts }: ImportOptions): Change[] {
  for (const change of changes) show(change);
  const open = changes.filter(
    ({ conflict }) => conflict && (conflicts === undefined || (conflicts === 'take' && !conflict.canTake)),
  );
  if (open.length > 0) {
    const take = open.every(({ conflict }) => conflict?.canTake) ? ', or “--conflicts take” to write the table’s' : '';
    throw new Failure(
      `Nothing was changed: ${counted(open.length, 'conflict')} to settle. Mend the table, or give “--conflicts keep” to leave those texts as they are${take}.`,
      1,
    );
  }
  return changes.filter(({ conflict }) => !conflict || conflicts === 'take');
}

function checkIsNotTable(output: string | undefined, file: string): void {
  if (output !== undefined && leadToSameFile(output, file))
    throw new Failure(`${output} is the table itself. Name another file to write.`, 2);
}

/** Each file keeps its encoding's mark and its line ends. */
function sourceOutputs({ disk, story }: Import, after: Compilation, output: string | undefined): Output[] {
  return [...after.sources.files].flatMap(([file, text]) => {
    const beside = output && join(dirname(output), file);
    const path = (file === disk.main ? output : beside) ?? disk.pathOf(file);
    if (text === story.sources.files.get(file) && leadToSameFile(path, disk.pathOf(file))) return [];
    const decoded = decodeStory(readBytes(disk.pathOf(file)));
    return [{ path, text, bytes: encodeStory(text, decoded.ok ? decoded.encoding : undefined) }];
  });
}

/** With its own texts corrected, and all that it keeps by name under the names as they now are. */
function sideOutputs(
  { disk }: Import,
  changes: readonly RowChange[],
  renamed: ReadonlyMap<string, string>,
  output: string | undefined,
): Output[] {
  if (changes.length + renamed.size === 0 || !disk.find(sidecarPathOf(disk.main))) return [];
  const path = sidecarPathOf(disk.pathOf(disk.main));
  const original = new Uint8Array(readBytes(path));
  const sidecar = required(readSidecar(original), path);
  const texts = withSideTexts(sideTextsOf(disk), new Map(changes.map(({ id, after }) => [id, after])));
  const settings = new Map([...sidecar.settings, ...sectionsWithTexts(sidecar.settings, texts)]);
  const bytes = writeSidecar(withRenames({ ...sidecar, settings }, renamed), original);
  return bytes === original ? [] : [{ path: output ? sidecarPathOf(output) : path, text: '', bytes }];
}

function correct(job: Import): number {
  const { disk, story, rows, file, table, dryRun } = job;
  const changes = settled(planCorrections(rows, correctionsIn(table)), job);
  const edits = changes.filter(({ id }) => !isSideRow(id)).map(({ id, after, at }) => ({ id, text: after, at }));
  const outcome = rewriteScript(story, { edits });
  if (isRefusal(outcome)) throw new Failure(`${file}: ${outcome.refused} Nothing was changed.`, 1);
  for (const notice of outcome.notices ?? []) warn(notice);
  const output =
    job.output !== undefined && !leadToSameFile(job.output, disk.pathOf(disk.main)) ? job.output : undefined;
  checkIsNotTable(output, file);
  const renamed = renamedKeys(story.model, outcome.change, outcome.story.model);
  const outputs = [
    ...sourceOutputs(job, outcome.story, output),
    ...sideOutputs(
      job,
      changes.filter(({ id }) => isSideRow(id)),
      renamed,
      output,
    ),
    ...(output === undefined ? translationOutputs(disk, renamed) : []),
  ];
  if (dryRun) return changes.length;
  for (const { path } of outputs) if (output !== undefined && path !== output) makeFolderFor(path);
  writeOutputs(outputs, output === undefined ? { ...disk, inputs: new Set() } : disk);
  return changes.length;
}

function translate(job: Import, locale: string): number {
  const { disk, rows, file, table, output, dryRun } = job;
  const mismatch = whyNotIn(table, locale);
  if (mismatch) throw new Failure(`${file}: ${mismatch} Nothing was changed.`, 2);
  checkIsNotTable(output, file);
  const usual = pathOfTranslation(disk, locale);
  const before = translationAt(usual, locale) ?? emptyTranslation(locale);
  const changes = settled(planTranslation(rows, table.rows, before), job);
  const after = withTranslated(rows, before, new Map(changes.map(({ id, entry }) => [id, entry])));
  if (!dryRun && (changes.length > 0 || output !== undefined))
    writeOutputs([{ path: output ?? usual, text: translationText(after) }], disk);
  return changes.length;
}

export function importText(path: string, file: string, options: ImportOptions): void {
  const disk = readStory(path);
  const story = internalsOf(validStory(disk)).compilation;
  const table = tableAt(file);
  const locale = options.locale ?? table.locale;
  if (locale === undefined && table.needsLocale)
    throw new Failure(`${file} holds a translation. Name its language with --locale. Nothing was changed.`, 2);
  const job = { ...options, disk, story, rows: [...scriptOf(story), ...sideRows(sideTextsOf(disk))], file, table };
  const count = locale === undefined ? correct(job) : translate(job, locale);
  const what = counted(count, locale === undefined ? 'text' : 'translation');
  if (count === 0) warn('The table changes nothing.');
  else warn(options.dryRun ? `${what} would change. Nothing was written.` : `Changed ${what}.`);
}
