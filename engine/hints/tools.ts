import { PICKING_UP } from '../actions';
import { waiting } from '../actions/waiting';
import type { Turn } from '../audit/lists';
import { tryTurn } from '../audit/shortening';
import type { Thing, World } from '../runtime/game';
import { allWithin, here, isLit, isWithin, moveThing, playerOf } from '../runtime/scope';
import type { Slot } from '../runtime/state/slots';
import { isWalk, type Leg } from './legs';

const WAIT: Turn = [{ action: waiting.name }];

/** The slots that a turn changes, with their new values, if `without` is put down first. The world is left as it was. */
function outcomeOf(world: World, turn: Turn, without?: Thing): Map<Slot, number> {
  const mark = world.journal.length;
  if (without) moveThing(world, without, here(world));
  tryTurn(world, turn);
  const changed = [...world.changesSince(mark)].filter(([slot, before]) => world.get(slot) !== before);
  const outcome = new Map(changed.map(([slot]) => [slot, world.get(slot)]));
  world.rollBack(mark);
  return outcome;
}

/** The slots in which it matters to a turn whether the player has a thing. */
function differenceOf(world: World, turn: Turn, thing: Thing): Slot[] {
  const [had, lacked] = [outcomeOf(world, turn), outcomeOf(world, turn, thing)];
  return [...had.keys(), ...lacked.keys()].filter((slot) => had.get(slot) !== lacked.get(slot));
}

function toolsOf(world: World, turn: Turn): Thing[] {
  const givesLight = (thing: Thing): boolean => [thing, ...allWithin(world, thing)].some((one) => isLit(world, one));
  const [command] = turn;
  // The last of a set earns something only with the rest, but they are no help in picking it up.
  const counts = (slot: Slot): boolean => command?.action !== PICKING_UP.name || slot === command.noun;
  const tools = allWithin(world, playerOf(world)).filter((thing) => {
    if (isWalk(turn) && givesLight(thing)) return false;
    // What it does in any turn at all is nothing to do with this one.
    const always = differenceOf(world, WAIT, thing);
    return differenceOf(world, turn, thing).some((slot) => counts(slot) && !always.includes(slot));
  });
  // The bag matters only for the key that is in it.
  return tools.filter((tool) => !tools.some((other) => other !== tool && isWithin(world, other, tool)));
}

/** What the player has that a leg would go otherwise without. A rule may ask for it though no command names it. */
export function toolsFor(world: World, { steps }: Leg): Thing[] {
  const mark = world.journal.length;
  const tools = steps.flatMap(({ turn }) => {
    const needed = toolsOf(world, turn);
    tryTurn(world, turn);
    return needed;
  });
  world.rollBack(mark);
  return [...new Set(tools)];
}
