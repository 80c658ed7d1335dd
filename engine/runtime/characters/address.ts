import { findStockAction } from '../../actions';
import { asking } from '../../actions/asking';
import { talking } from '../../actions/talking';
import { saysFirstOnly } from '../../compiler/program/cast';
import { byId } from '../../compiler/program/ids';
import { ABSENCES, bandOf, REPETITIONS } from '../../language/character-words';
import type { Command } from '../command';
import type { BoundBranch, BoundTopic, World } from '../game';
import { sayMessage } from '../narration/phrases';
import { frameFor } from '../rules/frame';
import { findTopic } from '../rules/topics';
import { tellsConfidence } from './confidences';
import { deliver, reply } from './lines';
import { addWithin, learn } from './mind';
import { type BoundAnswer, PARKED, type Person } from './person';
import { suggestTopics } from './prompts';
import { activeThread, closeScene, joinScene, noteMove, noteSubject, pauseGoals } from './scenes';
import type { Stage, Told } from './stage';
import { answerByThread, noteDiscussed } from './threads';

/** Who answers when the player talks to, asks or tells a modelled person. */

const MOST_ASKED = REPETITIONS.length;

export const isTalk = (action: string): boolean =>
  action === talking.name || findStockAction(action)?.usesTopics === true;

/** Those of the open question that can be given now. */
export function offeredAnswers(world: World, { question, rows, thing }: Person): BoundAnswer[] {
  const answers = world.is(question) ? rows.exchanges[world.get(question) - 1]?.answers : undefined;
  return answers?.filter(({ isOffered }) => isOffered(world, frameFor(world, thing))) ?? [];
}

function greetingFor(world: World, { rows: { greetings }, absence, questions }: Person): BoundBranch | undefined {
  const find = (occasion: string, away?: string): BoundBranch | undefined =>
    greetings.find(({ greeting }) => greeting.occasion === occasion && greeting.absence === away);
  if (!world.is(absence)) return find('first time');
  return (
    find('on return', bandOf(ABSENCES, world.get(absence) - 1)) ??
    (world.is(questions) ? find(`asked ${bandOf(REPETITIONS, world.get(questions))}`) : undefined) ??
    find('on return')
  );
}

function countQuestion(stage: Stage, world: World, person: Person, { action }: Command, row?: BoundTopic): void {
  if (action !== asking.name) return;
  addWithin(world, person.questions, 1, 0, MOST_ASKED);
  addWithin(world, row && person.asked.get(stage.keysOf(row)[0] ?? ''), 1, 0, MOST_ASKED);
}

function takeAnswer(stage: Stage, world: World, person: Person, answer: BoundAnswer): void {
  const keys = stage.keysOf(answer);
  noteSubject(stage, world, person, keys[0]);
  world.set(person.question, 0);
  const spoken = world.spoken;
  if (reply(stage, world, person, answer)) noteDiscussed(world, person, keys);
  if (world.spoken > spoken) return;
  // The stock reply to a topic would sound as if the answer had done nothing.
  world.spoken++;
  sayMessage(world, 'talk-answered', { target: person.thing });
}

/** Gives what the thread says as it is set aside, which prints after the answer. */
function parkThread(stage: Stage, world: World, speaker: Person): Told {
  const [thread, held]: [ReturnType<typeof activeThread>, Told] = [activeThread(world, speaker), []];
  if (thread?.parting)
    deliver(stage, world, thread.parting, { speaker, saysFirstOnly: false, isToPlayer: false, held });
  world.set(thread?.status ?? -1, PARKED);
  return held;
}

/** Puts a touch of their manner before what `speak` says, if it says a line. */
function inManner<T>(world: World, { rows, thing }: Person, speak: () => T): T {
  const row = world.speaks ? rows.manner.find(({ holds }) => holds(world, frameFor(world, thing))) : undefined;
  const from = world.out.length;
  const said = speak();
  if (!row || !said) return said;
  const line = world.out.splice(from);
  row.say(world);
  world.retell(line);
  return said;
}

function answerTopic(
  stage: Stage,
  world: World,
  speaker: Person,
  command: Command,
  row: BoundTopic,
  hadScene: boolean,
): void {
  const keys = stage.keysOf(row);
  const isConfided = speaker.character.knowledge.some((known) => known.isConfided && keys.includes(known.topic));
  if (isConfided && !tellsConfidence(world, speaker)) return;
  if (hadScene) noteSubject(stage, world, speaker, keys[0]);
  countQuestion(stage, world, speaker, command, row);
  const spoken = world.spoken;
  const parting = parkThread(stage, world, speaker);
  world.spoken = spoken;
  const { topics } = speaker.thing.entity;
  const written = byId(topics, speaker.thing.topics.indexOf(row));
  const said = inManner(world, speaker, () =>
    deliver(stage, world, row, { speaker, saysFirstOnly: saysFirstOnly(written, topics), isToPlayer: true }),
  );
  world.retell(parting);
  if (!said) return;
  noteDiscussed(world, speaker, keys);
  if (said.line === 'discharges') world.set(speaker.pressure, 0);
  const betrayal = stage.topicOfDeed(speaker.thing, 'betrays a confidence');
  for (const witness of isConfided ? stage.beside(world, speaker.thing.id) : [])
    learn(stage, world, witness, betrayal, 0);
}

/** `runRules` runs the action's own `on` rules. Says whether they were asked, and so whether its `after` rules are. */
export function address(stage: Stage, world: World, person: Person, command: Command, runRules: () => void): boolean {
  const hadScene = world.get(person.partner) === world.player;
  const wasFree = world.get(person.partner) < 0;
  if (!hadScene) closeScene(stage, world, person);
  const hasScene = joinScene(stage, world, person, world.player);
  if (hasScene) noteMove(stage, world, person);
  const hasTopic = command.action !== talking.name;
  const row = hasTopic ? findTopic(person.thing.topics, command) : undefined;
  const answer = hasTopic ? findTopic(offeredAnswers(world, person), command) : undefined;
  const spoken = world.spoken;
  if (hasTopic && person.thing.topics.length > 0) pauseGoals(world, person);
  if (answer) {
    countQuestion(stage, world, person, command, answer);
    takeAnswer(stage, world, person, answer);
  } else if (
    hasScene &&
    (hadScene || wasFree) &&
    !world.is(person.question) &&
    answerByThread(stage, world, person, command, hasTopic)
  ) {
    if (hasTopic) countQuestion(stage, world, person, command, row);
  } else if (row) answerTopic(stage, world, person, command, row, hadScene);
  else {
    if (hasTopic) countQuestion(stage, world, person, command);
    runRules();
    const greeting = hadScene ? undefined : greetingFor(world, person);
    if (greeting) {
      inManner(world, person, () => reply(stage, world, person, greeting, world.spoken > spoken));
      pauseGoals(world, person);
    }
    if (!hasTopic && world.spoken === spoken) suggestTopics(stage, world, person);
    return true;
  }
  pauseGoals(world, person);
  return false;
}
