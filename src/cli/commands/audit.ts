import { type Command, InvalidArgumentError } from 'commander';
import { audit, type AuditResult, type Place } from '../../../engine';
import { summarise } from '../../../engine/audit/summary';
import { readStory, type StoryOnDisk, validStory } from '../disk';
import { rewardSettings, timeLimit } from '../settings';
import { print, printJson, seconds, warn, wholeNumber } from '../terminal';

interface Options {
  readonly seconds: number;
  readonly seed: number;
  readonly json?: true;
  readonly require: readonly string[];
}

const REQUIREMENTS: ReadonlyMap<string, (result: AuditResult) => boolean> = new Map([
  ['winnable', ({ win }) => win.verdict === 'found'],
  ['full-score', ({ best, maxScore }) => best.score === maxScore],
  ['no-dead-ends', ({ stuck }) => stuck.verdict === 'impossible'],
]);

const PROGRESS_INTERVAL = 250;

function requirements(text: string, earlier: string[]): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (!names.every((name) => REQUIREMENTS.has(name)))
    throw new InvalidArgumentError(`Choose from ${[...REQUIREMENTS.keys()].join(', ')}.`);
  return [...earlier, ...names];
}

function search(disk: StoryOnDisk, options: Options): AuditResult {
  const story = validStory(disk);
  const isLate = timeLimit(options.seconds);
  let shownAt = 0;
  const shouldStop = (): boolean => {
    if (process.stderr.isTTY && performance.now() > shownAt + PROGRESS_INTERVAL) {
      shownAt = performance.now();
      process.stderr.write(`\rSearching… ${(shownAt / 1000).toFixed(1)} s`);
    }
    return isLate();
  };
  const result = audit(story, { seed: options.seed, thresholds: rewardSettings(disk).thresholds, shouldStop });
  if (shownAt > 0) process.stderr.write('\r\x1b[K');
  const asTyped = <Item extends Place>(item: Item): Item => ({ ...item, file: disk.pathOf(item.file) });
  return {
    ...result,
    findings: result.findings.map(asTyped),
    endings: result.endings.map(asTyped),
    reach: result.reach.map(asTyped),
    puzzles: result.puzzles.map(asTyped),
  };
}

function auditStory(path: string, options: Options): void {
  const result = search(readStory(path), options);
  if (options.json) printJson(result);
  else {
    for (const { label, text, commands } of summarise(result))
      print(`${label}: ${text}${commands?.length ? `\n  ${commands.join('. ')}` : ''}`);
    for (const { file, line, message, code } of result.findings) print(`${file}:${line}: ${message} [${code}]`);
  }
  const unmet = options.require.filter((name) => !REQUIREMENTS.get(name)?.(result));
  if (unmet.length > 0) warn(`Not shown to hold: ${unmet.join(', ')}.`);
  process.exitCode = unmet.length > 0 ? 1 : 0;
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('Search a story for wins, the best score, dead ends and routes')
    .argument('<story>', 'a .story file')
    .option('--seconds <n>', 'the most that the whole audit may take', seconds, 20)
    .option('--seed <n>', 'the seed for chance', wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--json', 'print JSON')
    .option(
      '--require <list>',
      `exit with 1 unless these are shown to hold: ${[...REQUIREMENTS.keys()].join(',')}`,
      requirements,
      [],
    )
    .action(auditStory);
}
