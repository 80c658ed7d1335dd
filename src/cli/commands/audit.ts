import { type Command, InvalidArgumentError } from 'commander';
import { runAudit } from '../../../engine/audit/audit';
import type { AuditReport } from '../../../engine/audit/report';
import { summarise } from '../../../engine/audit/summary';
import { programOf, readStory } from '../disk';
import { rewardSettings, timeLimit } from '../settings';
import { locator, print, printJson, warn, wholeNumber } from '../terminal';

const REQUIREMENTS: ReadonlyMap<string, (report: AuditReport) => boolean> = new Map([
  ['winnable', ({ win }) => win.verdict === 'found'],
  ['full-score', ({ best, maxScore }) => best.score === maxScore],
  ['no-dead-ends', ({ stuck }) => stuck.verdict === 'impossible'],
]);

function requirements(text: string, earlier: string[]): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (!names.every((name) => REQUIREMENTS.has(name)))
    throw new InvalidArgumentError(`Choose from ${[...REQUIREMENTS.keys()].join(', ')}.`);
  return [...earlier, ...names];
}

export function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 86_400))
    throw new InvalidArgumentError('Give a number of seconds above 0, up to a day.');
  return Number(text);
}

function audit(path: string, options: { seconds: number; seed: number; json?: true; require: string[] }): void {
  const disk = readStory(path);
  const isLate = timeLimit(options.seconds);
  let shown = 0;
  const report = runAudit(
    programOf(disk),
    () => {
      if (process.stderr.isTTY && performance.now() > shown + 250)
        process.stderr.write(`\rSearching… ${((shown = performance.now()) / 1000).toFixed(1)} s`);
      return isLate();
    },
    { seed: options.seed, thresholds: rewardSettings(disk).thresholds },
  );
  if (shown > 0) process.stderr.write('\r\x1b[K');
  const locate = locator(disk.story);
  const located = <T extends { site?: number | undefined }>({
    site,
    ...rest
  }: T): Omit<T, 'site'> & { line: number; file: string } => {
    const head = (disk.story.model.sites[site ?? -1] ?? disk.story.model.header)?.head;
    return { ...rest, line: head ? locate(head).line : 1, file: disk.pathOf(head?.file ?? disk.story.sources.main) };
  };
  if (options.json)
    printJson({
      ...report,
      findings: report.findings.map(located),
      endings: report.endings.map(located),
      reach: report.reach.map(located),
      puzzles: report.puzzles.map(located),
    });
  else {
    for (const { label, text, commands } of summarise(report))
      print(`${label}: ${text}${commands?.length ? `\n  ${commands.join('. ')}` : ''}`);
    for (const { file, line, message, code } of report.findings.map(located))
      print(`${file}:${line}: ${message} [${code}]`);
  }
  const unmet = options.require.filter((name) => !REQUIREMENTS.get(name)!(report));
  if (unmet.length > 0) warn(`Not shown to hold: ${unmet.join(', ')}.`);
  process.exitCode = unmet.length > 0 ? 1 : 0;
}

export default function register(program: Command): void {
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
    .action(audit);
}
