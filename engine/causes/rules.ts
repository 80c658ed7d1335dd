import { STOCK_ACTIONS } from '../actions';
import type { StoryAction } from '../compiler/program/actions';
import type { Topic } from '../compiler/program/entity';
import type { ActionTrigger, Condition, Rule, Statement } from '../compiler/program/rules';
import { isRefusalStatement } from '../compiler/program/walk';
import { isTalk } from '../runtime/characters/address';
import { rulesOf } from '../runtime/load';
import type { Thing } from '../runtime/game';
import { causesOfBranch, type Guard, readRefusals } from './branches';
import type { Invariants } from './invariants';
import { type Context, contextFor, type PlayerTrigger, type StoryCause } from './cause';
import { needConfidence, needUnclaimed } from './characters/footprints';
import { readCondition } from './conditions';
import { anyValue, arrived, deflectedTo, present, soundPlayed, tried } from './facts';
import { needPresent, needValue, thingsOf } from './values';

/** The causes in rules, topics and the story's own actions. */

const TOPIC_ACTIONS = STOCK_ACTIONS.filter(({ usesTopics }) => usesTopics).map(({ name }) => name);

function asksForGift(condition: Condition | undefined, owner: Thing): boolean {
  if (condition?.kind === 'and') return condition.parts.every((part) => asksForGift(part, owner));
  return (
    (condition?.kind === 'has' || condition?.kind === 'holds') &&
    condition.thing.kind === 'entity' &&
    (condition.subject.kind === 'it' || (condition.subject.kind === 'entity' && condition.subject.entity === owner.id))
  );
}

/** `change it to glad when it has the cake`, and then only what follows from that state. */
function wantsOneGift(body: readonly Statement[], owner: Thing): boolean {
  const reached = new Set<string>();
  return body.every((statement) => {
    if (statement.kind === 'phrase') return true;
    if (statement.kind !== 'award' && statement.kind !== 'change' && statement.kind !== 'win') return false;
    const { when } = statement;
    const follows =
      when?.kind === 'is' && when.subject.kind === 'it' && when.value.kind === 'word' && reached.has(when.value.word);
    if (statement.kind === 'change') reached.add(statement.state);
    return follows || asksForGift(when, owner);
  });
}

function isSpentAtOnce({ body, once }: Rule): boolean {
  return body.every((statement) => {
    if (statement.kind === 'phrase' || isRefusalStatement(statement)) return true;
    return (once || statement.kind === 'award' || statement.kind === 'win') && !('when' in statement && statement.when);
  });
}

function playerTriggerOf(rule: Rule, owner: Thing, also: Condition | undefined): PlayerTrigger | undefined {
  const { trigger, body } = rule;
  if (trigger.kind !== 'action') return undefined;
  return {
    action: trigger.action,
    thing: trigger.actor?.kind === 'it' || trigger.role !== undefined ? undefined : owner,
    isSpentAtOnce: !also && !rule.while && isSpentAtOnce(rule),
    wantsOneGift: !rule.while && wantsOneGift(body, owner),
  };
}

function readActionTrigger(context: Context, { action, actor, second, role }: ActionTrigger): void {
  const { invariants, recorder, it } = context;
  const actors = actor ? thingsOf(context, actor) : invariants.players;
  needPresent(context, [...actors, ...(second ? thingsOf(context, second) : [])]);
  if (isTalk(action)) needUnclaimed(context, actor?.kind === 'it' || role ? invariants.people : it);
  for (const who of role ? [undefined] : actors) recorder.need(tried(action, who), 'either');
  if (it.some(({ kind }) => kind === 'room' || kind === 'region'))
    for (const who of actors) recorder.need(arrived(who), 'either');
}

function readTrigger(context: Context, { trigger }: Rule): void {
  const { recorder, it, polarity } = context;
  for (const owner of it) recorder.need(present(owner), trigger.kind === 'every-turn' ? polarity : 'allows');
  if (trigger.kind === 'action') readActionTrigger(context, trigger);
  if (trigger.kind === 'timer') needValue(context, { kind: 'timer', timer: trigger.timer });
  if (trigger.kind === 'hearing') recorder.need(soundPlayed(trigger.sound), 'either');
  if (trigger.kind !== 'moves') return;
  for (const who of thingsOf(context, trigger.who)) {
    needPresent(context, [who]);
    recorder.need(arrived(who), 'either');
  }
}

function causesOfRule(invariants: Invariants, rule: Rule, owner?: Thing, also?: Condition): StoryCause[] {
  const playerTrigger = owner && playerTriggerOf(rule, owner, also);
  const readGates: Guard = (context) => [also, rule.while].forEach((gate) => readCondition(context, gate));
  const causes = causesOfBranch(invariants, rule, {
    owner,
    playerTrigger,
    guard: (context) => {
      readGates(context);
      readTrigger(context, rule);
    },
  });
  if (!rule.body.some(isRefusalStatement)) return causes;
  const context = contextFor(invariants, owner);
  // A gate on a rule that refuses is one more reason to refuse.
  readGates({ ...context, polarity: 'forbids' });
  readRefusals(context, rule.body);
  for (const slot of invariants.slotsAt(rule.site, owner)) context.recorder.need(anyValue(slot), 'either');
  return [
    ...causes,
    { kind: 'refusal', rule: rule.site, site: rule.site, owner, playerTrigger, ...context.recorder.footprint },
  ];
}

function causesOfTopic(invariants: Invariants, topic: Topic, actions: readonly string[], owner?: Thing): StoryCause[] {
  const guard: Guard = (context) => {
    const about = topic.entity === undefined ? [] : thingsOf(context, { kind: 'entity', entity: topic.entity });
    needPresent(context, [...context.it, ...about]);
    for (const action of actions) context.recorder.need(tried(action), 'either');
    context.recorder.need(deflectedTo(topic.site), 'either');
    needUnclaimed(context, context.it);
    needConfidence(context, owner);
  };
  // Any of these actions raises it alike, and asking reads best.
  return causesOfBranch(invariants, topic, {
    owner,
    playerTrigger: { action: actions.at(-1) ?? '', thing: owner, topic },
    guard,
  });
}

function causesOfAction(
  invariants: Invariants,
  { name, site, refusals, body, topics = [], while: gate }: StoryAction,
): StoryCause[] {
  const playerTrigger = { action: name };
  const readGate: Guard = (context) => readCondition({ ...context, polarity: 'allows' }, gate);
  const guard: Guard = (context) => {
    readGate(context);
    context.recorder.need(tried(name), 'either');
  };
  const refusing = contextFor(invariants);
  readGate(refusing);
  readRefusals(refusing, refusals);
  return [
    ...causesOfBranch(invariants, { site, body: [...refusals, ...body] }, { playerTrigger, guard }),
    { kind: 'refusal', rule: site, site, playerTrigger, ...refusing.recorder.footprint },
    ...topics.flatMap((topic) => causesOfTopic(invariants, topic, [name])),
  ];
}

export function causesOfRules(invariants: Invariants): StoryCause[] {
  const { program, things } = invariants.game;
  return [
    ...things.flatMap((thing) => [
      ...rulesOf(program, thing.entity).flatMap(({ rule, also }) => causesOfRule(invariants, rule, thing, also)),
      ...thing.entity.topics.flatMap((topic) => causesOfTopic(invariants, topic, TOPIC_ACTIONS, thing)),
    ]),
    ...program.actions.flatMap((action) => causesOfAction(invariants, action)),
    ...program.rules.flatMap((rule) => causesOfRule(invariants, rule)),
  ];
}
