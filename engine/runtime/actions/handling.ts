import { MAX_NESTING } from '../../language/limits';
import type { MessageKey } from '../../language/messages/stock';
import { aName, listOf } from '../narration/english';
import { shownContents } from '../narration/describe';
import { sayMessage } from '../narration/phrases';
import { setCounter } from '../rules/changes';
import { canTouch, contentsOf, holderOf, isShut, isWithin, moveThing } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';
import { type Attempt, handOver, holds, inHand, type Objection, type Row } from './attempt';

/** As in Sharpee. Clothes that are worn do not count. */
export const HANDS = 10;

export function isFull(world: World, holder: Thing): boolean {
  const most = holder.entity.capacity ?? (holder.id === world.player ? HANDS : Infinity);
  let count = 0;
  if (most < Infinity)
    for (let id = world.first(holder.id); id >= 0; id = world.next(id))
      if (!world.is(world.game.things[id]!.worn)) count++;
  return count >= most;
}

function checkTaking(attempt: Attempt): Objection {
  const { world, actor, noun } = attempt;
  if (noun === actor) return 'taking-cant-take-self';
  if (holds(attempt, noun)) return 'taking-already-have';
  if (noun.kind === 'room') return 'taking-cant-take-room';
  if (noun.traits.scenery || noun.kind === 'door' || world.is(noun.attached)) return 'taking-fixed-in-place';
  if (noun.fixed || isWithin(world, actor, noun)) return 'taking-cannot-take';
  if (world.is(noun.unpaid)) return 'taking-unpaid';
  return isFull(world, actor) ? 'taking-container-full' : undefined;
}

function take(attempt: Attempt): MessageKey {
  const { world, actor, noun, command } = attempt;
  const from = (attempt.second = holderOf(world, noun));
  moveThing(world, noun, actor);
  const key = from && from.kind !== 'room' && from.id !== world.get(actor.id) ? 'taking-taken-from' : 'taking-taken';
  if (command.verb === 'implicitly' && !world.game.texts.messages.has(key)) return 'taking-implicit';
  return command.verb === 'several' ? 'taking-taken-multi' : key;
}

function checkPutting(attempt: Attempt, how: 'in' | 'on' | undefined): Objection {
  const { world, actor, noun, second } = attempt;
  if (!second) return 'putting-no-destination';
  const relation = how ?? (second.kind === 'supporter' ? 'on' : 'in');
  attempt.values = { relation };
  if (!canTouch(world, actor, second)) {
    attempt.values = { item: second };
    return 'scope-not-reachable';
  }
  const refused = inHand(attempt);
  if (refused) return refused;
  if (second === noun || isWithin(world, second, noun)) return `putting-cant-put-${relation}-itself`;
  if (relation === 'on')
    return second.kind !== 'supporter' ? 'putting-not-surface' : isFull(world, second) ? 'putting-no-space' : undefined;
  if (second.kind !== 'container') return 'putting-not-container';
  return isShut(world, second)
    ? how === 'in'
      ? 'inserting-container-closed'
      : 'putting-container-closed'
    : isFull(world, second)
      ? 'putting-no-room'
      : undefined;
}

function put({ world, noun, second }: Attempt): MessageKey {
  moveThing(world, noun, second);
  return second!.kind === 'supporter' ? 'putting-put-on' : 'putting-put-in';
}

function itemised(world: World, things: readonly Thing[], depth = 0): string {
  return listOf(
    things.map((thing) => {
      const inside = depth < MAX_NESTING ? shownContents(world, thing) : [];
      return aName(world, thing) + (inside.length > 0 ? ` (holding ${itemised(world, inside, depth + 1)})` : '');
    }),
  );
}

export const HANDLING_ACTIONS = {
  taking: { missing: 'taking-no-target', allOfNothing: 'taking-nothing-to-take', check: checkTaking, act: take },
  removing: {
    missing: 'removing-no-target',
    consultsSecond: true,
    alsoAs: 'taking',
    check: (attempt) => {
      const { world, noun, second } = attempt;
      if (!second) return 'removing-no-source';
      if (holds(attempt, noun)) return 'removing-already-have';
      if (world.get(noun.id) !== second.id)
        return second.kind === 'supporter' ? 'removing-not-on-surface' : 'removing-not-in-container';
      return checkTaking(attempt);
    },
    act: (attempt) => (
      take(attempt),
      attempt.second?.kind === 'supporter' ? 'removing-removed-from-surface' : 'removing-removed-from'
    ),
  },
  buying: {
    missing: 'buying-no-target',
    check: ({ world, actor, noun }) => {
      if (!world.is(noun.unpaid)) return 'buying-not-for-sale';
      const purse =
        actor.counters.get(noun.traits.costs!.counter!) ?? world.game.story.counters.get(noun.traits.costs!.counter!);
      return !purse || world.get(purse.slot) < noun.traits.costs!.amount!
        ? 'buying-cannot-afford'
        : isFull(world, actor)
          ? 'taking-container-full'
          : undefined;
    },
    act: (attempt) => {
      const { world, actor, noun } = attempt;
      const purse =
        actor.counters.get(noun.traits.costs!.counter!) ?? world.game.story.counters.get(noun.traits.costs!.counter!)!;
      setCounter(world, purse, world.get(purse.slot) - noun.traits.costs!.amount!);
      world.set(noun.unpaid, 0);
      handOver(attempt);
      return 'buying-bought';
    },
  },
  dropping: {
    missing: 'dropping-no-target',
    allOfNothing: 'dropping-nothing-to-drop',
    check: (attempt) => {
      const { world, actor, noun } = attempt;
      attempt.second = holderOf(world, actor);
      return !holds(attempt, noun)
        ? 'dropping-not-held'
        : world.is(noun.worn)
          ? 'dropping-still-worn'
          : attempt.second?.kind === 'container' && isFull(world, attempt.second)
            ? 'putting-no-room'
            : undefined;
    },
    act: ({ world, noun, second, command }) => {
      moveThing(world, noun, second);
      return command.verb === 'several'
        ? 'dropping-dropped-multi'
        : second?.kind === 'container'
          ? 'dropping-dropped-in'
          : second?.kind === 'supporter'
            ? 'dropping-dropped-on'
            : 'dropping-dropped';
    },
  },
  putting: {
    missing: 'putting-no-target',
    consultsSecond: true,
    check: (attempt) => checkPutting(attempt, attempt.command.preposition),
    act: put,
  },
  inserting: {
    missing: 'inserting-no-target',
    consultsSecond: true,
    alsoAs: 'putting',
    check: (attempt) => checkPutting(attempt, 'in'),
    act: put,
  },
  wearing: {
    missing: 'wearing-no-target',
    check: (attempt) => {
      const { world, actor, noun } = attempt;
      if (noun.worn < 0) return 'wearing-not-wearable';
      if (world.is(noun.worn) && holds(attempt, noun)) return 'wearing-already-wearing';
      const part = noun.traits.wearable?.part;
      const blocking =
        part && contentsOf(world, actor).find((other) => world.is(other.worn) && other.traits.wearable?.part === part);
      if (!blocking) return inHand(attempt);
      attempt.values = { blocking };
      return 'taking-off-prevents-removal';
    },
    act: ({ world, noun }) => (world.set(noun.worn, 1), 'wearing-worn'),
  },
  taking_off: {
    missing: 'taking-off-no-target',
    check: (attempt) =>
      attempt.world.is(attempt.noun.worn) && holds(attempt, attempt.noun) ? undefined : 'taking-off-not-wearing',
    act: ({ world, noun }) => (world.set(noun.worn, 0), 'taking-off-removed'),
  },
  throwing: {
    missing: 'throwing-no-item',
    consultsSecond: true,
    check: (attempt) => {
      const { world, actor, noun, second } = attempt;
      attempt.values = { target: second };
      const isElsewhere = second && second.kind !== 'door' && world.get(second.id) !== world.get(actor.id);
      return (
        inHand(attempt) ??
        (second === actor || second === noun ? 'throwing-self' : isElsewhere ? 'throwing-target-not-here' : undefined)
      );
    },
    act: ({ world, actor, noun, second }) => {
      const lands =
        second &&
        (second.kind === 'supporter' || (second.kind === 'container' && !isShut(world, second))) &&
        !isFull(world, second);
      moveThing(world, noun, lands ? second : holderOf(world, actor));
      if (noun.traits.fragile && !world.is(noun.broken))
        return (world.set(noun.broken, 1), second ? 'throwing-breaks-against' : 'throwing-breaks-on-impact');
      return !second
        ? 'throwing-thrown-down'
        : !lands
          ? second.kind === 'container'
            ? 'throwing-bounces-off'
            : 'throwing-hits-target'
          : second.kind === 'supporter'
            ? 'throwing-lands-on'
            : 'throwing-lands-in';
    },
  },
  inventory: {
    act: ({ world, actor }) => {
      const things = shownContents(world, actor);
      const worn = things.filter((thing) => world.is(thing.worn)).length;
      return things.length === 0
        ? 'inventory-inventory-empty'
        : worn === 0
          ? 'inventory-carrying'
          : worn === things.length
            ? 'inventory-wearing'
            : 'inventory-carrying-and-wearing';
    },
    report: ({ world, actor }) => {
      const things = shownContents(world, actor);
      const [carried, worn] = [
        things.filter((thing) => !world.is(thing.worn)),
        things.filter((thing) => world.is(thing.worn)),
      ];
      if (carried.length > 0) sayMessage(world, 'inventory-holding-list', { items: itemised(world, carried) });
      if (worn.length > 0) sayMessage(world, 'inventory-worn-list', { items: itemised(world, worn) });
    },
  },
} satisfies Record<string, Row>;
