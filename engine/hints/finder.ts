import { fatalCountdown } from '../audit/countdowns';
import { endingsOf } from '../audit/goals';
import type { Turn } from '../audit/lists';
import { breadthFirst, noveltyFirst } from '../audit/searches';
import { needsThrowing, type Slice, sliceOf } from '../audit/slice';
import { hasTooManyPairs } from '../audit/triggering';
import type { Causes } from '../causes/causes';
import { isWhollyPlayed, reachOf } from '../causes/reach/reach';
import type { World } from '../runtime/game';
import { litBeforehand } from './lighting';
import { openingOf, type Position, worldAt } from './position';
import { retraced } from './retracing';
import { type Aim, arrives, isWon, restOf, type Route, routeAlong, tidied } from './route';
import { type Attempt, disturbedIn, type Searched, searchFrom } from './searching';

/** `lost` is proved. Nothing stands for a search that ran out of work. */
export type Finding = Route | 'lost' | undefined;

export interface Leads {
  /** The route that the player has been told of. */
  readonly known: Route;
  /** A win from the opening, if one has been found beforehand. */
  readonly guide: Route;
}

/** What was found from the opening with one seed. It shows how hard the story is to search. */
interface Opening {
  readonly seed: number;
  readonly found: Finding;
  /** How many times the usual work that took. */
  readonly effort: number;
}

/** Work is given in turns, for a story of up to this many things. A larger one gets more. */
const [USUAL_THINGS, MOST_SCALE] = [70, 30];
const [TIDYING_TURNS, PROOF_TURNS] = [5000, 10_000];
const GREATER_EFFORTS = [4, 16];

const FIRST: Attempt = { turns: 1500, search: noveltyFirst };
const FURTHER: readonly Attempt[] = [
  { turns: 3500, search: (space) => noveltyFirst(space, 0, true) },
  // A search that minds a deadline may dawdle until it is too late, where the same path would be in time once shortened.
  { turns: 6000, search: noveltyFirst, options: { timeless: true } },
  { turns: 1500, search: (space) => noveltyFirst(space, 1) },
];

/** Finds routes from any position of one game. Its work is counted in turns, so every machine finds the same. */
export class Finder {
  /** A story with no win is played for points. */
  readonly hasWin: boolean;
  private opening: Opening | undefined;

  constructor(private readonly causes: Causes) {
    this.hasWin = endingsOf(causes.game).some(({ kind }) => kind === 'win');
  }

  *find(position: Position, leads: Leads): Generator<void, Finding> {
    const { causes, hasWin } = this;
    const world = worldAt(causes.game, position);
    if (world.is(causes.game.ending)) return undefined;
    const kept = restOf(causes.game, position, leads.known, this.aimFrom(position));
    if (kept) return kept;
    for (const glance of this.glances(position, leads)) {
      const route = yield* this.routeFrom(position, yield* glance);
      if (route) return route;
    }
    if (hasWin && (yield* this.isRuledOut(world))) return 'lost';
    const effort = hasWin ? (yield* this.openingFor(position)).effort : 1;
    return (yield* this.searchFurther(position, effort)) ?? (yield* this.settle(position));
  }

  /** Whether a little work finds a way. If it does, so does `find`. */
  *isPlainlyWinnable(position: Position, leads: Leads): Generator<void, boolean> {
    const { game } = this.causes;
    for (const glance of position[game.ending] ? [] : this.glances(position, leads).toReversed()) {
      const path = yield* glance;
      if (path && routeAlong(game, position, path, isWon)) return true;
    }
    return false;
  }

  *wasNeverWinnable(position: Position): Generator<void, boolean> {
    return (yield* this.openingFor(position)).found === 'lost';
  }

  /** The cheap ways to find a path, in the order in which they are tried. */
  private glances(position: Position, { known, guide }: Leads): Generator<void, readonly Turn[] | undefined>[] {
    return [
      retraced(this.causes, position, known, this.aimFrom(position)),
      this.searchBriefly(position),
      this.retraceFromOpening(position, guide),
    ];
  }

  private *searchBriefly(position: Position): Generator<void, readonly Turn[] | undefined> {
    return (yield* this.search(position, this.sliceFor(position), FIRST)).path;
  }

  private *retraceFromOpening(position: Position, guide: Route): Generator<void, readonly Turn[] | undefined> {
    const { causes } = this;
    const guided = yield* retraced(causes, position, guide, this.aimFrom(position));
    if (guided || !this.hasWin) return guided;
    const { found } = yield* this.openingFor(position);
    return typeof found === 'object' ? yield* retraced(causes, position, found, isWon) : undefined;
  }

  private *openingFor(position: Position): Generator<void, Opening> {
    const seed = position[this.causes.game.seed] ?? 1;
    if (this.opening?.seed !== seed) this.opening = { seed, ...(yield* this.searchOpening(seed)) };
    return this.opening;
  }

  private *searchOpening(seed: number): Generator<void, Omit<Opening, 'seed'>> {
    const start = openingOf(this.causes.game, seed);
    const usual =
      (yield* this.routeFrom(start, yield* this.searchBriefly(start))) ??
      ((yield* this.isRuledOut(worldAt(this.causes.game, start))) ? 'lost' : undefined) ??
      (yield* this.searchFurther(start, 1)) ??
      (yield* this.settle(start));
    let tried = 1;
    for (const effort of usual ? [] : GREATER_EFFORTS) {
      if (this.turnsFor(1, effort) === this.turnsFor(1, tried)) break;
      const found = yield* this.searchFurther(start, (tried = effort));
      if (found) return { found, effort };
    }
    return { found: usual, effort: 1 };
  }

  private *searchFurther(position: Position, effort: number): Generator<void, Route | undefined> {
    const slice = this.sliceFor(position);
    for (const attempt of FURTHER) {
      const { path, start, isNone } = yield* this.search(position, slice, attempt, effort);
      const route = yield* this.routeFrom(position, path, start, effort);
      if (route ?? isNone) return route;
    }
    return undefined;
  }

  private *isRuledOut(world: World): Generator<void, boolean> {
    const reach = yield* reachOf(this.causes.invariants, undefined, world);
    if (!reach) return false;
    return !reach.allows(reach.model.parts.statements.won) || (yield* fatalCountdown(reach)) !== undefined;
  }

  /** Tries every move that can help, with every fall of the dice. It goes breadth first, so no state is reached later than it could be. */
  private *settle(position: Position): Generator<void, Finding> {
    const { causes, hasWin } = this;
    const slice = this.sliceFor(position);
    const options = { triesLists: slice.isHurried, dice: 'both' } as const;
    const { path, isNone } = yield* this.search(position, slice, { turns: PROOF_TURNS, search: breadthFirst, options });
    const canProve = hasWin && isWhollyPlayed(causes.invariants) && !hasTooManyPairs(causes) && !needsThrowing(slice);
    return isNone && canProve ? 'lost' : yield* this.routeFrom(position, path);
  }

  private turnsFor(usual: number, effort: number): number {
    return usual * Math.min(MOST_SCALE, effort * Math.max(1, this.causes.game.things.length / USUAL_THINGS) ** 2);
  }

  private aimFrom(position: Position): Aim {
    const { score } = this.causes.game;
    return this.hasWin ? isWon : (world) => world.get(score) > (position[score] ?? 0);
  }

  private sliceFor(position: Position): Slice {
    const { causes } = this;
    return sliceOf(causes, this.hasWin ? 'win' : 'goals', disturbedIn(causes, worldAt(causes.game, position)));
  }

  private search(position: Position, slice: Slice, attempt: Attempt, effort = 1): Generator<void, Searched> {
    return searchFrom(position, slice, this.aimFrom(position), {
      ...attempt,
      turns: this.turnsFor(attempt.turns, effort),
    });
  }

  /** `untimed` is the same position with no deadline. */
  private *routeFrom(
    position: Position,
    found: readonly Turn[] | undefined,
    untimed = position,
    effort = 1,
  ): Generator<void, Route | undefined> {
    if (!found) return undefined;
    const [{ game }, aim] = [this.causes, this.aimFrom(position)];
    const world = [position, untimed].map((one) => worldAt(game, one)).find((one) => arrives(one, found, aim));
    const turns = this.turnsFor(TIDYING_TURNS, effort);
    const path = world ? litBeforehand(world, yield* tidied(world, found, aim, turns), aim) : found;
    return routeAlong(game, position, path, aim) ?? routeAlong(game, position, found, aim);
  }
}
