import { listIn } from '../compiler/analysis/analysis';
import type { Program } from '../compiler/program/program';
import { rungAt } from '../runtime/schedule/meters';
import type { Progress } from './progress';
import { type SimulatedRun, totalOf } from './simulation';

/** The part of the runs that got somewhere, and the turns by which those did. Null where none did. */
export interface Spread {
  readonly name: string;
  readonly share: number;
  readonly p10: number | null;
  readonly p50: number | null;
  readonly p90: number | null;
}

/** The longest stretch of the middle run with nothing earned. */
export interface Drought {
  readonly turns: number;
  /** The scores on either side of it. Null for the start and the end. */
  readonly after: string | null;
  readonly until: string | null;
  readonly seed: number;
  readonly from: number;
}

export interface UnheldRank {
  readonly name: string;
  /** The score that most often carries a run straight past it. Null if no run gets that far. */
  readonly passedBy: string | null;
}

export interface Summary {
  readonly won: number;
  readonly lost: number;
  readonly playing: number;
  readonly scores: readonly Spread[];
  readonly ranks: readonly Spread[];
  readonly chapters: readonly Spread[];
  /** The mean turns of a run that are taken in each. */
  readonly rooms: readonly { readonly name: string; readonly turns: number }[];
  readonly drought: Drought | null;
  readonly unheld: readonly UnheldRank[];
}

export const percentile = <T>(sorted: ArrayLike<T>, share: number): T | undefined =>
  sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];

const rounded = (value: number, places: number): number => Number(value.toFixed(places));

function spreadOf(name: string, turns: readonly number[] = [], runs = 1): Spread {
  const sorted = turns.toSorted((a, b) => a - b);
  const [p10 = null, p50 = null, p90 = null] = [0.1, 0.5, 0.9].map((share) => percentile(sorted, share));
  return { name, share: rounded(turns.length / runs, 3), p10, p50, p90 };
}

/** The total at the end of each turn that earned something, with the last score of that turn. */
export function totalsOf({ scores }: Program, { gains }: Progress): { turn: number; total: number; score: number }[] {
  let total = 0;
  return gains.flatMap(([turn, score], at) => {
    total += scores[score]?.worth ?? 0;
    return gains[at + 1]?.[0] === turn ? [] : { turn, total, score };
  });
}

function commonest<T>(items: readonly T[]): T | undefined {
  const groups = new Map<T, T[]>();
  for (const item of items) listIn(groups, item).push(item);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function ranksOf(program: Program, runs: readonly Progress[]): Pick<Summary, 'ranks' | 'unheld'> {
  const rungs = program.ranks?.rungs ?? [];
  const [reached, passed, held] = [new Map<number, number[]>(), new Map<number, number[]>(), new Set<number>()];
  for (const run of runs) {
    let top = -1;
    for (const { turn, total, score } of [{ turn: 0, total: 0, score: -1 }, ...totalsOf(program, run)]) {
      const now = rungAt(program.ranks, total);
      for (; top < now; top++) {
        listIn(reached, top + 1).push(turn);
        listIn(passed, top + 1).push(score);
      }
      held.add(now);
    }
  }
  return {
    ranks: rungs.map(({ name }, at) => spreadOf(name, reached.get(at), runs.length)),
    unheld: rungs.flatMap(({ name }, at) =>
      held.has(at) ? [] : { name, passedBy: program.scores[commonest(passed.get(at) ?? []) ?? -1]?.id ?? null },
    ),
  };
}

function droughtOf({ scores }: Program, runs: readonly SimulatedRun[]): Drought | null {
  const longest = runs.flatMap(({ gains, turns, seed }) => {
    const paid = gains.filter(([, score]) => scores[score]?.worth);
    const stretches = [...paid, undefined].map((gain, at): Drought => {
      const [from = 0, before = -1] = paid[at - 1] ?? [];
      const [after = null, until = null] = [before, gain?.[1] ?? -1].map((score) => scores[score]?.id);
      return { turns: (gain?.[0] ?? turns) - from, after, until, seed, from };
    });
    return stretches.sort((a, b) => b.turns - a.turns).slice(0, 1);
  });
  const sorted = longest.sort((a, b) => a.turns - b.turns);
  return scores.length > 0 ? (percentile(sorted, 0.5) ?? null) : null;
}

/** `runs` are in the order of their seeds. */
export function summaryOf(program: Program, runs: readonly SimulatedRun[]): Summary {
  const [earned, spent] = [new Map<number, number[]>(), new Map<number, number>()];
  for (const { gains, rooms } of runs) {
    for (const [turn, score] of gains) listIn(earned, score).push(turn);
    for (const [room, turns] of rooms) spent.set(room, (spent.get(room) ?? 0) + turns);
  }
  const [won, playing] = ['win', undefined].map((kind) => runs.filter(({ ending }) => ending === kind).length);
  const { ranks, unheld } = ranksOf(program, runs);
  return {
    won: won ?? 0,
    lost: runs.length - (won ?? 0) - (playing ?? 0),
    playing: playing ?? 0,
    scores: program.scores.map(({ id }, at) => spreadOf(id, earned.get(at), runs.length)),
    ranks,
    chapters: program.arcs.flatMap(({ chapters }, arc) =>
      chapters.map(({ title }, at) => {
        const turns = runs.flatMap((run) => run.chapters[arc]?.[at] ?? []);
        return spreadOf(title, turns, runs.length);
      }),
    ),
    rooms: program.entities.flatMap(({ kind, name }, id) =>
      kind === 'room' ? { name, turns: rounded((spent.get(id) ?? 0) / runs.length, 1) } : [],
    ),
    drought: droughtOf(program, runs),
    unheld,
  };
}

/** The runs from the middle outwards, by how well they did: the score, then a win, then the fewest turns. */
export function fromTheMiddle(program: Program, runs: readonly SimulatedRun[]): SimulatedRun[] {
  const merit = (run: SimulatedRun): number => totalOf(program, run.gains) * 2 + Number(run.ending === 'win');
  const sorted = runs.toSorted((a, b) => merit(a) - merit(b) || b.turns - a.turns);
  const middle = (sorted.length - 1) >> 1;
  return sorted.flatMap((_, at) => sorted[middle + (at % 2 ? (at + 1) / 2 : -at / 2)] ?? []);
}
