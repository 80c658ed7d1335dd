import { PRESSURES, THREATS } from '../../language/character-words';
import type { CastStatement, CastTest, PhraseStatement } from '../../compiler/program/rules';
import { statementsIn } from '../../compiler/program/walk';
import { remembering } from '../../compiler/text/remembering';
import { type BoundCast, castOf } from '../../runtime/characters/cast';
import type { Person } from '../../runtime/characters/person';
import type { Thing } from '../../runtime/game';
import type { Slot } from '../../runtime/state/slots';
import type { Context } from '../cause';
import { anyValue, event, type Fact } from '../facts';
import { thingsOf } from '../values';
import { talkRowsOf } from './rows';

/** What the character layer's tests read and its statements write. Its arithmetic is not followed, only which slots it touches. */

export const questionAsked = ({ id }: Thing, key: string): Fact => event(`question ${id} ${key}`);
export const feelingSet = ({ id }: Thing, toward: number, feeling: string): Fact =>
  event(`feeling ${id} ${toward} ${feeling}`);

export function needAll({ recorder }: Context, slots: Iterable<Slot | undefined>): void {
  for (const slot of slots) if (slot !== undefined && slot >= 0) recorder.need(anyValue(slot), 'either');
}

export function makeAll({ recorder }: Context, slots: Iterable<Slot | undefined>): void {
  for (const slot of slots) if (slot !== undefined && slot >= 0) recorder.make(anyValue(slot));
}

/** Whatever decides who is talking with whom, and who answers. One scene can keep another from opening, so they go together. */
export const sceneSlotsOf: (cast: BoundCast) => readonly Slot[] = remembering(({ people }: BoundCast) =>
  people
    .flatMap(({ partner, idle, question, absence, questions, subject, subjectChanged, threads }) => [
      partner,
      idle,
      question,
      absence,
      questions,
      subject,
      subjectChanged,
      ...threads.flatMap(({ status, served }) => [status, served]),
    ])
    .filter((slot) => slot >= 0),
);

export const moodSlotsOf = ({ valence, arousal }: Person): Slot[] => [valence, arousal];

function peopleAmong({ invariants }: Context, things: readonly Thing[]): Person[] {
  const cast = castOf(invariants.game);
  return things.flatMap(({ id }) => cast?.personOf(id) ?? []);
}

export function needScenes(context: Context): void {
  const cast = castOf(context.invariants.game);
  if (cast) needAll(context, sceneSlotsOf(cast));
}

/** A question or a thread may take a command before a topic or a rule can. */
export function needUnclaimed(context: Context, listeners: readonly Thing[]): void {
  if (peopleAmong(context, listeners).some(({ question, threads }) => question >= 0 || threads.length > 0))
    needScenes(context);
}

function slotsRead(person: Person, test: CastTest): Iterable<Slot | undefined> {
  switch (test.kind) {
    case 'in-mood':
      if (THREATS.some(({ word }) => word === test.word)) return [person.threat];
      return PRESSURES.some(({ word }) => word === test.word) ? [person.pressure] : moodSlotsOf(person);
    case 'knows-topic':
    case 'recency':
      return [person.knowledge.get(test.topic)];
    case 'has-feeling':
      return [person.feelings.get(test.toward)];
    case 'discussed':
      return [person.discussed.get(test.topic)];
    case 'asked':
      return person.asked.values();
    case 'subject-changes':
      return [person.subjectChanged, person.partner];
    case 'concluded':
      return person.threads.flatMap(({ thread, status }) => (thread.key === test.thread ? status : []));
  }
}

export function readCastTest(context: Context, test: CastTest): void {
  const asked = 'subject' in test ? thingsOf(context, test.subject) : context.it;
  for (const person of peopleAmong(context, asked)) needAll(context, slotsRead(person, test));
}

export function noteCastStatement(context: Context, statement: CastStatement): void {
  const cast = castOf(context.invariants.game);
  for (const person of peopleAmong(context, context.it)) {
    if (statement.kind === 'change-mood') makeAll(context, moodSlotsOf(person));
    if (statement.kind === 'change-feeling') {
      makeAll(context, [person.feelings.get(statement.toward)]);
      context.recorder.make(feelingSet(person.thing, statement.toward, statement.feeling));
    }
    if (statement.kind === 'then-asks') context.recorder.make(questionAsked(person.thing, statement.exchange));
    if (statement.kind === 'leave') context.recorder.make(event(`leaving ${person.thing.id}`));
    if (!cast || (statement.kind !== 'then-asks' && statement.kind !== 'leave')) continue;
    needScenes(context);
    makeAll(context, sceneSlotsOf(cast));
  }
}

/** The lines that may be said unasked, and are then a move of their scene. */
const unaskedLinesOf = remembering(({ game }: BoundCast) => {
  const rows = talkRowsOf(game.program).filter(({ kind }) => kind === 'thread' || kind === 'initiative');
  return new Set(statementsIn(rows.flatMap(({ row }) => row.body)));
});

/** Any line can keep a later one from being said, and so bears on all that its speaker remembers. */
export function noteLine(context: Context, line: PhraseStatement): void {
  const cast = castOf(context.invariants.game);
  if (!cast || !line.line) return;
  for (const { discussed, pins, pressure, pause } of peopleAmong(context, context.it)) {
    makeAll(context, [...discussed.values(), ...pins.values(), pressure]);
    if (pins.size > 0) needAll(context, [...pins.values(), pressure]);
    if (unaskedLinesOf(cast).has(line)) makeAll(context, [...sceneSlotsOf(cast), pause]);
  }
}

/** What is weighed before a confidence is told. */
export function needConfidence(context: Context, owner: Thing | undefined): void {
  for (const person of peopleAmong(context, owner ? [owner] : []))
    if (person.character.knowledge.some(({ isConfided }) => isConfided))
      needAll(context, [
        ...moodSlotsOf(person),
        person.threat,
        person.feelings.get(context.invariants.game.program.player),
        person.thing.state,
      ]);
}
