import type { Slot } from '../runtime/state/slots';
import type { Slice } from './slice';
import type { Space } from './space';
import { Numbers, Queue } from './numbers';

/** Orders in which to explore a space. Each pauses often, and returns whether it saw everything. */
export type Search = Generator<void, boolean>;

/** A search pauses after about this much work: a turn costs more where a state is wide. */
const WORK_PER_PAUSE = 20_000;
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
  'thread',
  'beats',
  'discussed',
  'knowledge',
  'pressure',
]);

/** Says, each time that it is asked, whether a search has done enough to pause. */
function pacing(space: Space): () => boolean {
  let [pausedAt, asked] = [0, 0];
  return () => {
    const work = (space.turns + asked++) * (space.keySlots.length / 8 + 20);
    if (work < pausedAt + WORK_PER_PAUSE) return false;
    pausedAt = work;
    return true;
  };
}

export function* breadthFirst(space: Space): Search {
  const isDue = pacing(space);
  space.start();
  for (let state = 0; state < space.table.count; state++) {
    if (space.isFull) return false;
    if (space.endings.at(state) === 0) space.expand(state, 0);
    if (isDue()) yield;
  }
  return !space.isLossy;
}

/** Where the story asks for things to be, other than in hand. To put one there is progress. */
function wantedPlaces({ relevant, causes }: Slice): Map<Slot, Set<number>> {
  const wanted = new Map<Slot, Set<number>>();
  for (const { fact, polarity } of relevant.needs) {
    if (fact.kind !== 'place' || typeof fact.holder === 'string' || fact.thing.fixed) continue;
    if (causes.invariants.players.includes(fact.holder) || (polarity !== 'allows' && polarity !== 'rewards')) continue;
    wanted.set(fact.thing.id, (wanted.get(fact.thing.id) ?? new Set()).add(fact.holder.id));
  }
  return wanted;
}

/**
 * Best-first width search. A state is novel if, among those with the same milestones, it is the first to have some
 * slot at some value in this room. Novel states go first, and among them those with the most milestones.
 * Each `leaning` but 0 weighs the milestones in a way of its own. With full hands, the ways to swap one thing for another
 * can take all its time. So a search that `isHasty` counts only a light in hand as a milestone, and does not mind where
 * a thing was put down, unless the story asks for it there.
 */
export function* noveltyFirst(space: Space, leaning = 0, isHasty = false): Search {
  const { world, keySlots, slice } = space;
  const isDue = pacing(space);
  const wanted = wantedPlaces(slice);
  const marks = keySlots.map((slot) => {
    const { kind, initial } = slice.game.slots.describe(slot);
    const weight =
      (kind === 'score' ? 2 : 1) + (leaning === 0 ? 0 : Math.imul(slot + 1, Math.imul(leaning, 0x9e3779b1) | 1) >>> 30);
    return {
      slot,
      initial,
      weight,
      isPlace: kind === 'place',
      countsInHand: kind === 'place' && (!isHasty || slice.game.things[slot]?.traits['light-source'] !== undefined),
      isMilestone: MILESTONES.has(kind),
      places: wanted.get(slot),
    };
  });
  const atoms = new Numbers(2 ** Math.floor(Math.log2(space.options.mostWords / 8)));
  /** By how many milestones they have. */
  const novel: (Queue | undefined)[] = [];
  const rest = new Queue();
  const tell = space.onState;
  let top = 0;
  space.onState = (state) => {
    tell(state);
    if (space.endings.at(state) !== 0) return;
    let [progress, milestones] = [0, 0];
    const { player } = world;
    for (const { slot, initial, weight, countsInHand, isMilestone, places } of marks) {
      const value = world.get(slot);
      if (value === initial) continue;
      const isDelivered = places?.has(value) === true;
      if (!isMilestone && !isDelivered && !(countsInHand && value === player)) continue;
      progress += isDelivered ? weight + 1 : weight;
      milestones = Math.imul(milestones ^ (slot * 8191 + value), 0x9e3779b1);
    }
    const here = Math.imul(milestones ^ world.get(world.player), 0x85ebca6b);
    let isNovel = false;
    for (const { slot, initial, isPlace, places } of marks) {
      const value = world.get(slot);
      const isPutDown =
        isHasty && isPlace && slot !== player && value !== player && value !== initial && !places?.has(value);
      // This table is a hash with no keys. A collision only makes a state wait longer.
      const atom =
        (Math.imul(Math.imul(here ^ slot, 0xc2b2ae35) ^ (isPutDown ? slot : value), 0x27d4eb2f) >>> 7) ^ (here >>> 13);
      const [word, bit] = [(atom >>> 5) & (atoms.length - 1), 1 << (atom & 31)];
      isNovel ||= (atoms.at(word) & bit) === 0;
      atoms.set(word, atoms.at(word) | bit);
    }
    if (!isNovel) return rest.push(state);
    (novel[progress] ??= new Queue()).push(state);
    top = Math.max(top, progress);
  };
  space.start();
  while (!space.isFull) {
    while (top > 0 && (novel[top]?.isEmpty ?? true)) top--;
    const state = novel[top]?.take() ?? rest.take();
    if (state === undefined) return !space.isLossy;
    space.expand(state, 0);
    if (isDue()) yield;
  }
  return false;
}

export interface FirstDead {
  readonly state: number;
  readonly isSure: boolean;
}

export const [LEADS_THERE, MAY_LEAD_THERE] = [1, 2];

/** The edges of a space whose first `expanded` states have been tried, to be followed backwards. */
export class GraphOfPlay {
  /** `leadingTo` a win. */
  readonly toWin: Uint8Array;
  // The edges into each state, as linked lists: one more than the newest's index, and the same for each one's next.
  private readonly newestInto: Numbers;
  private readonly olderThan: Numbers;

  constructor(
    readonly space: Space,
    readonly expanded: number,
  ) {
    const { table, edges, endings } = space;
    this.newestInto = new Numbers(table.count);
    this.olderThan = new Numbers(edges.length / 2);
    for (let edge = 0; edge < edges.length / 2; edge++) {
      const target = edges.at(edge * 2 + 1);
      this.olderThan.set(edge, this.newestInto.at(target));
      this.newestInto.set(target, edge + 1);
    }
    this.toWin = this.leadingTo((state) => endings.at(state) === 1);
  }

  /** For each state, whether it leads to a goal, or may do so by a state that has not been tried. The rest have 0. */
  leadingTo(isGoal: (state: number) => boolean): Uint8Array {
    const { newestInto, olderThan, expanded } = this;
    const { table, edges, endings } = this.space;
    const marks = new Uint8Array(table.count);
    const spread = (mark: number, isSource: (state: number) => boolean): void => {
      const queue = new Queue();
      const add = (state: number): void => {
        if (!marks[state]) queue.push(state);
        marks[state] ||= mark;
      };
      for (let state = 0; state < marks.length; state++) if (isSource(state)) add(state);
      for (let state = queue.take(); state !== undefined; state = queue.take())
        for (let link = newestInto.at(state); link > 0; link = olderThan.at(link - 1)) add(edges.at((link - 1) * 2));
    };
    spread(LEADS_THERE, isGoal);
    spread(MAY_LEAD_THERE, (state) => state >= expanded && endings.at(state) === 0);
    return marks;
  }
}

/**
 * Of the first `expanded` states, those in which the story goes on and from which no win can be reached: but only the first
 * of each play. Each `isSure` if the state before it is known to be winnable.
 */
function deadStates({ space, expanded, toWin: marks }: GraphOfPlay): FirstDead[] {
  const { endings, parents } = space;
  const hasWin = marks.includes(LEADS_THERE);
  const dead: FirstDead[] = [];
  for (let state = 0; state < expanded; state++) {
    if (marks[state] || endings.at(state) !== 0) continue;
    const parent = parents.at(state);
    if (parent < 0 ? hasWin : marks[parent]) dead.push({ state, isSure: parent < 0 || marks[parent] === LEADS_THERE });
  }
  return dead;
}

/**
 * Hunts dead ends. Forward moves are followed to the end before each further batch of harmful ones, so that a state is
 * soon proved dead or not. `accept` is given the first dead states of each play, and ends the hunt by returning true.
 */
export function* harmLast(space: Space, accept: (dead: readonly FirstDead[], graph: GraphOfPlay) => Search): Search {
  const { table, endings } = space;
  const harms = ([1, 2] as const).map((tier) => ({ tier, expanded: 0 }));
  const isDue = pacing(space);
  let [expanded, checkedAt] = [0, 500];
  const check = (): Search => {
    checkedAt = expanded * 1.5;
    const graph = new GraphOfPlay(space, expanded);
    return accept(deadStates(graph), graph);
  };
  space.start();
  for (let isFirstClosure = true; ; isFirstClosure = false) {
    for (; expanded < table.count && !space.isFull; expanded++) {
      if (endings.at(expanded) === 0) space.expand(expanded, 0);
      if (isDue()) yield;
      if (expanded > Math.max(checkedAt, 5000) && (yield* check())) return false;
    }
    const harm = harms.find((next) => next.expanded < table.count);
    if ((isFirstClosure || !harm || space.isFull || expanded > checkedAt) && (yield* check())) return false;
    if (!harm || space.isFull) return !harm && !space.isFull && !space.isLossy;
    for (const known = table.count; harm.expanded < known && table.count < known + 16; harm.expanded++) {
      if (endings.at(harm.expanded) === 0) space.expand(harm.expanded, harm.tier);
      if (isDue()) yield;
    }
  }
}
