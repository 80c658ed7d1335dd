import type { Space } from './space';
import { Numbers } from './states';

/** Orders in which to explore a space. Each pauses often, and returns whether it saw everything. */
export type Search = Generator<void, boolean>;

const BATCH = 64;
const MILESTONES: ReadonlySet<string> = new Set([
  'score',
  'state',
  'fired',
  'machine',
  'locked',
  'concealed',
  'pulled',
  'counter',
  'field',
  'arc',
  'ticked',
  'burning',
  'broken',
  'unpaid',
]);

export function* breadthFirst(space: Space): Search {
  space.start();
  for (let state = 0; state < space.table.count; state++) {
    if (space.isFull) return false;
    if (space.endings.data[state] === 0) space.expand(state, 0);
    if (state % BATCH === 0) yield;
  }
  return !space.isLossy;
}

/**
 * Best-first width search. A state is novel if, among those with the same milestones, it is the first to have some
 * slot at some value in this room. Novel states go first, and among them those with the most milestones.
 */
export function* noveltyFirst(space: Space): Search {
  const { world, keySlots, slice } = space;
  const { descriptors } = slice.game.slots;
  const atoms = new Int32Array(1 << 20);
  const [novel, rest] = [[] as number[][], new Numbers()];
  const tell = space.onState;
  let top = 0;
  space.onState = (state) => {
    tell(state);
    if (space.endings.data[state] !== 0) return;
    let [progress, milestones] = [0, 0];
    for (const slot of keySlots) {
      const { kind, initial } = descriptors[slot]!;
      const value = world.state[slot]!;
      const isHeld = kind === 'place' && value === world.player;
      if (value === initial || !(isHeld || MILESTONES.has(kind))) continue;
      progress += kind === 'score' ? 2 : 1;
      milestones = Math.imul(milestones ^ (slot * 8191 + value), 0x9e3779b1);
    }
    const here = Math.imul(milestones ^ world.state[world.player]!, 0x85ebca6b);
    let isNovel = false;
    for (const slot of keySlots) {
      // This table is a hash with no keys. A collision only makes a state wait longer.
      const atom =
        (Math.imul(Math.imul(here ^ slot, 0xc2b2ae35) ^ world.state[slot]!, 0x27d4eb2f) >>> 7) ^ (here >>> 13);
      const [word, bit] = [(atom >>> 5) & (atoms.length - 1), 1 << (atom & 31)];
      isNovel ||= (atoms[word]! & bit) === 0;
      atoms[word]! |= bit;
    }
    if (!isNovel) return rest.push(state);
    (novel[progress] ??= []).push(state);
    top = Math.max(top, progress);
  };
  space.start();
  const heads: number[] = [];
  for (let [count, next] = [0, 0]; !space.isFull; count++) {
    while (top >= 0 && (heads[top] ?? 0) >= (novel[top]?.length ?? 0)) top--;
    if (top < 0 && next === rest.length) return !space.isLossy;
    const level = top;
    top = Math.max(top, 0);
    space.expand(level < 0 ? rest.data[next++]! : novel[level]![(heads[level] = (heads[level] ?? 0) + 1) - 1]!, 0);
    if (count % BATCH === 0) yield;
  }
  return false;
}

/** The states, of the first `expanded`, in which the story goes on and from which no win can be reached. */
function deadStates({ table: { count }, edges, endings }: Space, expanded: number): number[] {
  const starts = new Int32Array(count + 2);
  for (let at = 1; at < edges.length; at += 2) starts[edges.data[at]! + 2]!++;
  for (let at = 2; at < starts.length; at++) starts[at]! += starts[at - 1]!;
  const sources = new Int32Array(edges.length / 2);
  for (let at = 0; at < edges.length; at += 2) sources[starts[edges.data[at + 1]! + 1]!++] = edges.data[at]!;
  const [mayWin, queue] = [new Uint8Array(count), new Int32Array(count)];
  let queued = 0;
  for (let state = 0; state < count; state++)
    if (endings.data[state] === 1 || (state >= expanded && endings.data[state] === 0))
      mayWin[(queue[queued++] = state)] = 1;
  for (let head = 0; head < queued; head++) {
    for (let at = starts[queue[head]!]!; at < starts[queue[head]! + 1]!; at++)
      if (!mayWin[sources[at]!]) mayWin[(queue[queued++] = sources[at]!)] = 1;
  }
  const dead: number[] = [];
  for (let state = 0; state < expanded; state++) if (!mayWin[state] && endings.data[state] === 0) dead.push(state);
  return dead;
}

/**
 * Hunts dead ends. Forward moves are followed to the end before each further batch of harmful ones, so that a state is
 * soon proved dead or not. `accept` is given the dead states, and ends the hunt by returning true.
 */
export function* harmLast(space: Space, accept: (dead: readonly number[]) => boolean): Search {
  const { table, endings } = space;
  const harmed = [0, 0];
  let [expanded, checkedAt, hasDoubt] = [0, 500, false];
  const check = (): boolean => {
    const dead = deadStates(space, expanded);
    checkedAt = expanded * 1.5;
    hasDoubt = dead.length > 0;
    return hasDoubt && accept(dead);
  };
  space.start();
  for (let isFirstClosure = true; ; isFirstClosure = false) {
    for (; expanded < table.count && !space.isFull; expanded++) {
      if (endings.data[expanded] === 0) space.expand(expanded, 0);
      if (expanded % BATCH === 0) yield;
      if (expanded > Math.max(checkedAt, 5000) && check()) return false;
    }
    const tier = harmed.findIndex((done) => done < table.count);
    if ((isFirstClosure || tier < 0 || space.isFull || expanded > checkedAt) && check()) return false;
    if (tier < 0 || space.isFull) return tier < 0 && !hasDoubt && !space.isLossy;
    for (const known = table.count; harmed[tier]! < known && table.count < known + 16; harmed[tier]!++) {
      if (endings.data[harmed[tier]!] === 0) space.expand(harmed[tier]!, (tier + 1) as 1 | 2);
      if (harmed[tier]! % BATCH === 0) yield;
    }
  }
}
