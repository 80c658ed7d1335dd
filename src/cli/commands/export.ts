import { type Command, Option } from 'commander';
import { dirname, join } from 'node:path';
import { DIALECTS, type ExportResult, exportStory } from '../../../engine';
import { encodeForSharpee } from '../../storage/story-file';
import { PARSER_NOTE } from '../../../engine/export/targets';
import { readStory, type StoryOnDisk, validStory } from '../disk';
import { Failure } from '../failure';
import { makeFolderFor, writeOutputs } from '../output';
import { warn, writeStandardOutput } from '../terminal';

interface Options {
  readonly to: (typeof DIALECTS)[number];
  readonly output?: string;
}

function write(disk: StoryOnDisk, mainText: string, files: ExportResult['files'], output: string | undefined): void {
  if (output === undefined) {
    if (Object.keys(files).length > 1)
      throw new Failure('This story has several files. Name where to write it with -o.', 2);
    return writeStandardOutput(mainText, encodeForSharpee(mainText, disk.encoding));
  }
  const outputs = Object.entries(files).map(([file, text]) => ({
    path: file === disk.main ? output : join(dirname(output), file),
    text,
    bytes: encodeForSharpee(text, disk.encoding),
  }));
  for (const { path } of outputs) if (path !== output) makeFolderFor(path);
  writeOutputs(outputs, disk);
}

function exportFile(path: string, { to, output }: Options): void {
  const disk = readStory(path);
  const { text, files, notes, questions } = exportStory(validStory(disk), to);
  if (text !== undefined) write(disk, text, files, output);
  for (const { ask, answer } of questions) warn(`chosen: ${ask} is “${answer}”.`);
  for (const { kind, message, file, line } of notes)
    warn(`${kind}: ${file === undefined ? '' : `${disk.pathOf(file)}:${line}: `}${message}`);
  // True of every story, so a script that pipes the export and takes silence for no loss is not told.
  if (text !== undefined && (output !== undefined || process.stderr.isTTY)) warn(`note: ${PARSER_NOTE}`);
  if (text === undefined)
    throw new Failure('Nothing was written, since Sharpee would refuse it. Mend the refused lines.', 1);
}

export function addExport(cli: Command): void {
  cli
    .command('export')
    .description('Write the story as plain Chord that Sharpee runs, and list what will differ there')
    .argument('<story>', 'a .story file')
    .addOption(new Option('--to <dialect>', 'the version of Chord').choices(DIALECTS).makeOptionMandatory())
    .option('-o, --output <file>', 'the file to write, with imported files beside it (default: standard output)')
    .action(exportFile);
}
