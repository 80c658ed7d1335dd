import type { Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf } from '../../compiler/analysis/starting-places';
import type { Topic } from '../../compiler/program/entity';
import type { NodeSpec } from '../../compiler/syntax/print';
import { hasRole, type Node } from '../../compiler/syntax/tree';
import { keyFrom, toKey } from '../../compiler/text/names';
import { isOneOf, STATE_ADJECTIVES } from '../../language/words';
import { type Draft, refuse } from '../drafting';
import { addLine } from '../gestures/add-line';
import { setList } from '../gestures/set-list';
import { performNow } from '../gestures/together';
import { freeName } from '../names';
import { AFTER_AN_ENDING } from '../refusals';
import { actionCalled, inflected } from '../verbs';
import { isWritten, symbolsIn } from './asking';
import { addEffect, blockAt, handoversOf, milestoneIn, nodesAt } from './lines';

/** How a line of Chord asks whether a milestone has happened. */

export interface Flag {
  readonly test: NodeSpec;
  /** The statement that raises it. */
  readonly line: Node;
}

/** A last state or a counter that only this milestone sets, and that nothing takes back. */
function flagOf(model: Model, milestone: Milestone): Flag | undefined {
  const { entities, counters } = model.draft;
  const lines = nodesAt(model, milestone.effects);
  for (const effect of milestone.effects) {
    const line = model.sites[effect.site];
    const symbol = line && symbolsIn(model, line).find(isWritten);
    const isOnlyWriter = symbol?.references.every(({ node }) => !hasRole(node, 'write') || lines.includes(node));
    if (!line || !symbol || !isOnlyWriter) continue;
    if (
      effect.kind === 'adjust' &&
      effect.way === 'raise' &&
      !symbol.owner &&
      counters[symbol.index]?.max === 1 &&
      counters[symbol.index]?.starts === 0
    )
      return { line, test: { form: 'compare', holes: { counter: symbol.name, comparison: 'at least', amount: 1 } } };
    if (effect.kind !== 'change') continue;
    const target = effect.target.kind === 'entity' ? effect.target.entity : undefined;
    const owner = effect.target.kind === 'it' ? milestone.entity : target;
    const [states, others] = entities[owner ?? -1]?.states ?? [];
    if (
      states &&
      !others &&
      !states.reversible &&
      states.names.indexOf(effect.state) === Math.max(1, states.names.length - 1)
    )
      return { line, test: { form: 'is', holes: { subject: blockAt(model, owner).written, value: effect.state } } };
  }
  return undefined;
}

function statesFor(model: Model, { kind, action = '' }: Milestone): [first: string, last: string] {
  if (kind === 'reach') return ['strange', 'explored'];
  if (kind === 'get') return ['sought', 'found'];
  const done = toKey(inflected(actionCalled(model, action).verb, 'Participle'));
  return ['untouched', isOneOf(STATE_ADJECTIVES, done) || done === 'touched' ? 'done' : done];
}

/** “greeted the miller”, “asked about rain”: the name of a counter that says that it has happened. */
function deedOf({ draft: { entities } }: Model, { entity = -1, talk, topic }: Milestone, state: string): string {
  const name = entities[entity]?.name ?? '';
  const subjectOf = (one: Topic | undefined): string => entities[one?.entity ?? -1]?.name ?? one?.spellings[0] ?? '';
  if (!talk) return topic ? `asked about ${subjectOf(topic)}` : `${name} ${state}`;
  return {
    greeting: `${talk.occasion === 'on leaving' ? 'parted from' : 'greeted'} ${name}`,
    answer: `answered ${subjectOf(talk.topic)}`,
    thread: `heard about ${talk.thread?.key}`,
    initiative: `heard from ${name}`,
  }[talk.kind];
}

/** A thing or a room is given states, as an author would. One that has some, or a person, is given a counter. */
function addFlag(draft: Draft, id: string): void {
  const { model } = draft;
  const milestone = milestoneIn(draft, id);
  const block = milestone.entity === undefined ? undefined : blockAt(model, milestone.entity);
  const [first, last] = statesFor(model, milestone);
  if (block && block.entity.states.length === 0 && block.entity.kind !== 'person') {
    performNow(draft, setList, { owner: block.node, form: 'states', items: [first, last] });
    return addEffect(draft, id, { form: 'change', holes: { target: block.written, state: last } });
  }
  const name = freeName(model, 'counter', keyFrom(deedOf(model, milestone, last)));
  performNow(draft, addLine, { spec: { form: 'define-counter', holes: { name, starts: 0, min: 0, max: 1 } } });
  addEffect(draft, id, { form: 'adjust', holes: { way: 'raise', counter: name, amount: 1 } });
}

/** The flag that says that a milestone has happened, which it is first given if it has none. */
export function ensureFlag(draft: Draft, id: string): Flag {
  if (milestoneIn(draft, id).kind === 'ending') refuse(AFTER_AN_ENDING);
  if (!flagOf(draft.model, milestoneIn(draft, id))) addFlag(draft, id);
  return (
    flagOf(draft.model, milestoneIn(draft, id)) ??
    refuse('There is no place in its rules to note that it has happened.')
  );
}

/** For a thing that is got, the test is that the player has it. */
export function ensureTest(draft: Draft, id: string): NodeSpec {
  const { kind, entity } = milestoneIn(draft, id);
  if (kind !== 'get') return ensureFlag(draft, id).test;
  return { form: 'has', holes: { subject: 'the player', thing: blockAt(draft.model, entity).written } };
}

/** One that stays true once a thing has been put down or given away, where taking it is the only way to get it. */
export function ensureLastingTest(draft: Draft, id: string): NodeSpec {
  const [{ model }, milestone] = [draft, milestoneIn(draft, id)];
  const isGiven = milestone.kind === 'get' && holdersOf(model, milestone.entity)[0] === model.draft.player;
  return isGiven || handoversOf(model, milestone).length > 0 ? ensureTest(draft, id) : ensureFlag(draft, id).test;
}
