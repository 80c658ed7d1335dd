import { OPPOSITES } from '../../language/words';
import { describeSurroundings } from '../narration/describe';
import { sayMessage, sayOwn, sayPhrase } from '../narration/phrases';
import { endStory } from '../rules/changes';
import { frameFor } from '../rules/frame';
import { react } from '../rules/rules';
import { here, holderOf, isShut, isWithin, moveThing, roomOf } from '../scope';
import type { World } from '../state/world';
import type { BoundBarrier, Thing, Way } from '../thing';
import { type Attempt, type Row, STOPPED } from './attempt';

function wayOf({ world, actor, command }: Attempt): Way | undefined {
  const room = roomOf(world, actor);
  const way =
    command.passage === undefined
      ? command.direction && room?.ways.get(command.direction)
      : room?.passages[command.passage];
  return way?.exists && !way.exists(world, frameFor(world, room)) ? { barriers: way.barriers } : way;
}

export function meetBarrier(
  world: World,
  room: Thing,
  actor: Thing,
  { deadly, phrase, site }: BoundBarrier,
): typeof STOPPED {
  const frame = frameFor(world, room, actor);
  if (world.narrator.explains) world.tell({ kind: 'why', site, entity: room.id, outcome: 'refused' });
  if (actor.id !== world.player) return STOPPED;
  if (deadly) endStory(world, 'death', site, phrase, frame);
  else sayPhrase(world, phrase, frame, 'refusal', site);
  return STOPPED;
}

function fireCrossing(world: World, place: Thing, action: 'entering' | 'leaving', who: Thing): void {
  for (const rule of place.rules.get(action) ?? []) {
    if (rule.actor ? rule.actor(world, frameFor(world, place, who)) === who : who.id === world.player)
      react(world, rule, who.id !== world.player, who);
  }
}

/** What follows someone's coming into a room: the view, and the rules of the rooms and regions crossed. */
export function arrive(world: World, who: Thing, from: Thing | undefined, to: Thing): void {
  if (who.id === world.player) {
    if (world.speaks)
      describeSurroundings(world, !world.is(to.visited) && world.game.program.conventions.movingPlayerArrives, true);
    world.set(to.visited, 1);
  }
  if (from && from.rules.size > 0) fireCrossing(world, from, 'leaving', who);
  if (to.rules.size > 0) fireCrossing(world, to, 'entering', who);
  if (from?.regions[0] !== to.regions[0]) {
    for (const region of from?.regions ?? [])
      if (!to.regions.includes(region)) fireCrossing(world, region, 'leaving', who);
    for (const region of to.regions.toReversed())
      if (!from?.regions.includes(region)) fireCrossing(world, region, 'entering', who);
  }
  if (world.game.watchers.length > 0)
    world.game.verbs.notify(
      world,
      (rule) => rule.trigger.kind === 'moves' && rule.actor!(world, frameFor(world, rule.owner)) === who,
    );
}

/** Tells the player of someone else's walk, in their own phrase if they have one. */
export function sayWalk(world: World, walker: Thing, from: Thing, to: Thing): void {
  const direction = [...from.ways].find(([, way]) => way.to === to)?.[0];
  const isCompass = direction !== undefined && !['up', 'down', 'in', 'out'].includes(direction);
  if (from === here(world) && !sayOwn(world, walker, 'exited'))
    sayMessage(world, direction ? 'npc-leaves' : 'npc-departs', { speaker: walker, direction });
  if (to === here(world) && !sayOwn(world, walker, 'entered'))
    sayMessage(world, isCompass ? 'npc-enters' : 'npc-arrives', {
      speaker: walker,
      direction: direction && `the ${OPPOSITES[direction]}`,
    });
}

export const MOVEMENT_ACTIONS = {
  going: {
    // A room's rules are for walking out of it, so the room walked into has no say.
    parties: (attempt) => {
      const way = wayOf(attempt);
      const room = roomOf(attempt.world, attempt.actor);
      return way?.barriers.some(({ applies }) => applies(attempt.world, frameFor(attempt.world, room)))
        ? [room]
        : [room, way?.door];
    },
    check: (attempt) => {
      const { world, actor, command } = attempt;
      if (!command.direction && command.passage === undefined) return 'going-no-direction';
      const room = holderOf(world, actor);
      if (room?.kind !== 'room') return 'going-not-in-room';
      const way = wayOf(attempt);
      const barrier = way?.barriers.find(({ applies }) => applies(world, frameFor(world, room)));
      if (barrier) return meetBarrier(world, room, actor, barrier);
      if (!way?.to)
        return room.entity.exits.length + room.passages.length === 0 ? 'going-no-exits' : 'going-no-exit-that-way';
      attempt.second = way.to;
      if (!way.door || world.is(way.door.open)) return undefined;
      attempt.values = { door: way.door };
      return world.is(way.door.locked) ? 'going-door-locked' : 'going-door-closed';
    },
    act: ({ world, actor, second }) => {
      const from = holderOf(world, actor)!;
      moveThing(world, actor, second);
      if (actor.id !== world.player && world.speaks) sayWalk(world, actor, from, second!);
      arrive(world, actor, from, second!);
      return undefined;
    },
  },
  entering: {
    missing: 'entering-no-target',
    // In Chord 3.3 a rule for entering speaks only of arriving in a room.
    parties: ({ world, noun }) =>
      noun.kind !== 'room' && world.game.program.conventions.enteringMeansBoarding ? [noun] : [],
    check: ({ world, actor, noun }) => {
      if (world.get(actor.id) === noun.id) return 'entering-already-inside';
      if (!noun.traits.enterable || noun === actor || isWithin(world, noun, actor) || !roomOf(world, noun))
        return 'entering-not-enterable';
      return isShut(world, noun) ? 'entering-container-closed' : undefined;
    },
    act: ({ world, actor, noun }) => {
      moveThing(world, actor, noun);
      return noun.kind === 'supporter' ? 'entering-entered-on' : 'entering-entered';
    },
  },
  exiting: {
    parties: ({ world, actor }) => (holderOf(world, actor)?.kind === 'room' ? [] : [holderOf(world, actor)]),
    check: (attempt) => {
      const { world, actor, command } = attempt;
      const place = holderOf(world, actor);
      if (command.noun !== undefined && attempt.noun !== place)
        return attempt.noun.kind === 'supporter' ? 'exiting-not-on-that' : 'exiting-not-in-that';
      attempt.values = { place, container: place };
      return !place || place.kind === 'room'
        ? 'exiting-already-outside'
        : !holderOf(world, place)
          ? 'exiting-nowhere-to-go'
          : isShut(world, place)
            ? 'exiting-container-closed'
            : undefined;
    },
    act: ({ world, actor }) => (moveThing(world, actor, holderOf(world, holderOf(world, actor)!)), 'exiting-exited'),
  },
  climbing: {
    missing: 'climbing-no-target',
    check: ({ world, actor, noun }) => {
      if (!noun.traits.climbable && !(noun.kind === 'supporter' && noun.traits.enterable))
        return 'climbing-not-climbable';
      if (world.get(actor.id) === noun.id) return 'climbing-already-there';
      return (noun.kind !== 'supporter' && noun.kind !== 'container') ||
        isShut(world, noun) ||
        isWithin(world, noun, actor) ||
        !roomOf(world, noun)
        ? 'climbing-climb-nowhere'
        : undefined;
    },
    act: ({ world, actor, noun }) => (moveThing(world, actor, noun), 'climbing-climbed-onto'),
  },
  hiding: {
    missing: 'hiding-nothing-to-hide',
    check: ({ world, noun, command }) => {
      const spot = noun.traits['hiding-spot'];
      const position = (command.text ?? 'behind') as 'behind' | 'under' | 'on' | 'inside';
      return world.is(world.game.hiding)
        ? 'hiding-already-hidden'
        : !spot
          ? 'hiding-nothing-to-hide'
          : (spot.position ?? position) === position
            ? undefined
            : `hiding-cant-hide-there-${position}`;
    },
    act: ({ world, command }) => (
      world.set(world.game.hiding, 1),
      `hiding-${(command.text ?? 'behind') as 'behind'}` as const
    ),
  },
  revealing: {
    check: ({ world }) => (world.is(world.game.hiding) ? undefined : 'revealing-not-hidden'),
    act: ({ world }) => (world.set(world.game.hiding, 0), 'revealing-revealed'),
  },
} satisfies Record<string, Row>;
