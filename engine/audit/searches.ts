import type { Space } from './space';
import { Numbers, Queue } from './numbers';

/** Orders in which to explore a space. Each pauses often, and returns whether it saw everything. */
export type Search = Generator<void, boolean>;

const BATCH = 64;
const ATOM_WORDS = 1 << 20;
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
    if (space.endings.at(state) === 0) space.expand(state, 0);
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
  const { slots } = slice.game;
  const atoms = new Numbers(ATOM_WORDS);
  /** By how many milestones they have. */
  const novel: (Queue | undefined)[] = [];
  const rest = new Queue();
  const tell = space.onState;
  let top = 0;
  space.onState = (state) => {
    tell(state);
    if (space.endings.at(state) !== 0) return;
    let [progress, milestones] = [0, 0];
    for (const slot of keySlots) {
      const { kind, initial } = slots.describe(slot);
      const value = world.get(slot);
      const isHeld = kind === 'place' && value === world.player;
      if (value === initial || !(isHeld || MILESTONES.has(kind))) continue;
      progress += kind === 'score' ? 2 : 1;
      milestones = Math.imul(milestones ^ (slot * 8191 + value), 0x9e3779b1);
    }
    const here = Math.imul(milestones ^ world.get(world.player), 0x85ebca6b);
    let isNovel = false;
    for (const slot of keySlots) {
      // This table is a hash with no keys. A collision only makes a state wait longer.
      const atom = (Math.imul(Math.imul(here ^ slot, 0xc2b2ae35) ^ world.get(slot), 0x27d4eb2f) >>> 7) ^ (here >>> 13);
      const [word, bit] = [(atom >>> 5) & (ATOM_WORDS - 1), 1 << (atom & 31)];
      isNovel ||= (atoms.at(word) & bit) === 0;
      atoms.set(word, atoms.at(word) | bit);
    }
    if (!isNovel) return rest.push(state);
    (novel[progress] ??= new Queue()).push(state);
    top = Math.max(top, progress);
  };
  space.start();
  for (let count = 0; !space.isFull; count++) {
    while (top > 0 && (novel[top]?.isEmpty ?? true)) top--;
    const state = novel[top]?.take() ?? rest.take();
    if (state === undefined) return !space.isLossy;
    space.expand(state, 0);
    if (count % BATCH === 0) yield;
  }
  return false;
}

/** The states, of the first `expanded`, in which the story goes on and from which no win can be reached. */
function deadStates({ table: { count }, edges, endings }: Space, expanded: number): number[] {
  // The edges into each state, as linked lists: one more than the newest's index, and the same for each one's next.
  const newestInto = new Numbers(count);
  const olderThan = new Numbers(edges.length / 2);
  for (let edge = 0; edge < edges.length / 2; edge++) {
    const target = edges.at(edge * 2 + 1);
    olderThan.set(edge, newestInto.at(target));
    newestInto.set(target, edge + 1);
  }
  const mayWin = new Uint8Array(count);
  const queue = new Queue();
  const mark = (state: number): void => {
    if (!mayWin[state]) queue.push(state);
    mayWin[state] = 1;
  };
  for (let state = 0; state < count; state++)
    if (endings.at(state) === 1 || (state >= expanded && endings.at(state) === 0)) mark(state);
  for (let state = queue.take(); state !== undefined; state = queue.take())
    for (let link = newestInto.at(state); link > 0; link = olderThan.at(link - 1)) mark(edges.at((link - 1) * 2));
  const dead: number[] = [];
  for (let state = 0; state < expanded; state++) if (!mayWin[state] && endings.at(state) === 0) dead.push(state);
  return dead;
}

/**
 * Hunts dead ends. Forward moves are followed to the end before each further batch of harmful ones, so that a state is
 * soon proved dead or not. `accept` is given the dead states, and ends the hunt by returning true.
 */
export function* harmLast(space: Space, accept: (dead: readonly number[]) => boolean): Search {
  const { table, endings } = space;
  const harms = ([1, 2] as const).map((tier) => ({ tier, expanded: 0 }));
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
      if (endings.at(expanded) === 0) space.expand(expanded, 0);
      if (expanded % BATCH === 0) yield;
      if (expanded > Math.max(checkedAt, 5000) && check()) return false;
    }
    const harm = harms.find((next) => next.expanded < table.count);
    if ((isFirstClosure || !harm || space.isFull || expanded > checkedAt) && check()) return false;
    if (!harm || space.isFull) return !harm && !hasDoubt && !space.isLossy;
    for (const known = table.count; harm.expanded < known && table.count < known + 16; harm.expanded++) {
      if (endings.at(harm.expanded) === 0) space.expand(harm.expanded, harm.tier);
      if (harm.expanded % BATCH === 0) yield;
    }
  }
}
