import type { Change, StockAction } from '../actions/vocabulary';
import type { StoryCause } from '../causes/cause';
import type { Causes } from '../causes/causes';
import { actionsThat } from '../causes/stock';
import { FLAGS } from '../language/traits';
import type { Thing } from '../runtime/game';

/** Whether a thing that is put down can always be fetched again. */

const isMoveTo = (change: Change, holder: string): boolean =>
  change.kind === 'move' && change.thing.kind === 'noun' && change.holder?.kind === holder;

export const PUTTING_DOWN: readonly StockAction[] = actionsThat((change) => isMoveTo(change, 'holder'));
export const LETTING_GO: readonly StockAction[] = actionsThat(
  (change) => isMoveTo(change, 'holder') || isMoveTo(change, 'second'),
);
/** The actions that get the player to a thing, and the thing to the player. */
export const FETCHING: readonly StockAction[] = actionsThat((change) => {
  if (change.kind === 'set') return change.value ? change.flag === 'open' : change.flag === 'locked';
  return change.kind === 'travel' || isMoveTo(change, 'actor');
});

export function hasRuleFor({ rules }: Thing, actions: readonly StockAction[]): boolean {
  return actions.some(({ name }) => rules.has(name));
}

/** One of its rules may refuse one of these actions. */
export function isGuarded(causes: Causes, thing: Thing, actions: readonly StockAction[]): boolean {
  return causes
    .refusalsOf(thing)
    .some(({ playerTrigger }) => actions.some(({ name }) => name === playerTrigger?.action));
}

/** Whether it refuses something depends on the state of the game. */
export function hasChangingRefusals(causes: Causes, thing: Thing): boolean {
  return causes.refusalsOf(thing).some(({ needs, rolls }) => needs.length + rolls.length > 0);
}

/** The things whose place or flags some causes change. */
export function thingsChangedBy({ game }: Causes, causes: Iterable<StoryCause>): Set<Thing> {
  const changed = new Set<Thing>();
  for (const fact of [...causes].flatMap(({ makes }) => makes)) {
    if ('thing' in fact) changed.add(fact.thing);
    if (fact.kind !== 'value') continue;
    const owner = game.things[game.slots.descriptors[fact.slot]?.entity ?? -1];
    if (owner && FLAGS.some((flag) => flag !== 'visited' && owner[flag] === fact.slot)) changed.add(owner);
  }
  return changed;
}

function isTwoWay({ game }: Causes, room: Thing): boolean {
  const { entity } = room;
  return (
    !room.needsLight &&
    !room.deadly &&
    !entity.passages?.length &&
    entity.barriers.every(
      (barrier) => !barrier.while && !entity.exits.some(({ direction }) => direction === barrier.direction),
    ) &&
    entity.exits.every(
      (exit) =>
        !exit.while && game.things[exit.to]?.entity.exits.some(({ to, door }) => to === room.id && door === exit.door),
    )
  );
}

export function isMapSafe(causes: Causes, storyCauses: ReadonlySet<StoryCause>): boolean {
  const { things } = causes.game;
  const { players, people } = causes.invariants;
  const isSafe = (thing: Thing): boolean => {
    const { kind, traits, fixed } = thing;
    if (fixed && kind !== 'room' && kind !== 'door') return true;
    if (hasChangingRefusals(causes, thing) || isGuarded(causes, thing, FETCHING)) return false;
    if (kind === 'room') return isTwoWay(causes, thing);
    if (kind !== 'door') return !hasRuleFor(thing, PUTTING_DOWN);
    const key = things[traits.lockable?.key ?? -1];
    return (
      traits.openable?.tool === undefined &&
      !key?.traits.edible &&
      !(key && people.some((person) => !players.includes(person)))
    );
  };
  const isPartOfMap = (thing: Thing): boolean =>
    thing.kind === 'door' || players.includes(thing) || things.some(({ traits }) => traits.lockable?.key === thing.id);
  return players.length === 1 && things.every(isSafe) && ![...thingsChangedBy(causes, storyCauses)].some(isPartOfMap);
}
