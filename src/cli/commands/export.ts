import { type Command, Option } from 'commander';
import { dirname, join } from 'node:path';
import { convert, type Converted } from '../../../engine/export/convert';
import { isRefused, type Target, TARGETS } from '../../../engine/export/targets';
import { encodeForSharpee } from '../../../engine/compiler/text/encoding';
import { type Sources, textOf } from '../../../engine/compiler/text/sources';
import { programOf, readStory, type StoryOnDisk } from '../disk';
import { Failure } from '../failure';
import { makeFolderFor, writeOutputs } from '../output';
import { locator, warn, writeStandardOutput } from '../terminal';

function write(disk: StoryOnDisk, sources: Sources, output: string | undefined): void {
  const { main, files } = sources;
  if (output === undefined) {
    if (files.size > 1) throw new Failure('This story has several files. Name where to write it with -o.', 2);
    const text = textOf(sources, main);
    return writeStandardOutput(text, encodeForSharpee(text, disk.encoding));
  }
  const outputs = [...files].map(([file, text]) => ({
    path: file === main ? output : join(dirname(output), file),
    text,
    bytes: encodeForSharpee(text, disk.encoding),
  }));
  for (const { path } of outputs) if (path !== output) makeFolderFor(path);
  writeOutputs(outputs, disk);
}

function report({ story, pathOf }: StoryOnDisk, { questions, notes }: Converted): void {
  const locate = locator(story);
  for (const { ask, answer } of questions) warn(`chosen: ${ask} is “${answer}”.`);
  for (const { kind, message, at } of notes) {
    const line = at && locate({ file: at.file, start: at.offset, end: at.offset }).line;
    warn(`${kind}: ${at ? `${pathOf(at.file)}:${line}: ` : ''}${message}`);
  }
}

export default function register(cli: Command): void {
  cli
    .command('export')
    .description('Write the story as plain Chord that Sharpee runs, and list what will differ there')
    .argument('<story>', 'a .story file')
    .addOption(new Option('--to <dialect>', 'the version of Chord').choices(TARGETS).makeOptionMandatory())
    .option('-o, --output <file>', 'the file to write, with imported files beside it (default: standard output)')
    .action((path: string, { to, output }: { to: Target; output?: string }) => {
      const disk = readStory(path);
      programOf(disk);
      const converted = convert(disk.story, to);
      if (!isRefused(converted)) write(disk, converted.story.sources, output);
      report(disk, converted);
      if (isRefused(converted))
        throw new Failure('Nothing was written, since Sharpee would refuse it. Mend the refused lines.', 1);
    });
}
