import { exiting } from '../actions/exiting';
import { going } from '../actions/going';
import { opening } from '../actions/opening';
import { capitalize } from '../compiler/text/names';
import type { Command } from '../runtime/command';
import type { Thing, Way, World } from '../runtime/game';
import { listOf, pluralVerb, isPlural, theName } from '../runtime/narration/english';
import { frameFor } from '../runtime/rules/frame';
import { here, holderOf, playerOf } from '../runtime/scope';
import { wordsOf } from './lexicon';
import { bestNamed, findThings, type NounContext, withoutFillers } from './nouns';
import { isInProse, proseOf } from './prose';
import type { Reading } from './reading';

/** Finding the way by what the player knows: to a room, to a thing, back, or by the stairs. */

interface Exit {
  readonly command: Command;
  readonly to: Thing;
  readonly door: Thing | undefined;
  readonly isBarred: boolean;
  readonly isDeadly: boolean | undefined;
}

/** The ways out of a room as it stands. */
function exitsOf(world: World, room: Thing): Exit[] {
  const [mark, frame] = [world.journal.length, frameFor(world, room)];
  const exit = ({ to, door, exists, barriers, isOutside }: Way, words: Partial<Command>): Exit[] => {
    const barrier = barriers.find(({ applies }) => applies(world, frame));
    const end = isOutside ? world.game.transport?.outsideOf(world, room) : to;
    const isBarred = barrier !== undefined || world.is(door?.locked ?? -1);
    const isUsable = end && exists?.(world, frame) !== false;
    return isUsable
      ? [{ command: { action: going.name, ...words }, to: end, door, isBarred, isDeadly: barrier?.deadly }]
      : [];
  };
  const exits = [
    ...[...room.ways].flatMap(([direction, way]) => exit(way, { direction })),
    ...room.passages.flatMap((way, passage) => exit(way, { passage })),
  ];
  // A condition may roll dice, and understanding a command changes nothing.
  world.rollBack(mark);
  return exits;
}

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
  if (to === room) return { answer: 'That is where you are.' };
  const exit = firstExit(world, to, false) ?? firstExit(world, to, true);
  if (!exit) return { answer: `You know of no way from here to ${theName(world, to)}.` };
  const first = (command: Command): Reading => ({ commands: [command], walk: { to, next: room } });
  if (seat !== room && !seat?.entity.vehicle) return first({ action: exiting.name });
  if (exit.door && !exit.isBarred && exit.door.open >= 0 && !world.is(exit.door.open))
    return first({ action: opening.name, noun: exit.door.id });
  return { commands: [exit.command], walk: { to, next: exit.to } };
}

/** Those visited, and those next door. */
export function knownRooms(world: World): Thing[] {
  const visited = world.game.things.filter((thing) => isVisited(world, thing));
  return [...new Set([...visited, ...exitsOf(world, here(world)).map(({ to }) => to)])];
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
  const words = withoutFillers(wordsOf(name));
  const isOfRooms = errand === 'room' || errand === 'look';
  const near = isOfRooms ? undefined : findThings(context, words, '');
  const [atHand] = (near && ('things' in near ? near.things : 'choices' in near && near.choices)) || [];
  const seen = isOfRooms ? [] : world.game.things.filter((thing) => whereSeen(context, thing));
  const rooms = bestNamed(world, knownRooms(world), words);
  const be = (thing: Thing): string =>
    `${capitalize(theName(world, thing))} ${isPlural(thing) ? pluralVerb('is') : 'is'}`;
  if (atHand && rooms.length === 0) return { answer: `${be(atHand)} right here.` };
  const named = rooms.length > 0 ? rooms : bestNamed(world, seen, words);
  const goal = named.length > 1 ? named.find(({ id }) => memory.chosen?.includes(id)) : named[0];
  if (!goal) return named.length > 1 ? { choices: named } : undefined;
  const room = goal.kind === 'room' ? goal : whereSeen(context, goal);
  if (!room || (room !== goal && room === here(world))) return { answer: `${be(goal)} no longer in sight.` };
  if (errand === 'room' || errand === 'anything' || room === here(world)) return stepTo(world, room);
  const direction = firstExit(world, room, true)?.command.direction;
  if (goal !== room) return { answer: `You last saw ${theName(world, goal)} in ${theName(world, room)}.` };
  return { answer: `${be(room)} elsewhere${direction ? `: head ${direction}` : ''}.` };
}

export function goBack({ world, memory: { cameFrom } }: NounContext): Reading {
  return cameFrom ? stepTo(world, cameFrom) : { answer: 'Name a direction, or a place to go to.' };
}

export function describeExits(world: World, only?: string): Reading {
  const ways = exitsOf(world, here(world)).flatMap(({ command: { direction }, to }) =>
    direction && (only ?? direction) === direction
      ? direction + (isVisited(world, to) ? ` to ${theName(world, to)}` : '')
      : [],
  );
  return { answer: ways.length > 0 ? `You can try ${listOf(ways, 'or')}.` : 'You see no way there.' };
}

/** The only way out, or else the way that the player came. */
export function leaveRoom(context: NounContext): Reading {
  const exits = exitsOf(context.world, here(context.world));
  const exit = exits.length > 1 ? exits.find(({ command }) => command.direction === 'out') : exits[0];
  return exit ? stepTo(context.world, exit.to) : goBack(context);
}

const STAIRS = /^(stair(case|way)?|step|ladder|rung|ramp)s?$/;
const OTHER_WAYS =
  /^(path|road|track|trail|lane|passage|corridor|tunnel|arch|door|gate|hatch|gap|opening|bridge|rope|tree|slope)(way)?s?$/;

/** The direction that some stairs or a path lead in, by the room's own words. With no name, the one way up or down. */
export function wayBy({ world, scope }: NounContext, name: string, wanted?: string): string | undefined {
  const [room, noun = 'stairs'] = [here(world), wordsOf(name).at(-1)];
  const isStairs = STAIRS.test(noun);
  const isThere = !name || isInProse(world, scope, noun) || bestNamed(world, scope, [noun]).length > 0;
  if (!isThere || !(isStairs || OTHER_WAYS.test(noun))) return undefined;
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
