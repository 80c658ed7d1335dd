import type { Command } from '../command';
import type { BoundBranch, World } from '../game';
import { frameFor } from '../rules/frame';
import { findTopic } from '../rules/topics';
import { reply, speakRow } from './lines';
import { ACTIVE, type BoundThread, CONCLUDED, PARKED, type Person, UNOPENED } from './person';
import { activeThread, joinScene, mayTalk, noteSubject } from './scenes';
import type { Stage } from './stage';

/** What a person tells in beats. */

export function canAdvance(world: World, { thing }: Person, { beats, served }: BoundThread): boolean {
  return beats[world.get(served)]?.isReady(world, frameFor(world, thing)) ?? true;
}

export function noteDiscussed(world: World, { discussed }: Person, keys: readonly string[]): void {
  for (const key of keys) world.set(discussed.get(key) ?? -1, 1);
}

/** Moves a thread on, and gives the row that is now due. */
function advance(stage: Stage, world: World, person: Person, thread: BoundThread): BoundBranch {
  const [beat, keys] = [thread.beats[world.get(thread.served)], stage.keysOf(thread)];
  noteSubject(stage, world, person, keys[0]);
  world.set(thread.status, beat ? ACTIVE : CONCLUDED);
  if (beat) world.set(thread.served, world.get(thread.served) + 1);
  else noteDiscussed(world, person, keys);
  return beat ?? thread.conclusion;
}

const lastBeat = (world: World, { beats, served }: BoundThread): BoundBranch | undefined =>
  beats[world.get(served) - 1];

function prompt(stage: Stage, world: World, person: Person, thread: BoundThread): BoundBranch | undefined {
  if (!canAdvance(world, person, thread)) return lastBeat(world, thread);
  stage.notes.prompted.push(person);
  return advance(stage, world, person, thread);
}

const isAbout = (thread: BoundThread, command: Command): boolean => findTopic([thread], command) !== undefined;

/** The row with which an active thread meets another topic, if it does. */
function resist(world: World, person: Person, thread: BoundThread, command: Command): BoundBranch | undefined {
  const { strength } = thread.thread;
  if (strength === 'blocking') return thread.refusing ?? lastBeat(world, thread);
  const hasRival =
    findTopic(person.thing.topics, command) !== undefined ||
    person.rows.threads.some((other) => isAbout(other, command) && world.get(other.status) !== CONCLUDED);
  if (strength === 'passive' || !thread.parting || !hasRival) return undefined;
  world.set(thread.status, PARKED);
  return thread.parting;
}

function rowFor(
  stage: Stage,
  world: World,
  person: Person,
  command: Command,
  hasTopic: boolean,
): BoundBranch | undefined {
  const active = activeThread(world, person);
  if (!hasTopic) return active && canAdvance(world, person, active) ? prompt(stage, world, person, active) : undefined;
  if (active)
    return isAbout(active, command) ? prompt(stage, world, person, active) : resist(world, person, active, command);
  const thread = person.rows.threads.find((one) => {
    const status = world.get(one.status);
    return isAbout(one, command) && (status === PARKED || (status === UNOPENED && canAdvance(world, person, one)));
  });
  if (!thread) return undefined;
  const resuming = world.get(thread.status) === PARKED ? thread.resuming : undefined;
  world.set(thread.status, ACTIVE);
  if (resuming) stage.notes.prompted.push(person);
  return resuming ?? prompt(stage, world, person, thread);
}

/** Says whether a thread took the command. The two share a scene, in which no question is open. */
export function answerByThread(
  stage: Stage,
  world: World,
  person: Person,
  command: Command,
  hasTopic: boolean,
): boolean {
  const row = rowFor(stage, world, person, command, hasTopic);
  if (row) reply(stage, world, person, row);
  return row !== undefined;
}

/** In a tick that finds the person beside the player. */
export function carryOnThread(stage: Stage, world: World, person: Person): void {
  if (world.is(person.question) || !mayTalk(stage, world, person, world.player)) return;
  const active = activeThread(world, person);
  if (active && stage.notes.prompted.includes(person)) return;
  const thread =
    active ??
    person.rows.threads.find(
      ({ opens, status }) => world.get(status) !== CONCLUDED && opens?.(world, frameFor(world, person.thing)),
    );
  const resuming = thread && world.get(thread.status) === PARKED ? thread.resuming : undefined;
  if (!thread || (!resuming && !canAdvance(world, person, thread))) return;
  joinScene(stage, world, person, world.player);
  world.set(thread.status, ACTIVE);
  speakRow(stage, world, person, resuming ?? advance(stage, world, person, thread));
}
