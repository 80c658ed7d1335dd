import type { EntityId } from '../../compiler/program/ids';
import {
  bandOf,
  MOOD_FADING,
  type MoodPoint,
  nearestMood,
  PRESSURE_UNIT,
  PRESSURES,
  RECENCIES,
} from '../../language/character-words';
import type { World } from '../game';
import type { Slot } from '../state/slots';
import { MOOD_SCALE, type Person } from './person';
import type { Stage } from './stage';

/** Moods, feelings, knowledge and conscience. */

const CLOSED_GAP = 0.02 * MOOD_SCALE;
const PRESSURE_OF_A_LIE = 15 * PRESSURE_UNIT;
const MOST_PRESSURE = 100 * PRESSURE_UNIT;
/** What a knowledge slot holds once its topic is stale. */
const STALE = RECENCIES[1].top + 2;

export function addWithin(world: World, slot: Slot | undefined, amount: number, least: number, most: number): void {
  if (slot !== undefined && slot >= 0) world.set(slot, Math.max(least, Math.min(most, world.get(slot) + amount)));
}

export function moodOf({ moods }: Stage, world: Pick<World, 'get'>, { valence, arousal }: Person): string {
  return nearestMood(moods, { valence: world.get(valence), arousal: world.get(arousal) });
}

export function shiftMood(world: World, person: Person, { valence, arousal }: MoodPoint): void {
  addWithin(world, person.valence, Math.round(valence * MOOD_SCALE), -MOOD_SCALE, MOOD_SCALE);
  addWithin(world, person.arousal, Math.round(arousal * MOOD_SCALE), 0, MOOD_SCALE);
}

function fadeAxis(world: World, slot: Slot, home: number): void {
  const gap = world.get(slot) - home;
  if (gap !== 0) world.set(slot, Math.abs(gap) <= CLOSED_GAP ? home : home + Math.round(gap * MOOD_FADING));
}

export function fadeMood(world: World, { valence, arousal, home }: Person): void {
  fadeAxis(world, valence, home.valence);
  fadeAxis(world, arousal, home.arousal);
}

export function feelingOf(world: World, { feelings }: Person, toward: EntityId): number {
  const slot = feelings.get(toward);
  return slot === undefined ? 0 : world.get(slot);
}

export const knows = (world: World, { knowledge }: Person, topic: string): boolean =>
  world.is(knowledge.get(topic) ?? -1);

/** `age` is 1 within a tick, where the clock has moved on from the turn that a topic is stamped with. Says whether it was new. */
export function learn({ aged }: Stage, world: World, person: Person, topic: string, age: 0 | 1): boolean {
  if (knows(world, person, topic)) return false;
  world.set(person.knowledge.get(topic) ?? -1, aged.has(topic) ? age + 1 : 1);
  return true;
}

export function ageKnowledge({ aged }: Stage, world: World, person: Person): void {
  for (const topic of aged) if (knows(world, person, topic)) addWithin(world, person.knowledge.get(topic), 1, 0, STALE);
}

export function recencyOf(world: World, person: Person, topic: string): string | undefined {
  return knows(world, person, topic) ? bandOf(RECENCIES, world.get(person.knowledge.get(topic) ?? -1) - 1) : undefined;
}

export const isBreaking = (world: World, { pressure }: Person): boolean =>
  bandOf(PRESSURES, world.get(pressure)) === 'breaking';

/** As for a lie, or a duty that has lost. */
export function burden(world: World, { pressure, character: { personality } }: Person): void {
  const share = (personality.includes('remorseful') ? 2 : 1) / (personality.includes('untroubled') ? PRESSURE_UNIT : 1);
  addWithin(world, pressure, PRESSURE_OF_A_LIE * share, 0, MOST_PRESSURE);
}
