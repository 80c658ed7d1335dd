import { RECENCIES, TOPIC_WORDS } from '../../../language/character-words';
import type { EntityId, Site } from '../../program/ids';
import type { Condition } from '../../program/rules';
import { closestWith, type ValidNode } from '../../syntax/tree';
import { foldTopic } from '../../text/names';
import type { Analysis } from '../analysis';
import { resolveOwn } from './references';

/** `the alibi is fresh` asks about a topic of conversation, unless some thing has that state. */
export function asksAboutTopic(analysis: Analysis, { holes: { value } }: ValidNode<'is'>): boolean {
  return TOPIC_WORDS.includes(value.text) && analysis.named('state', value.text).length === 0;
}

export function lowerTopicTest(analysis: Analysis, node: ValidNode<'is'>, site: Site): Condition | undefined {
  const { subject, value } = node.holes;
  const age = RECENCIES.find(({ word }) => word === value.text)?.word;
  if (age) return { kind: 'recency', site, topic: foldTopic(subject.text), age };
  if (!closestWith(node, 'conversation')) return warnOutsideRows(analysis, node);
  const thread = resolveOwn('thread', analysis, subject, node);
  return thread === undefined ? undefined : { kind: 'concluded', site, thread };
}

export function warnOutsideRows(analysis: Analysis, { head }: ValidNode): undefined {
  return analysis.warn(
    'test-misplaced',
    'This never holds here: only a topic, greeting, answer or thread can ask it. Have that row change a state, and test the state.',
    head,
  );
}

/** Whether a condition can only hold while its owner's conscience is breaking. */
export function requiresBreaking(condition: Condition | undefined, owner: EntityId): boolean {
  if (condition?.kind === 'and') return condition.parts.some((part) => requiresBreaking(part, owner));
  if (condition?.kind !== 'in-mood' || condition.word !== 'breaking') return false;
  const { subject } = condition;
  return subject.kind === 'it' || (subject.kind === 'entity' && subject.entity === owner);
}
