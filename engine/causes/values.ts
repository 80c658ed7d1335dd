import type { Value } from '../compiler/program/value';
import type { Slot } from '../runtime/state/slots';
import type { StateOwner, Thing } from '../runtime/game';
import type { Context } from './cause';
import { anyValue, heldBy, present } from './facts';

/** What a value in a rule could come to. Whatever decides among the choices is noted as needed. */

export function needPresent({ recorder }: Context, things: readonly Thing[]): void {
  for (const thing of things) recorder.need(present(thing), 'allows');
}

function fieldValues(context: Context, value: Value & { kind: 'field' }): readonly Thing[] {
  const { game, setFields, declared } = context.invariants;
  const slots = slotsOf(context, value).filter((slot) => game.slots.descriptors[slot]?.holds === 'entity');
  for (const slot of slots) context.recorder.need(anyValue(slot), 'either');
  if (slots.length > 0 && setFields.has(value.name)) return game.things;
  return slots.flatMap((slot) => game.things[declared.get(slot)] ?? []);
}

function possibleHolders(context: Context, held: readonly Thing[]): Thing[] {
  for (const thing of held) context.recorder.need(heldBy(thing, 'anywhere'), 'either');
  const isPortable = held.some(({ fixed }) => !fixed);
  return context.invariants.game.things.filter(
    ({ kind, traits }) => kind === 'room' || traits.enterable || traits.climbable || (kind !== 'thing' && isPortable),
  );
}

export function thingsOf(context: Context, value: Value): readonly Thing[] {
  const { game, players, people, rooms } = context.invariants;
  switch (value.kind) {
    case 'entity':
      return game.things.slice(value.entity, value.entity + 1);
    case 'player':
      return players;
    case 'it':
    case 'match':
      return context[value.kind];
    case 'actor':
      return game.program.conventions.peopleAct ? people : players;
    case 'slot':
      return game.things.filter(({ kind }) => kind !== 'region');
    case 'field':
      return fieldValues(context, value);
    case 'location':
      return possibleHolders(context, thingsOf(context, value.of));
    case 'here':
    case 'adjacent':
      needPresent(context, context.it);
      return rooms;
    default:
      return [];
  }
}

export function stateOwnersOf(context: Context, value: Value): readonly (StateOwner | Thing)[] {
  return value.kind === 'story' ? [context.invariants.game.story] : thingsOf(context, value);
}

function slotIn(holder: StateOwner | Thing, value: Value): Slot | undefined {
  if (value.kind === 'counter') return holder.counters.get(value.name)?.slot;
  if (value.kind === 'field') return 'fields' in holder ? holder.fields.get(value.name) : undefined;
  return holder.state < 0 ? undefined : holder.state;
}

/** The slots that could hold a value. */
export function slotsOf(context: Context, value: Value): Slot[] {
  const timer = value.kind === 'timer' ? context.invariants.game.timers[value.timer] : undefined;
  if (timer) return [timer.phase, timer.stage];
  if (value.kind !== 'field' && value.kind !== 'counter' && value.kind !== 'state' && value.kind !== 'story') return [];
  const of = 'of' in value ? value.of : value;
  return stateOwnersOf(context, of).flatMap((holder) => {
    const slot = slotIn(holder, value);
    // The player has to be able to name it, so where it is matters too.
    if (slot !== undefined && of.kind === 'slot' && 'id' in holder) needPresent(context, [holder]);
    return slot ?? [];
  });
}

/** Whatever a value comes to, exactly. */
export function needValue(context: Context, value: Value): void {
  if (value.kind === 'list') for (const item of value.items) needValue(context, item);
  if (value.kind === 'record') for (const field of value.fields) needValue(context, field.value);
  for (const slot of slotsOf(context, value)) context.recorder.need(anyValue(slot), 'either');
}
