import type { Turn } from './lists';
import { breadthFirst, noveltyFirst } from './searches';
import { Space } from './space';

/** Whether one state can be won, for a story too large to settle that for all its states at once. */

/** In 32-bit words: for the search that expects a win, and for the one that must see everything. */
const [HOPEFUL_WORDS, THOROUGH_WORDS] = [500_000, 9_000_000];

function* searchFrom(from: Space, state: number, isThorough: boolean): Generator<void, 'wins' | 'dead' | undefined> {
  const { options, slice } = from;
  const triesLists = isThorough && options.triesLists;
  const space = new Space(slice, {
    ...options,
    keepsEdges: false,
    triesLists,
    mostWords: isThorough ? THOROUGH_WORDS : HOPEFUL_WORDS,
  });
  space.startIn((world) => from.table.load(state, world));
  let hasWon = false;
  space.onState = (next) => void (hasWon ||= space.endings.at(next) === 1);
  const search = isThorough ? breadthFirst(space) : noveltyFirst(space);
  let step = search.next();
  for (; !step.done && !hasWon; step = search.next()) yield;
  from.turns += space.turns;
  if (hasWon) return 'wins';
  return step.value === true && triesLists === options.triesLists ? 'dead' : undefined;
}

export function* canWinFrom(space: Space, state: number): Generator<void, boolean> {
  return (yield* searchFrom(space, state, false)) === 'wins';
}

export function* isDead(space: Space, state: number): Generator<void, boolean> {
  const fate = (yield* searchFrom(space, state, false)) ?? (yield* searchFrom(space, state, true));
  return fate === 'dead';
}

/** The states that come of losing something for good at some point of a win, latest first: least is then left to search. */
export function slipsAlong(space: Space, win: readonly Turn[]): number[] {
  space.start();
  const states = [0];
  for (const turn of win.slice(0, -1)) states.push(space.follow(states.at(-1) ?? 0, turn));
  const known = space.table.count;
  for (const state of states.toReversed()) space.expand(state, 1);
  return Array.from({ length: space.table.count - known }, (_, at) => known + at).filter(
    (state) => space.endings.at(state) === 0,
  );
}
