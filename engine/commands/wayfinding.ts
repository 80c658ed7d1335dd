import { exiting } from '../actions/exiting';
import { opening } from '../actions/opening';
import { byId } from '../compiler/program/ids';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { listOf, naming, theName } from '../runtime/narration/english';
import { here, holderOf, playerOf } from '../runtime/scope';
import { formsOf, isAmong } from '../runtime/translated';
import { parserSays } from '../wordings/parser';
import { wordIn } from '../wordings/wording';
import { type Exit, exitsOf } from './exits';
import { lexiconOf, wordsOf } from './lexicon';
import { bestNamed, findThings, type NounContext, withoutFillers } from './nouns';
import { isInProse, proseOf } from './prose';
import type { Reading } from './reading';

/** Finding the way by what the player knows: to a room, to a thing, back, or by the stairs. */

const isVisited = (world: World, room: Thing): boolean => world.is(room.visited);

/** The first exit of a shortest walk through visited rooms. */
function firstExit(world: World, goal: Thing, takesBarred: boolean): Exit | undefined {
  const firsts = new Map<Thing, Exit | undefined>([[here(world), undefined]]);
  for (const [room, first] of firsts)
    for (const exit of exitsOf(world, room)) {
      if (exit.isDeadly || (exit.isBarred && !takesBarred)) continue;
      if (exit.to === goal) return first ?? exit;
      if (isVisited(world, exit.to) && !firsts.has(exit.to)) firsts.set(exit.to, first ?? exit);
    }
  return undefined;
}

/** One turn of the walk to a room: getting up, opening a door, or going on. */
export function stepTo(world: World, to: Thing): Reading {
  const [room, seat] = [here(world), holderOf(world, playerOf(world))];
  if (to === room) return { answer: parserSays(world, 'there') };
  const exit = firstExit(world, to, false) ?? firstExit(world, to, true);
  if (!exit) return { answer: parserSays(world, 'no-route', { place: naming(world, to) }) };
  const first = (command: Command): Reading => ({ commands: [command], walk: { to, next: room } });
  if (seat !== room && !seat?.entity.vehicle) return first({ action: exiting.name });
  if (exit.door && !exit.isBarred && exit.door.open >= 0 && !world.is(exit.door.open))
    return first({ action: opening.name, noun: exit.door.id });
  return { commands: [exit.command], walk: { to, next: exit.to } };
}

/** The noun of a room's name and of each alias: `hall` for the Hall of Mirrors. */
function nounsOf({ game }: World, room: Thing): string[] {
  const { phrases } = byId(lexiconOf(game).names, room.id);
  return phrases.flatMap((words) => words.at(words.includes('of') ? words.indexOf('of') - 1 : -1) ?? []);
}

/** Those visited, and those next door. Unless the player is walking there, only those next door that they have read of. */
export function knownRooms({ world, scope }: NounContext, isWalking = false): Thing[] {
  const visited = world.game.things.filter((thing) => isVisited(world, thing));
  const next = exitsOf(world, here(world)).map(({ to }) => to);
  const isReadOf = (room: Thing): boolean => nounsOf(world, room).some((noun) => isInProse(world, scope, noun));
  return [...new Set([...visited, ...(isWalking ? next : next.filter(isReadOf))])];
}

/** A saved game keeps no memory, so what has never left a lit room that was visited counts as seen there. */
function whereSeen({ world, memory }: NounContext, thing: Thing): Thing | undefined {
  const room = holderOf(world, thing);
  const isInView = room && isVisited(world, room) && !room.needsLight && !thing.traits.concealed;
  return memory.lastSeen?.get(thing) ?? (isInView && room.id === thing.entity.place?.holder ? room : undefined);
}

/** To walk to a room, or to a room or a thing; to be told where a room is, or where either is. */
export type Errand = 'room' | 'anything' | 'look' | 'ask';

/** Walks to a room or a thing, or says where it is. Nothing if the player knows of none by that name. */
export function findPlace(context: NounContext, name: string, errand: Errand): Reading | undefined {
  const { world, memory } = context;
  const [{ program }, words] = [world.game, withoutFillers(wordsOf(name))];
  const isOfRooms = errand === 'room' || errand === 'look';
  const isWalking = errand === 'room' || errand === 'anything';
  if (words.length === 1 && STOCK_DIRECTIONS.flat().includes(words[0] ?? '')) return undefined;
  const near = isOfRooms ? undefined : findThings(context, words, '');
  const [atHand] = (near && ('things' in near ? near.things : 'choices' in near && near.choices)) || [];
  const seen = isOfRooms ? [] : world.game.things.filter((thing) => whereSeen(context, thing));
  // With no “to”, any word of a room's name would do for too much.
  const isMeant = (room: Thing): boolean =>
    !isOfRooms ||
    nounsOf(world, room).some((noun) => words.includes(noun)) ||
    isAmong(program, formsOf(room.entity), name);
  const rooms = bestNamed(world, knownRooms(context, isWalking).filter(isMeant), words);
  if (atHand && rooms.length === 0) return { answer: parserSays(world, 'at-hand', { thing: naming(world, atHand) }) };
  const named = rooms.length > 0 ? rooms : bestNamed(world, seen, words);
  const goal = named.length > 1 ? named.find(({ id }) => memory.chosen?.includes(id)) : named[0];
  if (!goal) return named.length > 1 ? { choices: named } : undefined;
  const room = goal.kind === 'room' ? goal : whereSeen(context, goal);
  if (!room || (room !== goal && room === here(world)))
    return { answer: parserSays(world, 'gone', { thing: naming(world, goal) }) };
  if (isWalking || room === here(world)) {
    const step = stepTo(world, room);
    const isNamedWhole =
      errand === 'anything' &&
      (words.join(' ') === wordsOf(room.name).join(' ') || isAmong(program, formsOf(room.entity), name));
    return isNamedWhole || !isVisited(world, room)
      ? step
      : { ...step, assumed: `go to ${room.entity.shown ? room.name : theName(world, room)}` };
  }
  const direction = firstExit(world, room, true)?.command.direction;
  const values = {
    thing: naming(world, goal),
    place: naming(world, room),
    direction: direction && wordIn(program.locale, 'direction', direction),
  };
  if (goal !== room) return { answer: parserSays(world, 'last-seen', values) };
  return { answer: parserSays(world, direction ? 'head' : 'elsewhere', values) };
}

export function goBack({ world, memory: { cameFrom } }: NounContext): Reading {
  return cameFrom ? stepTo(world, cameFrom) : { answer: parserSays(world, 'no-way-back') };
}

export function describeExits(world: World, only?: string): Reading {
  const ways = exitsOf(world, here(world)).flatMap(({ command: { direction }, to }) => {
    if (!direction || (only ?? direction) !== direction) return [];
    const way = wordIn(world.game.program.locale, 'direction', direction);
    return isVisited(world, to) ? parserSays(world, 'exit', { direction: way, place: naming(world, to) }) : way;
  });
  return { answer: parserSays(world, ways.length > 0 ? 'exits' : 'no-exit', { ways: listOf(world, ways, 'or') }) };
}

/** The way out, or else the only way, the only one on the level, or the level way that the player came. */
export function leaveRoom({ world, memory }: NounContext): Reading {
  const exits = exitsOf(world, here(world));
  const level = exits.filter(({ command }) => !/^(up|down|in)$/.test(command.direction ?? 'in'));
  const [exit] =
    [
      level.filter(({ command }) => command.direction === 'out'),
      exits,
      level,
      level.filter(({ to }) => to === memory.cameFrom),
    ].find(({ length }) => length === 1) ?? [];
  return exit ? stepTo(world, exit.to) : describeExits(world);
}

const STAIRS = /^(stair(case|way)?|step|ladder|rung|ramp)s?$/;
const PATHS = /^(path|road|track|trail|lane|passage|corridor|tunnel|bridge|slope)(way)?s?$/;
const OTHER_WAYS = /^(arch|door|gate|hatch|gap|opening|rope|tree)(way)?s?$/;

/** Whether one can “take” it and mean to walk. */
export const isRoute = (name: string): boolean => [STAIRS, PATHS].some((kind) => kind.test(wordsOf(name).at(-1) ?? ''));

/** The direction that some stairs or a path lead in, by the room's own words. With no name, the one way up or down. */
export function wayBy({ world, scope }: NounContext, name: string, wanted?: string): string | undefined {
  const [room, noun = 'stairs'] = [here(world), wordsOf(name).at(-1)];
  const isStairs = STAIRS.test(noun);
  const isThere = !name || isInProse(world, scope, noun) || bestNamed(world, scope, [noun]).length > 0;
  if (!isThere || !(isRoute(noun) || OTHER_WAYS.test(noun))) return undefined;
  const clauses = proseOf(room)
    .split(/[.;,]| and /)
    .map(wordsOf);
  const about = [...wordsOf(name), ...(clauses.find((words) => words.includes(noun)) ?? [])];
  const exits = exitsOf(world, room);
  const isNamed = ({ command, to }: Exit): boolean =>
    [command.direction, wordsOf(to.name).at(-1)].some((word) => about.includes(word ?? ''));
  const named = exits.filter(isNamed).map(({ command }) => command.direction);
  const vertical = ['up', 'down'].filter((way) => exits.some(({ command }) => command.direction === way));
  const climbs = vertical.filter((way) => (isStairs && (way === wanted || !wanted)) || named.includes(way as never));
  if (wanted) return isStairs || climbs.includes(wanted) ? wanted : undefined;
  return climbs.find((way) => named.includes(way as never)) ?? (named.length === 1 ? named[0] : climbs[0]);
}
