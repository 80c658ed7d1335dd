import { MAX_NUMBER } from '../../language/limits';
import { byId, type Site } from '../../compiler/program/ids';
import type { EndingKind } from '../events';
import {
  type CounterSlot,
  ENDINGS,
  type Frame,
  type StateOwner,
  type LazyEvent,
  type Thing,
  type World,
} from '../game';
import { phraseEvent, sayOwn } from '../narration/phrases';
import { here, isWithin, moveThing, playerOf, roomOf } from '../scope';
import { FLAG_WORDS } from './conditions';

/** What statements do to the world, with the guards that only play can apply. */

export function changeState(world: World, holder: StateOwner, state: string, site: Site): void {
  const thing = holder === world.game.story ? undefined : (holder as Thing);
  const who = thing ? `“${thing.name}”` : 'The story';
  const to = holder.states.indexOf(state);
  if (to < 0) {
    const flag = state === 'lit' ? (['burning', 1] as const) : FLAG_WORDS.get(state);
    return thing && flag && thing[flag[0]] >= 0
      ? world.set(thing[flag[0]], flag[1])
      : world.fault('unknown-state', site, `${who} has no state “${state}”.`);
  }
  const from = byId(holder.states, world.get(holder.state));
  if (from === state) return;
  const line = thing ? thing.entity.states.find(({ names }) => names.includes(state)) : world.game.program.states;
  if (line && !line.reversible && line.names.indexOf(from) > line.names.indexOf(state))
    return world.fault(
      'state-reversed',
      site,
      `${who} cannot go back from “${from}” to “${state}”: its states only go forwards.`,
    );
  world.set(holder.state, to);
  if (world.speaks) world.tell({ kind: 'state', site, entity: thing?.id, from, to: state });
}

export function setCounter(world: World, { slot, min, max }: CounterSlot, value: number): void {
  world.set(slot, Math.max(min, -MAX_NUMBER, Math.min(max, MAX_NUMBER, value)));
}

/** `to` is nothing for out of play. */
export function relocate(
  world: World,
  thing: Thing,
  destination: Thing | undefined,
  site: Site,
  removed = false,
): void {
  const { game } = world;
  const to = destination?.kind === 'region' ? game.landings.get(destination)?.(world) : destination;
  const isPlayer = thing === playerOf(world);
  const isImpossible =
    thing.kind === 'room' ||
    thing.kind === 'region' ||
    (to ? to === thing || isWithin(world, to, thing) : destination !== undefined) ||
    ((isPlayer || isWithin(world, playerOf(world), thing)) && !(to && roomOf(world, to)));
  if (isImpossible)
    return world.fault(
      'impossible-move',
      site,
      `“${thing.name}” cannot be moved ${destination ? `to “${destination.name}”` : 'out of play'}.`,
    );
  const from = roomOf(world, thing);
  moveThing(world, thing, to, site);
  const room = roomOf(world, thing);
  if (room === from) return;
  if (!isPlayer && world.speaks && from === here(world)) sayOwn(world, thing, removed ? 'disappeared' : 'exited');
  if (!isPlayer && world.speaks && room === here(world)) sayOwn(world, thing, 'entered');
  if (room && thing.kind === 'person' && game.program.conventions.movingPlayerArrives)
    game.hooks.arrive(world, thing, from, room);
  else if (room && isPlayer && game.program.arcs.length > 0) world.set(room.visited, 1);
}

export function award(world: World, score: number, site: Site, rule: Site | undefined): void {
  const { game } = world;
  const granted = !world.is(byId(game.earned, score));
  if (granted) {
    world.set(byId(game.earned, score), 1);
    world.set(game.score, world.get(game.score) + byId(game.program.scores, score).worth);
  }
  if (world.speaks) world.tell({ kind: 'award', site, rule, score, granted, total: world.get(game.score) });
}

/** The first ending of a turn stands. Its text waits until the turn has finished. */
export function endStory(
  world: World,
  ending: EndingKind,
  site: Site,
  phrase: string | undefined,
  frame: Frame,
  text?: LazyEvent,
): void {
  if (world.is(world.game.ending)) return;
  world.set(world.game.ending, ENDINGS.indexOf(ending) + 1);
  world.set(world.game.endingSite, site);
  if (!world.speaks) return;
  world.tell({ kind: 'ending', site, ending, phrase });
  world.closing = phrase === undefined ? text : phraseEvent(world, phrase, frame, 'ending', site);
}
