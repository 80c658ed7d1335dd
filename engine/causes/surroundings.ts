import type { Thing } from '../runtime/game';
import type { Invariants } from './invariants';
import { type Context, contextFor, type Footprint } from './cause';
import { factsOfLight, readCondition } from './conditions';
import { equals, type Fact, heldBy, LIGHT, present } from './facts';

/** What the facts that no slot holds come down to. */

export function isLight({ traits }: Thing): boolean {
  return (traits['light-source'] ?? traits.flammable) !== undefined;
}

export function isHolder({ kind }: Thing): boolean {
  return kind === 'container' || kind === 'supporter' || kind === 'person';
}

function noteLight(context: Context): void {
  const { invariants, recorder } = context;
  const darkRooms = invariants.rooms.filter(({ needsLight }) => needsLight);
  for (const room of darkRooms) readCondition({ ...context, it: [room] }, room.traits.dark?.while);
  for (const thing of darkRooms.length > 0 ? invariants.game.things : []) {
    const isWorn = thing.traits['night-vision'] !== undefined && thing.worn >= 0;
    if (isLight(thing) || isWorn) recorder.need(present(thing), 'allows');
    for (const fact of isWorn ? [equals(thing.worn, 1)] : factsOfLight(thing)) recorder.need(fact, 'allows');
  }
}

/** A thing is brought along, found or uncovered, and what it may hold is got at. */
function notePresence({ invariants, recorder }: Context, thing: Thing): void {
  const holder = invariants.declaredHolder(thing);
  const facts: Fact[] = [LIGHT];
  if (holder) facts.push(present(holder));
  if (!thing.fixed) facts.push(...invariants.players.map((player) => heldBy(thing, player)));
  if (thing.concealed >= 0) facts.push(equals(thing.concealed, 0));
  if (thing.open >= 0) facts.push(equals(thing.open, 1));
  if (thing.kind === 'person' && !invariants.players.includes(thing)) facts.push({ kind: 'emptied', thing });
  if (thing.entity.capacity !== undefined) facts.push({ kind: 'space', thing });
  for (const fact of facts) recorder.need(fact, 'allows');
}

/** The facts that help to make one true. There are none for a fact that causes make directly. */
export function supportsOf(invariants: Invariants, fact: Fact): Footprint {
  const context = contextFor(invariants);
  if (fact.kind === 'light') noteLight(context);
  if (fact.kind === 'present') notePresence(context, fact.thing);
  if (fact.kind === 'space' && !invariants.players.includes(fact.thing))
    for (const thing of invariants.game.things)
      if (invariants.declaredHolder(thing) === fact.thing) context.recorder.need(present(thing), 'allows');
  return context.recorder.footprint;
}
