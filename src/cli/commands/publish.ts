import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { runAudit } from '../../../engine/audit/audit';
import { pageFor, planFrom, publishingNotes } from '../../../engine/export/page';
import { DEFAULT_PRESENTATION } from '../../../engine/export/presentation';
import type { Publication } from '../../../engine/export/publication';
import { internalsOf } from '../../../engine/library/story';
import { CAPABILITIES } from '../../../engine/playtest/replayer';
import { mediaType } from '../../storage/paths';
import { readStory, validStory } from '../disk';
import { checkOutput, writeOutputs } from '../output';
import { rewardSettings, timeLimit } from '../settings';
import { seconds, warn } from '../terminal';
import player from 'virtual:player';

export function addPublish(cli: Command): void {
  cli
    .command('publish')
    .description('Make one HTML file that plays the story anywhere')
    .argument('<story>', 'a .story file')
    .requiredOption('-o, --output <file>', 'the HTML file to write')
    .option('--seconds <n>', 'the most that the search for routes may take', seconds, 8)
    .action((path: string, options: { output: string; seconds: number }) => {
      const disk = readStory(path);
      const { program } = internalsOf(validStory(disk));
      checkOutput(options.output, disk);
      const settings = rewardSettings(disk);
      const report = runAudit(program, program.scores.length > 0 ? timeLimit(options.seconds) : () => true, {
        thresholds: settings.thresholds,
        huntsDeadEnds: false,
        capabilities: CAPABILITIES,
      });
      const media = [...new Set(program.assets.map((asset) => asset.path))].flatMap((file): Publication['media'] => {
        const found = file && mediaType(file) && disk.find(file);
        return found ? [[file, `data:${mediaType(file)};base64,${readFileSync(found).toString('base64')}`]] : [];
      });
      const publication = { program, plan: planFrom(report, settings), presentation: DEFAULT_PRESENTATION, media };
      writeOutputs([{ path: options.output, text: pageFor(publication, player) }], disk);
      for (const note of [...publishingNotes(publication), `Published ${options.output}.`]) warn(note);
    });
}
