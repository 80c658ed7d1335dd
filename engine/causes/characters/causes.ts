import { asking } from '../../actions/asking';
import { attacking } from '../../actions/attacking';
import { taking } from '../../actions/taking';
import { talking } from '../../actions/talking';
import { telling } from '../../actions/telling';
import type { Site } from '../../compiler/program/ids';
import { type BoundCast, castOf } from '../../runtime/characters/cast';
import { REACTIONS } from '../../runtime/characters/observing';
import type { Person } from '../../runtime/characters/person';
import type { Thing } from '../../runtime/game';
import { causesOfBranch, type Guard } from '../branches';
import { type Context, contextFor, type PlayerTrigger, type StoryCause } from '../cause';
import { readCondition } from '../conditions';
import { event } from '../facts';
import type { Invariants } from '../invariants';
import { needPresent } from '../values';
import { makeAll, moodSlotsOf, needAll, needConfidence, needScenes, sceneSlotsOf } from './footprints';
import { noteGoalStep } from './goals';
import { subjectsOf, type TalkRow, talkRowsOf } from './rows';

/** The causes in the character layer. */

function clock(
  invariants: Invariants,
  site: Site,
  owner: Thing | undefined,
  note: Guard,
  playerTrigger?: PlayerTrigger,
): StoryCause {
  const context = contextFor(invariants, owner);
  note(context);
  return { kind: 'clock', rule: site, site, owner, playerTrigger, ...context.recorder.footprint };
}

function triggerOf({ kind, topic, occasion }: TalkRow, thing: Thing): PlayerTrigger {
  if (occasion === 'on harm') return { action: attacking.name, thing };
  if (occasion === 'on steal') return { action: taking.name };
  if (!topic) return { action: talking.name, thing };
  return { action: kind === 'answer' ? telling.name : asking.name, thing, topic };
}

function causesOfRow(invariants: Invariants, talkRow: TalkRow): StoryCause[] {
  const { person, row, when, topic, occasion } = talkRow;
  const owner = invariants.declared.thing(person);
  const guard: Guard = (context) => {
    needPresent(context, [owner, invariants.game.things[topic?.entity ?? -1] ?? []].flat());
    needScenes(context);
    readCondition(context, when);
    if (occasion === 'on leaving') context.recorder.need(event(`leaving ${person}`), 'either');
  };
  // The trigger is the surest way to a row. Any but an answer can also come by another command, or unasked.
  const triggers = [triggerOf(talkRow, owner), ...(talkRow.kind === 'answer' ? [] : [undefined])];
  return triggers.flatMap((playerTrigger) => causesOfBranch(invariants, row, { owner, playerTrigger, guard }));
}

/** Each thing that the player can say is a move of a scene, whatever answers it. */
function causesOfAddress(invariants: Invariants, cast: BoundCast, person: Person): StoryCause[] {
  const { thing, character } = person;
  const note: Guard = (context) => {
    needPresent(context, [thing]);
    needScenes(context);
    makeAll(context, [...sceneSlotsOf(cast), person.pause, ...person.asked.values()]);
  };
  const triggers: PlayerTrigger[] = [
    { action: talking.name, thing },
    { action: asking.name, thing },
    ...subjectsOf(invariants.game.program, thing.id).map((topic) => ({
      action: 'isAnswer' in topic ? telling.name : asking.name,
      thing,
      topic,
    })),
  ];
  const betrayal = cast.topicOfDeed(thing, 'betrays a confidence');
  const weighs: Guard = (context) => {
    note(context);
    needConfidence(context, thing);
    needPresent(
      context,
      cast.people.map((other) => other.thing),
    );
    makeAll(context, [person.pressure, ...cast.people.map(({ knowledge }) => knowledge.get(betrayal))]);
  };
  const hasConfidences = character.knowledge.some(({ isConfided }) => isConfided);
  return triggers.map((trigger) => clock(invariants, character.site, thing, hasConfidences ? weighs : note, trigger));
}

/** What a person makes of what the player does in front of them, and how that fades. */
function causesOfMind(invariants: Invariants, cast: BoundCast, person: Person): StoryCause[] {
  const { thing, character, knowledge, threat, feelings } = person;
  const player = invariants.declared.thing(invariants.game.program.player);
  const changing = (slots: readonly (number | undefined)[], trigger?: PlayerTrigger): StoryCause =>
    clock(
      invariants,
      character.site,
      thing,
      (context) => {
        if (trigger) needPresent(context, [thing]);
        makeAll(context, slots);
      },
      trigger,
    );
  const offences = new Map([
    [attacking.name, cast.topicOfDeed(player, 'harms')],
    [taking.name, cast.topicOfDeed(player, 'steals')],
  ] as [string, string][]);
  const reactions = [...REACTIONS].flatMap(([action, reaction]) => {
    const slots = [
      ...(reaction.mood ? moodSlotsOf(person) : []),
      ...(reaction.feeling ? invariants.players.map(({ id }) => feelings.get(id)) : []),
      reaction.threat ? threat : undefined,
      knowledge.get(offences.get(action) ?? ''),
    ];
    // They react whoever the target is, and to an attack that cannot succeed. The second names one, for a search to try.
    const anywhere = action === attacking.name ? undefined : { action };
    return [changing(slots, anywhere), ...(action === taking.name ? [] : [changing(slots, { action, thing })])];
  });
  const overhearing = changing([...knowledge.values()], { action: telling.name });
  const tellings = [...knowledge].map(([spelling, slot]) =>
    changing([slot], { action: telling.name, thing, topic: { site: character.site, spellings: [spelling], body: [] } }),
  );
  const ageing = [...cast.aged].map((topic) => changing([knowledge.get(topic)]));
  return [...reactions, overhearing, ...tellings, ...ageing, changing(moodSlotsOf(person)), changing([person.pause])];
}

function causesOfGoals(invariants: Invariants, cast: BoundCast, person: Person): StoryCause[] {
  const goals = cast.goals.get(person) ?? [];
  const slots = goals.flatMap(({ step, held }) => [step, held]);
  return goals.flatMap(({ goal, step, held }) => {
    const begins: Guard = (context) => {
      needAll(context, [...slots, person.pause]);
      readCondition(context, goal.when);
      makeAll(context, [step, held]);
    };
    const steps = goal.steps.map((one) =>
      clock(invariants, one.site, person.thing, (context) => {
        begins(context);
        noteGoalStep(context, person.thing, one);
        if (goal.discharges) makeAll(context, [person.pressure]);
        if (one.kind === 'goal-say' || one.kind === 'goal-move' || one.kind === 'goal-seek') noteScenes(context, cast);
      }),
    );
    return [clock(invariants, goal.site, person.thing, begins), ...steps];
  });
}

function noteScenes(context: Context, cast: BoundCast): void {
  makeAll(context, [...sceneSlotsOf(cast), ...cast.people.map(({ pause }) => pause)]);
}

function causesOfGossip(invariants: Invariants, cast: BoundCast): StoryCause[] {
  return cast.grapevines.flatMap(({ speaker, listener, rumours }) => {
    const { site, audience } = speaker.character.spreading ?? { site: cast.cast.site };
    const regard =
      audience === 'allied'
        ? [...speaker.feelings.values(), ...listener.feelings.values()]
        : [speaker.feelings.get(listener.thing.id)];
    return rumours.map(({ topic, told }) =>
      clock(invariants, site, speaker.thing, (context) => {
        needPresent(context, [speaker.thing, listener.thing]);
        needAll(context, [told, speaker.knowledge.get(topic), ...(audience === 'anyone' ? [] : regard)]);
        makeAll(context, [told, listener.knowledge.get(topic)]);
        noteScenes(context, cast);
      }),
    );
  });
}

/** Scenes age, and people carry their threads on and speak up. */
function causeOfScenes(invariants: Invariants, cast: BoundCast): StoryCause {
  return clock(invariants, cast.cast.site, undefined, (context) => {
    needPresent(
      context,
      cast.people.map(({ thing }) => thing),
    );
    needScenes(context);
    for (const { person, when, thread } of talkRowsOf(invariants.game.program))
      for (const gate of [when, thread?.opensWhen])
        readCondition({ ...context, it: [invariants.declared.thing(person)] }, gate);
    noteScenes(context, cast);
    makeAll(
      context,
      cast.people.flatMap(({ discussed, threads }) => (threads.length > 0 ? [...discussed.values()] : [])),
    );
  });
}

export function causesOfTalkRows(invariants: Invariants): StoryCause[] {
  return talkRowsOf(invariants.game.program).flatMap((row) => causesOfRow(invariants, row));
}

export function causesOfCast(invariants: Invariants): StoryCause[] {
  const cast = castOf(invariants.game);
  if (!cast) return [];
  return [
    ...causesOfTalkRows(invariants),
    ...cast.people.flatMap((person) => [
      ...causesOfAddress(invariants, cast, person),
      ...causesOfMind(invariants, cast, person),
      ...causesOfGoals(invariants, cast, person),
    ]),
    ...causesOfGossip(invariants, cast),
    causeOfScenes(invariants, cast),
  ];
}
