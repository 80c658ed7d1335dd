import { type Command, InvalidArgumentError } from 'commander';
import type { AuditResult } from '../../../engine';
import { folded } from '../../../engine/audit/grouping';
import { summarise } from '../../../engine/audit/summary';
import type { Promised } from '../../../engine/chart/plan';
import { reportOn, resultOf } from '../../../engine/library/audit';
import { internalsOf } from '../../../engine/library/story';
import { readStory, type StoryOnDisk, validStory } from '../disk';
import { drawnPromises, keepHeapSmall, meantDeadEnds, rewardSettings, timeLimit } from '../settings';
import { print, printJson, seconds, warn, wholeNumber } from '../terminal';

interface Options {
  readonly seconds: number;
  readonly seed?: number;
  readonly json?: true;
  readonly require: readonly string[];
}

const REQUIREMENTS = new Map<string, (result: AuditResult, isPlanWhole: boolean) => boolean>([
  ['winnable', ({ win }) => win.verdict === 'found'],
  ['full-score', ({ best, maxScore }) => best.score === maxScore],
  ['no-dead-ends', ({ stuck }) => stuck.verdict === 'impossible' || stuck.areAllMeant === true],
  [
    'order',
    ({ order }, isPlanWhole) =>
      isPlanWhole && order.every(({ verdict }) => verdict === 'holds' || verdict === 'dropped'),
  ],
]);

const PROGRESS_INTERVAL = 250;

function requirements(text: string, earlier: string[]): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (!names.every((name) => REQUIREMENTS.has(name)))
    throw new InvalidArgumentError(`Choose from ${[...REQUIREMENTS.keys()].join(', ')}.`);
  return [...earlier, ...names];
}

function search(disk: StoryOnDisk, options: Options, promises: readonly Promised[]): AuditResult {
  const story = internalsOf(validStory(disk));
  const isLate = timeLimit(options.seconds);
  let shownAt = 0;
  const shouldStop = (): boolean => {
    if (process.stderr.isTTY && performance.now() > shownAt + PROGRESS_INTERVAL) {
      shownAt = performance.now();
      process.stderr.write(`\rSearching… ${(shownAt / 1000).toFixed(1)} s`);
    }
    return isLate();
  };
  const { thresholds } = rewardSettings(disk);
  const report = reportOn(story, { seed: options.seed, thresholds, meant: meantDeadEnds(disk), promises, shouldStop });
  if (shownAt > 0) process.stderr.write('\r\x1b[K');
  return resultOf(story, report, disk.pathOf);
}

function printResult(result: AuditResult): void {
  const printCommands = (commands: readonly string[] = []): void =>
    void (commands.length > 0 && print(`  ${folded(commands).join('. ')}`));
  for (const { label, text, commands } of summarise(result)) {
    print(`${label}: ${text}`);
    printCommands(commands);
  }
  const told = new Set<string>();
  for (const { file, line, message, code, because = [], commands, isMeant, seed } of result.findings) {
    print(
      `${file}:${line}: ${message} [${code}${isMeant ? ', meant' : ''}${seed === undefined ? '' : `, with seed ${seed}`}]`,
    );
    if (['dead-end', 'step-missable', 'order-broken'].includes(code)) printCommands(commands);
    // Of the findings that share a cause, the first has the whole chain.
    const root = JSON.stringify(because.at(-1));
    for (const link of told.has(root) ? because.slice(-1) : because)
      if (link.message !== message) print(`  ↳ ${link.message} (line ${link.line})`);
    if (code !== 'dead-end') told.add(root);
  }
}

function auditStory(path: string, options: Options): void {
  keepHeapSmall();
  const disk = readStory(path);
  const { promises, isWhole } = drawnPromises(disk);
  const result = search(disk, options, promises);
  if (options.json) printJson(result);
  else printResult(result);
  const unmet = options.require.filter((name) => !REQUIREMENTS.get(name)?.(result, isWhole));
  if (unmet.length > 0) warn(`Not shown to hold: ${unmet.join(', ')}.`);
  process.exitCode = unmet.length > 0 ? 1 : 0;
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('Search a story for wins, the best score, dead ends and routes')
    .argument('<story>', 'a .story file')
    .option('--seconds <n>', 'the most that the whole audit may take', seconds, 20)
    .option(
      '--seed <n>',
      'the seed for chance (default: 1, or another if only other dice win)',
      wholeNumber(0, 2 ** 31 - 1),
    )
    .option('--json', 'print JSON')
    .option(
      '--require <list>',
      `exit with 1 unless these are shown to hold: ${[...REQUIREMENTS.keys()].join(',')}`,
      requirements,
      [],
    )
    .action(auditStory);
}
