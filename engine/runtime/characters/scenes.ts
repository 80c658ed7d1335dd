import { ABSENCES } from '../../language/character-words';
import type { EntityId } from '../../compiler/program/ids';
import type { World } from '../game';
import { NOWHERE } from '../state/state';
import { wordIndex } from '../thing';
import { addWithin } from './mind';
import { ACTIVE, type BoundThread, PARKED, type Person } from './person';
import type { Stage } from './stage';

/** Who is talking with whom. A scene is kept on each of its modelled people, so the player needs no slots. */

/** A scene closes once it has been idle for this long. */
export const SCENE_LIFE = 4;
/** Counted down at the start of each tick. */
const GOAL_PAUSE = 5;

export function partnerOf(stage: Stage, world: World, id: EntityId): EntityId {
  const own = stage.personOf(id);
  if (own && id !== world.player) return world.get(own.partner);
  return stage.people.find(({ partner }) => world.get(partner) === id)?.thing.id ?? NOWHERE;
}

/** Both are free, or they share a scene already. */
export function mayTalk(stage: Stage, world: World, person: Person, other: EntityId): boolean {
  const partner = world.get(person.partner);
  return partner === other || (partner < 0 && partnerOf(stage, world, other) < 0);
}

function partiesOf(stage: Stage, world: World, person: Person): Person[] {
  const other = stage.personOf(world.get(person.partner));
  return other && other.thing.id !== world.player ? [person, other] : [person];
}

/** Says whether the two now share one. */
export function joinScene(stage: Stage, world: World, person: Person, other: EntityId): boolean {
  if (!mayTalk(stage, world, person, other)) return false;
  world.set(person.partner, other);
  if (other !== world.player) world.set(stage.personOf(other)?.partner ?? -1, person.thing.id);
  return true;
}

export function noteMove(stage: Stage, world: World, person: Person): void {
  for (const { idle } of partiesOf(stage, world, person)) world.set(idle, 0);
}

export function pauseGoals(world: World, { pause }: Person): void {
  world.set(pause, GOAL_PAUSE);
}

/** A move that also holds both parties from their goals. */
export function noteSpeech(stage: Stage, world: World, person: Person): void {
  noteMove(stage, world, person);
  for (const party of partiesOf(stage, world, person)) pauseGoals(world, party);
}

export function noteSubject(stage: Stage, world: World, person: Person, topic: string | undefined): void {
  if (topic === undefined || world.get(person.partner) < 0) return;
  for (const { subject, subjectChanged } of partiesOf(stage, world, person)) {
    if (subject < 0) continue;
    const word = wordIndex(world.game.words, topic);
    if (world.get(subject) >= 0 && world.get(subject) !== word) world.set(subjectChanged, 1);
    world.set(subject, word);
  }
}

export function activeThread(world: World, { rows }: Person): BoundThread | undefined {
  return rows.threads.find(({ status }) => world.get(status) === ACTIVE);
}

export function closeScene(stage: Stage, world: World, person: Person): void {
  if (world.get(person.partner) < 0) return;
  for (const party of partiesOf(stage, world, person)) {
    if (world.get(party.partner) === world.player) world.set(party.absence, 1);
    world.set(activeThread(world, party)?.status ?? -1, PARKED);
    for (const slot of [party.idle, party.question, party.subjectChanged]) world.set(slot, 0);
    for (const slot of [party.partner, party.subject]) world.set(slot, NOWHERE);
  }
}

/** Past this, an absence picks the same greeting however long it lasts. */
export function longestAbsence({ character }: Person): number {
  const last = ABSENCES.findLastIndex(({ word }) => character.greetings.some(({ absence }) => absence === word));
  return (ABSENCES[Math.min(last, ABSENCES.length - 2)]?.top ?? -1) + 2;
}

/** As the clock moves on, at the start of a tick. */
export function ageScene(world: World, person: Person, mostAbsence: number): void {
  if (world.get(person.partner) >= 0) addWithin(world, person.idle, 1, 0, SCENE_LIFE);
  if (world.is(person.absence)) addWithin(world, person.absence, 1, 0, mostAbsence);
  addWithin(world, person.pause, -1, 0, GOAL_PAUSE);
  world.set(person.subjectChanged, 0);
}
