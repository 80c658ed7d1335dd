import { type Command, Option } from 'commander';
import { dirname, join } from 'node:path';
import { convert, type Target, TARGETS } from '../../../engine/export/convert';
import { encodeStory } from '../../../engine/text/encoding';
import { textOf } from '../../../engine/text/sources';
import { programOf, readStory } from '../disk';
import { Failure } from '../failure';
import { makeFolderFor, writeOutputs } from '../output';
import { warn, writeStandardOutput } from '../terminal';

export default function register(cli: Command): void {
  cli
    .command('export')
    .description('Write the story as plain Chord in a dialect, with its arcs lowered')
    .argument('<story>', 'a .story file')
    .addOption(new Option('--to <dialect>', 'the version of Chord').choices(TARGETS).makeOptionMandatory())
    .option('-o, --output <file>', 'the file to write, with imported files beside it (default: standard output)')
    .action((path: string, { to, output }: { to: Target; output?: string }) => {
      const disk = readStory(path);
      programOf(disk);
      const { story, notes, questions } = convert(disk.story, to);
      const { main, files } = story.sources;
      if (output === undefined) {
        if (files.size > 1) throw new Failure('This story has several files. Name where to write it with -o.', 2);
        const text = textOf(story.sources, main);
        writeStandardOutput(text, encodeStory(text, disk.encoding));
      } else {
        const outputs = [...files].map(([file, text]) => ({
          path: file === main ? output : join(dirname(output), file),
          text,
          bytes: encodeStory(text, disk.encoding),
        }));
        for (const { path: target } of outputs) if (target !== output) makeFolderFor(target);
        writeOutputs(outputs, disk);
      }
      for (const { ask, answer } of questions) warn(`chosen: ${ask} is “${answer}”.`);
      for (const { kind, message } of notes) warn(`${kind}: ${message}`);
      if (!story.program) process.exitCode = 1;
    });
}
