import type { Causes } from '../causes/causes';
import { remembering } from '../compiler/text/remembering';
import type { Thing } from '../runtime/game';
import { isHolder } from './triggering';

/** What can take the player, or a thing, where walking and carrying cannot. */

const movedIn = remembering(({ story, invariants }: Causes): ReadonlySet<Thing> => {
  const moved = new Set(
    story.flatMap(({ makes }) => makes.flatMap((fact) => (fact.kind === 'place' ? fact.thing : []))),
  );
  for (const player of invariants.players) moved.delete(player);
  // What starts in a thing that moves goes with it.
  for (const thing of invariants.game.things)
    for (let outer = invariants.declaredHolder(thing); outer; outer = invariants.declaredHolder(outer))
      if (moved.has(outer)) moved.add(thing);
  return moved;
});

/** The holders that the story moves, and the people who walk. */
export const couriersIn = (causes: Causes): Thing[] => [...movedIn(causes)].filter(isHolder);

/** What it can matter to get into: it can move or shut, or someone or something is to be found only there. */
export function ridesIn(causes: Causes): Thing[] {
  const { game, invariants, story } = causes;
  const filled = new Set([
    ...invariants.people.map((person) => invariants.declaredHolder(person)),
    ...story.flatMap(({ makes }) => makes.flatMap((fact) => (fact.kind === 'place' ? fact.holder : []))),
  ]);
  const isRide = (thing: Thing): boolean =>
    !thing.fixed ||
    thing.open >= 0 ||
    movedIn(causes).has(thing) ||
    filled.has(thing) ||
    filled.has('anywhere') ||
    invariants.rooms.some(({ needsLight }) => needsLight);
  return game.things.filter((thing) => (thing.traits.enterable ?? thing.traits.climbable) && isRide(thing));
}
