import type { Causes } from '../causes/causes';
import type { Fact } from '../causes/facts';
import { isHolder } from '../causes/surroundings';
import { remembering } from '../compiler/text/remembering';
import type { Thing } from '../runtime/game';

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

/** The rooms where a thing stays for good. Nothing if it can be moved. */
function roomsOf(causes: Causes, thing: Thing): readonly number[] | undefined {
  const { invariants } = causes;
  if (thing.kind === 'room') return [thing.id];
  if (!thing.fixed || thing.entity.alsoIn || movedIn(causes).has(thing) || invariants.players.includes(thing))
    return undefined;
  const holder = invariants.declaredHolder(thing);
  return thing.entity.sides ?? (holder ? roomsOf(causes, holder) : []);
}

/** Whether two things could ever be in one room. */
export function mayMeet(causes: Causes, one: Thing, other: Thing): boolean {
  const [first, second] = [roomsOf(causes, one), roomsOf(causes, other)];
  return !first || !second || first.some((room) => second.includes(room));
}

/** The holders that the story moves, and the people who walk. */
export const couriersIn = (causes: Causes): Thing[] => [...movedIn(causes)].filter(isHolder);

/** Nothing comes back from such hands, so only what counts by merely being somewhere is worth handing over. */
export const keepsAll = ({ kind, traits }: Thing): boolean => kind === 'person' && !traits['open-inventory'];

/** Whether a statement can put the player inside a thing, or a fixed thing in their hands. */
export function hasOddPlacings(causes: Causes): boolean {
  const { story, invariants, game } = causes;
  const isBoxedIn = (fact: Fact): boolean =>
    fact.kind === 'place' &&
    invariants.players.includes(fact.thing) &&
    typeof fact.holder === 'object' &&
    fact.holder.kind !== 'room';
  const handed = game.things.some(
    (thing) =>
      thing.fixed &&
      !invariants.players.includes(thing) &&
      invariants.mayBeCarried(thing) &&
      (invariants.players.some((player) => player === invariants.declaredHolder(thing)) || movedIn(causes).has(thing)),
  );
  return handed || story.some(({ makes }) => makes.some(isBoxedIn));
}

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
