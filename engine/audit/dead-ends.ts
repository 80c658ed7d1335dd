import type { Site } from '../compiler/program/ids';
import type { Game, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import type { Link } from './because/link';
import { checkOf } from './check';
import { canWinFrom, isDead, slipsAlong } from './fates';
import type { Turn } from './lists';
import { explained, SEARCHED } from './losses';
import type { FirstDead } from './searches';
import type { Space } from './space';
import { playPath, type Replay } from './witness';

export interface DeadEnd {
  /** Names what was lost. It is the same after unrelated edits, so that an author can mark it as meant. */
  readonly key: string;
  readonly message: string;
  /** The statement that did the damage, or else what was lost. */
  readonly site: Site | undefined;
  readonly because: readonly Link[];
  readonly commands: readonly string[];
  /** Where only other dice than the audit's own lead there. */
  readonly seed?: number;
}

/** The most that are listed, and the most ways into each that are tried before it is given up. */
const [MOST_DEAD_ENDS, MOST_TRIES] = [12, 60];
/** What a state counts for among those tries, where it takes a search to show that the one before it can be won. */
const UNSURE_TRIES = 10;
const MOST_EXAMINED = 20_000;
const SEEDS_TRIED = 64;

/** Whether a world that was really played agrees with a searched state in all that the search keeps. */
function isSameState({ keySlots, slice, table }: Space, state: number, world: World): boolean {
  return keySlots.every((slot) => {
    const most = (slice.relevant.bounds.get(slot) ?? Infinity) + 1;
    return (
      slot === world.game.turn || Math.min(world.get(slot), most) === Math.min(table.valueOf(state, slot) ?? NaN, most)
    );
  });
}

export function replayTo(space: Space, state: number, seed: number): Replay | undefined {
  const { game } = space.slice;
  const arrives = (world: World): boolean => !world.is(game.ending) && isSameState(space, state, world);
  return playPath(game, seed, space.pathTo(state), arrives);
}

/** Of what a turn changed, the likeliest to have lost the game comes first. Bookkeeping is left out. */
function blameOf({ slots, things, program }: Game, slot: Slot, value: number): number {
  const { kind, holds, entity, site } = slots.describe(slot);
  const thing = things[slot];
  if (thing && slot === program.player) return 4;
  if (thing?.entity.vehicle) return 4.5;
  if (thing) return thing.kind === 'person' || value === program.player ? 5 : 0;
  if (site !== undefined && site === things[entity ?? -1]?.entity.vehicle?.site) return 7;
  if (kind === 'state' || kind === 'counter' || kind === 'field') return 1;
  if (kind === 'machine' || (holds === 'flag' && kind !== 'score')) return kind === 'worn' ? 6 : 2;
  return kind === 'fired' ? 3 : 7;
}

/** The distinct ways in which a player can be left with the story running, and no win to be had. */
export class DeadEnds {
  private readonly found = new Map<string, DeadEnd>();
  /** Those that only other dice lead to, each until a way there is found with the audit's own. */
  private readonly unlucky = new Map<string, DeadEnd>();
  private readonly tries = new Map<string, number>();
  private readonly examined = new WeakMap<Space, Set<number>>();

  get all(): DeadEnd[] {
    const byCause = new Map<string, DeadEnd>();
    const shortestFirst = (some: Iterable<DeadEnd>): DeadEnd[] =>
      [...some].sort((a, b) => a.commands.length - b.commands.length);
    const unlucky = [...this.unlucky.values()].filter(({ key }) => !this.found.has(key));
    for (const deadEnd of [...shortestFirst(this.found.values()), ...shortestFirst(unlucky)]) {
      const [loss, ...why] = deadEnd.because;
      // What only a search could show has no more cause than its loss.
      const cause = [why.at(-1)?.message === SEARCHED ? loss : [], why]
        .flat()
        .map((link) => link?.message)
        .join();
      if (!byCause.has(cause)) byCause.set(cause, deadEnd);
    }
    return [...byCause.values()];
  }

  get isFull(): boolean {
    return this.found.size >= MOST_DEAD_ENDS;
  }

  /** For when a fuller search takes over, or the seed changes. */
  clear(): void {
    this.found.clear();
    this.unlucky.clear();
    this.tries.clear();
  }

  /**
   * `firsts` are dead states that one turn leads to from a state that is not known to be dead. Where the search
   * leaves moves out, only the check can show that one is dead.
   */
  *take(space: Space, firsts: readonly FirstDead[], seed: number): Generator<void, void> {
    const examined = this.examined.get(space) ?? new Set();
    this.examined.set(space, examined);
    const fresh = firsts.filter(({ state }) => !examined.has(state)).slice(0, MOST_EXAMINED);
    const shortestFirst = fresh
      .map((first) => ({ ...first, depth: space.depthOf(first.state) }))
      .sort((a, b) => a.depth - b.depth);
    for (const { state, isSure } of shortestFirst) {
      if (!this.wants(space, state, isSure && !space.isLossy ? 1 : UNSURE_TRIES)) continue;
      if (space.isLossy && !(yield* this.isRuledOut(space, state, seed))) continue;
      if (!isSure && !(yield* canWinFrom(space, space.parents.at(state)))) continue;
      examined.add(state);
      this.add(space, state, seed);
      yield;
    }
  }

  /**
   * Tries each way to lose something along a win. The check judges the earliest, when most is still needed, and a search
   * the latest, when least is left to search.
   */
  *probe(space: Space, win: readonly Turn[], seed: number): Generator<void, void> {
    const slips = slipsAlong(space, win);
    const lastOfEach = (states: readonly number[]): Map<string, number> =>
      new Map(states.map((state) => [this.keyAt(space, state), state]));
    for (const [key, state] of lastOfEach(slips)) {
      if (!this.found.has(key) && !this.isFull && (yield* this.isRuledOut(space, state, seed)))
        this.add(space, state, seed);
      yield;
    }
    for (const [key, state] of [...lastOfEach(space.isLossy ? [] : slips.toReversed())].sort(([, a], [, b]) => a - b)) {
      if (this.found.has(key) || this.isFull) continue;
      if ((yield* isDead(space, state)) && !this.found.has(key)) this.add(space, state, seed);
    }
  }

  /** Whether every cause among some dead states has been listed. */
  tellsOf(space: Space, firsts: readonly FirstDead[]): boolean {
    return firsts.every(({ state }) => [this.found, this.unlucky].some((some) => some.has(this.keyAt(space, state))));
  }

  private *isRuledOut(space: Space, state: number, seed: number): Generator<void, boolean> {
    const world = replayTo(space, state, seed)?.world;
    return world !== undefined && (yield* checkOf(space.slice.causes.invariants, world))?.rulesOut('win') === true;
  }

  private keyAt(space: Space, state: number): string {
    const { slots, things, program } = space.slice.game;
    const slot = this.lostIn(space, state);
    const { name, kind, holds } = slots.describe(slot);
    const value = space.table.valueOf(state, slot) ?? -1;
    if (kind !== 'place') return typeof holds === 'object' ? `${name} ${holds[value]}` : name;
    // A thing that is left behind is one loss, whichever the room.
    const holder = things[value];
    return `${name} ${holder?.kind === 'room' && slot !== program.player ? 'left' : (holder?.name ?? 'nowhere')}`;
  }

  private wants(space: Space, state: number, cost: number): boolean {
    const key = this.keyAt(space, state);
    const tries = this.tries.get(key) ?? 0;
    if (this.found.has(key) || tries + cost > (cost > 1 ? MOST_TRIES / 2 : MOST_TRIES) || this.isFull) return false;
    this.tries.set(key, tries + cost);
    return true;
  }

  private add(space: Space, state: number, own: number): void {
    const key = this.keyAt(space, state);
    const seeds = space.slice.relevant.rolls.size > 0 && !this.unlucky.has(key) ? SEEDS_TRIED : 1;
    for (let seed = own; seed < own + seeds; seed++) {
      const played = replayTo(space, state, seed);
      if (!played) continue;
      space.table.load(Math.max(0, space.parents.at(state)), space.world);
      const deadEnd = { key, ...explained(space, this.lostIn(space, state), played), commands: played.commands };
      if (seed === own) this.found.set(key, deadEnd);
      else this.unlucky.set(key, { ...deadEnd, seed });
      return;
    }
  }

  private lostIn({ keySlots, table, parents, slice: { game } }: Space, state: number): Slot {
    const parent = parents.at(state);
    const changed = keySlots.filter(
      (slot) => parent >= 0 && table.valueOf(state, slot) !== table.valueOf(parent, slot),
    );
    const blame = (slot: Slot): number => blameOf(game, slot, table.valueOf(state, slot) ?? 0);
    return changed.sort((a, b) => blame(a) - blame(b))[0] ?? game.turn;
  }
}
