import { type Command, InvalidArgumentError, Option } from 'commander';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { scoreInWords } from '../../../engine/audit/goals';
import { counted, quote } from '../../../engine/compiler/text/wording';
import { internalsOf } from '../../../engine/library/story';
import { guideFor } from '../../../engine/pacing/guide';
import { type Lane, runInLanes } from '../../../engine/pacing/lanes';
import {
  batchesOf,
  CAVEAT,
  MOST_RUNS,
  MOST_TURNS,
  PLAYER_KINDS,
  type SimulationSettings,
  USUAL_SIMULATION,
} from '../../../engine/pacing/settings';
import { type Setup, type SimulatedRun, Simulation } from '../../../engine/pacing/simulation';
import { fromTheMiddle, type Spread, type Summary, summaryOf } from '../../../engine/pacing/summary';
import { outcomesInWords, spreadInWords } from '../../../engine/pacing/wording';
import { builtFile } from '../built-file';
import { readStory, validStory } from '../disk';
import { print, printJson, wholeNumber } from '../terminal';

interface Options extends SimulationSettings {
  readonly cores: number;
  readonly json?: true;
}

/** How many runs near the middle are tried for one that can be typed to its end. */
const MOST_SPELLED = 20;
const BUSIEST_ROOMS = 5;

function share(text: string): number {
  if (text.trim() === '' || !(Number(text) >= 0 && Number(text) <= 1))
    throw new InvalidArgumentError('Give a share from 0 to 1.');
  return Number(text);
}

async function playAll(simulation: Simulation, setup: Setup, options: Options): Promise<SimulatedRun[]> {
  const path = builtFile('simulation-worker.js');
  const length = Math.min(options.cores, batchesOf(options).length) - 1;
  const workers = Array.from({ length }, () => new Worker(path, { workerData: setup }));
  const own: Lane = (seeds) => setImmediate().then(() => seeds.map((seed) => simulation.run(seed)));
  const others = workers.map((worker): Lane => async (seeds) => {
    worker.postMessage(seeds, []);
    return (await once(worker, 'message'))[0];
  });
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`));
  try {
    return await runInLanes([own, ...others], options, (done) => show(`Playing… ${done} of ${options.runs}`));
  } finally {
    show('');
    for (const worker of workers) void worker.terminate();
  }
}

function medianOf(simulation: Simulation, runs: readonly SimulatedRun[]): object {
  let first: object | undefined;
  for (const { seed } of runs.slice(0, MOST_SPELLED)) {
    const { commands, score, isWhole } = simulation.commandsOf(seed);
    if (isWhole) return { commands, seed, score };
    first ??= { commands, seed, score };
  }
  return first ?? {};
}

function printSummary(summary: Summary, { player, runs, turns }: SimulationSettings, firstTurn: number): void {
  const list = (heading: string, spreads: readonly Spread[], named: (name: string) => string = quote): void => {
    if (spreads.length > 0) print(`${heading}:`);
    for (const spread of spreads) print(`  ${named(spread.name)} ${spreadInWords(spread, firstTurn)}`);
  };
  print(`${counted(runs, `${player} run`)}: ${outcomesInWords(summary, turns)}`);
  list('Scores', summary.scores, scoreInWords);
  list('Ranks', summary.ranks);
  list('Chapters', summary.chapters);
  const { drought, unheld, rooms } = summary;
  const busiest = rooms.toSorted((a, b) => b.turns - a.turns).slice(0, BUSIEST_ROOMS);
  print(`Most turns go on: ${busiest.map((room) => `${room.name} (${room.turns})`).join(', ')}`);
  if (drought)
    print(
      `Nothing is earned for ${counted(drought.turns, 'turn')} after ${drought.after ? scoreInWords(drought.after) : 'the start'}.`,
    );
  for (const { name, passedBy } of unheld)
    if (passedBy) print(`${quote(name)} is never held: ${scoreInWords(passedBy)} goes straight past it.`);
  print(CAVEAT);
}

async function simulateStory(path: string, options: Options): Promise<void> {
  const { program } = internalsOf(validStory(readStory(path)));
  const { player, runs, turns, seed, stray } = options;
  const setup = { program, player, turns, stray, guide: player === 'guided' ? guideFor(program) : [] };
  const simulation = new Simulation(setup);
  const played = await playAll(simulation, setup, options);
  const summary = summaryOf(program, played);
  if (!options.json) return printSummary(summary, options, Number(program.conventions.openingTakesTurn));
  const median = medianOf(simulation, fromTheMiddle(program, played));
  printJson({ player, runs, turns, seed, ...(player === 'guided' && { stray }), ...summary, median });
}

export function addSimulate(program: Command): void {
  const { player, runs, turns, seed, stray } = USUAL_SIMULATION;
  program
    .command('simulate')
    .description('Have simulated players play a story, and report its pacing')
    .argument('<story>', 'a .story file')
    .addOption(new Option('--player <kind>', 'how they play').choices(PLAYER_KINDS).default(player))
    .option('--runs <n>', 'how many play', wholeNumber(1, MOST_RUNS), runs)
    .option('--turns <n>', 'the most commands that each gives', wholeNumber(1, MOST_TURNS), turns)
    .option('--seed <n>', 'the seed of the first run', wholeNumber(0, 2 ** 31 - 1 - MOST_RUNS), seed)
    .option('--stray <share>', 'the share of its turns on which a guided player explores', share, stray)
    .option('--cores <n>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
    .option('--json', 'print JSON')
    .action(simulateStory);
}
