import { dropping } from '../actions/dropping';
import { inserting } from '../actions/inserting';
import { pulling } from '../actions/pulling';
import { putting } from '../actions/putting';
import { tying } from '../actions/tying';
import { untying } from '../actions/untying';
import type { StockAction } from '../actions/vocabulary/action';
import type { Thing, World } from '../runtime/game';
import { holderOf } from '../runtime/scope';
import { hasRuleFor } from './map-safety';
import type { Slice } from './slice';

/** Anything can be tied to anything, which would multiply the states of a search by every pair of things. */

type Knot = readonly [thing: Thing, anchor: Thing | undefined];

export const KNOTTING: readonly StockAction[] = [tying, untying];
const PLAINER = [dropping, inserting, putting, pulling];

/** One anchor for each place that a knot can leave a thing in. */
export function anchorsFor(world: World, thing: Thing, scope: readonly Thing[]): Map<Thing, Thing> {
  const anchors = scope.filter((one) => one !== thing && one.kind !== 'person');
  return new Map(anchors.toReversed().map((one) => [holderOf(world, one) ?? one, one]));
}

const isNoticed = (thing: Thing): boolean => hasRuleFor(thing, KNOTTING);

function isParticular(thing: Thing): boolean {
  const { capacity, maxWeight } = thing.entity;
  return hasRuleFor(thing, PLAINER) || thing.traits.fragile !== undefined || (capacity ?? maxWeight) !== undefined;
}

/** `awaited` are the actions that a machine waits for. */
export class Knots {
  private readonly isAlwaysNoticed: boolean;
  private readonly isAlwaysUseful: boolean;

  constructor({ game, isHurried, causes: { invariants } }: Slice, awaited: ReadonlySet<string>) {
    const isAwaited = ({ name }: { name: string }): boolean => awaited.has(name);
    this.isAlwaysNoticed = invariants.players.some(isNoticed) || KNOTTING.some(isAwaited);
    this.isAlwaysUseful =
      isHurried ||
      invariants.acted.size > 0 ||
      game.cast !== undefined ||
      invariants.players.some(isParticular) ||
      PLAINER.some(isAwaited);
  }

  /** Those that can do what putting a thing down cannot: run a rule, get round one, save a turn, or keep it from others. */
  toTie(world: World, scope: readonly Thing[]): Knot[] {
    return scope.flatMap((thing) => {
      const useful = [...anchorsFor(world, thing, scope)].flatMap(([place, anchor]) =>
        this.isAlwaysUseful || isParticular(thing) || isParticular(place) ? anchor : [],
      );
      return [...new Set([...this.noticedWith(thing, scope), ...useful])].map((anchor): Knot => [thing, anchor]);
    });
  }

  /** With no anchor named, unless a rule could tell the difference. */
  toUntie(world: World, scope: readonly Thing[]): Knot[] {
    return scope.flatMap((thing) => {
      const anchors = this.noticedWith(thing, scope);
      return (world.is(thing.tied) || anchors.length > 0 ? [undefined, ...anchors] : []).map((anchor): Knot => [
        thing,
        anchor,
      ]);
    });
  }

  private noticedWith(thing: Thing, scope: readonly Thing[]): readonly Thing[] {
    return this.isAlwaysNoticed || isNoticed(thing) ? scope : scope.filter(isNoticed);
  }
}
