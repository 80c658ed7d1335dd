import { fatalCountdown } from '../audit/countdowns';
import { endingsOf } from '../audit/goals';
import type { Turn } from '../audit/lists';
import { Moves } from '../audit/moves';
import { breadthFirst, noveltyFirst, type Search } from '../audit/searches';
import { needsThrowing, type Slice, sliceOf } from '../audit/slice';
import { Space, type SpaceOptions } from '../audit/space';
import { hasTooManyPairs } from '../audit/triggering';
import type { Causes } from '../causes/causes';
import { isWhollyPlayed, reachOf } from '../causes/reach/reach';
import type { Thing, World } from '../runtime/game';
import { holderOf } from '../runtime/scope';
import { type Position, worldAt } from './position';
import { retraced } from './retracing';
import { type Aim, arrives, isWon, restOf, type Route, routeAlong, tidied } from './route';

/** `lost` is proved. Nothing stands for a search that ran out of work. */
export type Finding = Route | 'lost' | undefined;

/** The turns that each part of the work may play, in a story of up to `USUAL_THINGS`. A larger one gets more. */
const TURNS = { first: 2000, again: 2500, proof: 6000, tidying: 5000 };
const [USUAL_THINGS, MOST_SCALE] = [70, 30];
/** In 32-bit words, for each turn that a search may play. */
const WORDS_PER_TURN = 100;

interface Attempt {
  readonly turns: number;
  readonly search: (space: Space) => Search;
  readonly options?: Partial<SpaceOptions>;
}

const FIRST: Attempt = { turns: TURNS.first, search: noveltyFirst };
/** A search that minds a deadline may dawdle until it is too late, where the same path would be in time once shortened. */
const FURTHER: readonly Attempt[] = [
  { turns: TURNS.again, search: (space) => noveltyFirst(space, 0, true), options: { timeless: true } },
  { turns: TURNS.again, search: (space) => noveltyFirst(space, 1), options: { timeless: true } },
  { turns: TURNS.again, search: (space) => noveltyFirst(space, 2, true) },
];

/** Whatever is not where it began, and all that it is in. The story may never ask about a box, but the key is in it now. */
function disturbedIn({ invariants: { declared } }: Causes, world: World): Thing[] {
  const disturbed = new Set(world.game.things.filter(({ id }) => world.get(id) !== declared.get(id)));
  for (const thing of disturbed) disturbed.add(holderOf(world, thing) ?? thing);
  return [...disturbed];
}

/** Finds routes from any position of one game. Its work is counted in turns, so every machine finds the same. */
export class Finder {
  /** A story with no win is played for points. */
  readonly hasWin: boolean;
  private readonly scale: number;

  constructor(private readonly causes: Causes) {
    this.hasWin = endingsOf(causes.game).some(({ kind }) => kind === 'win');
    this.scale = Math.min(MOST_SCALE, Math.max(1, causes.game.things.length / USUAL_THINGS) ** 2);
  }

  private aimFrom(position: Position): Aim {
    const { score } = this.causes.game;
    return this.hasWin ? isWon : (world) => world.get(score) > (position[score] ?? 0);
  }

  /**
   * Keeps to the `known` route where it can, and falls back on the `guide`. A glance is for the many positions that
   * the way back has to judge.
   */
  *find(position: Position, known: Route, guide: Route, depth: 'glance' | 'thorough'): Generator<void, Finding> {
    const { causes, hasWin } = this;
    const [world, aim] = [worldAt(causes.game, position), this.aimFrom(position)];
    if (world.is(causes.game.ending)) return isWon(world) ? undefined : 'lost';
    const kept = restOf(causes.game, position, known, aim) ?? (yield* this.follow(position, known));
    if (kept) return kept;
    const disturbed = disturbedIn(causes, world);
    const slice = sliceOf(causes, hasWin ? 'win' : 'goals', disturbed);
    yield;
    const { route } = yield* this.attempt(position, slice, FIRST);
    if (route) return route;
    const guided = yield* this.follow(position, guide);
    if (guided || depth === 'glance') return guided;
    if (hasWin && (yield* this.isRuledOut(world))) return 'lost';
    for (const further of FURTHER) {
      const other = yield* this.attempt(position, slice, further);
      if (other.route) return other.route;
    }
    return yield* this.settle(position, hasWin ? sliceOf(causes, 'harm', disturbed) : slice);
  }

  private *follow(position: Position, route: Route): Generator<void, Route | undefined> {
    const path = yield* retraced(this.causes, position, route, this.aimFrom(position));
    return path && (yield* this.routeFrom(position, path));
  }

  /** `untimed` is the same position with no deadline. */
  private *routeFrom(
    position: Position,
    found: readonly Turn[],
    untimed = position,
  ): Generator<void, Route | undefined> {
    const [{ game }, aim] = [this.causes, this.aimFrom(position)];
    const world = [position, untimed].map((one) => worldAt(game, one)).find((one) => arrives(one, found, aim));
    const path = world && (yield* tidied(world, found, aim, TURNS.tidying * this.scale));
    return path && (routeAlong(game, position, path, aim) ?? routeAlong(game, position, found, aim));
  }

  private *isRuledOut(world: World): Generator<void, boolean> {
    const reach = yield* reachOf(this.causes.invariants, undefined, world);
    if (!reach) return false;
    return !reach.allows(reach.model.parts.statements.won) || (yield* fatalCountdown(reach)) !== undefined;
  }

  /** Tries every move that can help with every fall of the dice: first as if there were time enough, and then in time. */
  private *settle(position: Position, slice: Slice): Generator<void, Finding> {
    const { causes, hasWin } = this;
    const canProve = hasWin && isWhollyPlayed(causes.invariants) && !hasTooManyPairs(causes) && !needsThrowing(slice);
    for (const timeless of slice.deadlines.length > 0 ? [true, false] : [true]) {
      const triesLists = timeless ? slice.isHurriedWithoutDeadlines : slice.isHurried;
      const options = { timeless, triesLists, dice: 'both' } as const;
      const { route, isNone } = yield* this.attempt(position, slice, {
        turns: TURNS.proof,
        search: breadthFirst,
        options,
      });
      if (route) return route;
      if (isNone && canProve) return 'lost';
    }
    return undefined;
  }

  /** `isNone` where it saw every state, and none met the aim. */
  private *attempt(
    position: Position,
    slice: Slice,
    { turns, search, options }: Attempt,
  ): Generator<void, { route?: Route | undefined; isNone?: boolean }> {
    const [aim, mostTurns] = [this.aimFrom(position), turns * this.scale];
    const moves = new Moves(slice, false);
    const space = new Space(slice, {
      seed: 1,
      dice: 'rolled',
      moves,
      mostWords: mostTurns * WORDS_PER_TURN,
      ...options,
    });
    const start = position.slice();
    // The space has put its deadlines out of reach, and there they stay.
    for (const [slot] of options?.timeless ? slice.deadlines.map(({ slots }) => slots) : [])
      if (slot !== undefined) start[slot] = space.world.get(slot);
    space.startIn((world) => start.forEach((value, slot) => world.put(slot, value)));
    let met = -1;
    space.onState = (state) => void (met < 0 && aim(space.world) && (met = state));
    const work = search(space);
    let step = work.next();
    for (; !step.done && met < 0 && space.turns < mostTurns; step = work.next()) yield;
    if (met < 0) return { isNone: step.value === true };
    return { route: yield* this.routeFrom(position, space.pathTo(met), start) };
  }
}
