import { OPPOSITES } from '../language/words';
import type { Command } from './command';
import { describeSurroundings } from './narration/describe';
import { sayMessage, sayOwn, sayPhrase } from './narration/phrases';
import { endStory } from './rules/changes';
import { frameFor } from './rules/frame';
import { react } from './rules/rules';
import { here, holderOf, moveThing, roomOf } from './scope';
import type { BoundBarrier, Thing, Way, World } from './game';

/** The way that a command names. One whose `while` is false keeps its barriers, and leads nowhere. */
export function wayOf(world: World, actor: Thing, { direction, passage }: Command): Way | undefined {
  if (direction === undefined && passage === undefined) return undefined;
  const room = roomOf(world, actor);
  const way = passage === undefined ? direction && room?.ways.get(direction) : room?.passages[passage];
  if (way?.exists && !way.exists(world, frameFor(world, room))) return { barriers: way.barriers };
  return room && way?.isOutside ? { ...way, to: world.game.transport?.outsideOf(world, room) } : way;
}

export function barrierOn(world: World, actor: Thing, way: Way | undefined): BoundBarrier | undefined {
  if (!way || way.barriers.length === 0) return undefined;
  const frame = frameFor(world, roomOf(world, actor));
  return way.barriers.find(({ applies }) => applies(world, frame));
}

export function meetBarrier(world: World, room: Thing, actor: Thing, { deadly, phrase, site }: BoundBarrier): void {
  const frame = frameFor(world, room, actor);
  if (world.narrator.explains) world.tell({ kind: 'why', site, entity: room.id, outcome: 'refused' });
  if (actor.id !== world.player) return;
  world.onRefuse?.(site, site);
  if (deadly) endStory(world, 'death', site, phrase, frame);
  else sayPhrase(world, phrase, frame, 'refusal', site);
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
  noticeMove(world, who);
}

/** Runs the rules for when someone or something moves. */
export function noticeMove(world: World, who: Thing): void {
  if (world.game.watchers.length > 0)
    world.game.hooks.notify(
      world,
      (rule) => rule.trigger.kind === 'moves' && rule.actor?.(world, frameFor(world, rule.owner)) === who,
    );
}

/** Tells the player of someone else's walk, in their own phrase if they have one. */
function sayWalk(world: World, walker: Thing, from: Thing, to: Thing): void {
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

/** Moves someone to the next room, and tells the player of it if it is `announced`. Gives the room left. */
export function walk(world: World, walker: Thing, to: Thing, announced: boolean): Thing | undefined {
  const from = holderOf(world, walker);
  moveThing(world, walker, to);
  if (from && announced && walker.id !== world.player && world.speaks) sayWalk(world, walker, from, to);
  return from;
}
