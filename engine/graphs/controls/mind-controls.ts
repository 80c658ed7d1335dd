import { entityMadeBy, entityNamed } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childOf, childrenOf, closest, hasRole, type Node, textsOf } from '../../compiler/syntax/tree';
import { foldTopic } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { SingleIntent } from '../../editing/gestures/list';
import { writtenName } from '../../editing/names';
import { formsInside } from '../../editing/offers';
import { isSpeaker } from '../../editing/talk/speakers';
import { formHasRole, FORMS } from '../../language/forms';
import { titleOf } from '../naming';
import type { Control } from './control';
import { filling } from './fill';
import { skeleton } from './gaps';
import {
  asking,
  changing,
  type Choice,
  type Destination,
  type JoinOffer,
  type Meaning,
  performing,
  refusing,
} from './meaning';
import { type Handler, newChoice, searching } from './searching';
import { withoutQuotes } from './spoken';
import { wordChoices } from './words';

/** What a person feels, knows, passes on and sets out to do. */

const inBlock = (story: Compilation, parent: Node, spec: NodeSpec): Meaning =>
  filling(story, { destination: { to: 'block', parent }, spec });

function feelingFor(story: Compilation, person: Node, toward = ''): Meaning {
  const known = childrenOf(person, 'feels').find(
    ({ holes }) =>
      toward !== '' && entityNamed(story.model, holes.toward?.text ?? '') === entityNamed(story.model, toward),
  );
  return known
    ? asking({ control: 'hole', node: known, hole: 'feeling' })
    : inBlock(story, person, { form: 'feels', holes: { toward, feeling: '' } });
}

const feeling: Handler<'feeling'> = (story, { node }) => feelingFor(story, node);

const hasTopic = (topics: readonly string[], topic: string): boolean =>
  topics.map(foldTopic).includes(foldTopic(topic));

function spreading(person: Node, topic: string): SingleIntent[] {
  const line = childOf(person, 'spreads');
  const topics = textsOf(line?.holes.topics);
  const spec = { form: 'spreads', holes: { topics: [topic], audience: 'anyone' } } as const;
  if (!line) return [{ gesture: 'addLine', parent: person, spec }];
  if (line.holes.nothing) return [{ gesture: 'editLine', node: line, values: { nothing: '', ...spec.holes } }];
  return topics.length === 0 || hasTopic(topics, topic)
    ? []
    : [{ gesture: 'editLine', node: line, values: { topics: [...topics, topic] } }];
}

/** Only those with a line about gossip hear any. */
function listening({ model }: Compilation, speaker: Node, listener: Node): SingleIntent[] {
  const line = childOf(speaker, 'spreads');
  const except = textsOf(line?.holes.except);
  const rest = except.filter((name) => entityNamed(model, name)?.node !== listener);
  return [
    ...(childOf(listener, 'spreads')
      ? []
      : [{ gesture: 'addLine', parent: listener, spec: { form: 'spreads', holes: { nothing: 'nothing' } } } as const]),
    ...(line && rest.length < except.length
      ? [{ gesture: 'editLine', node: line, values: { except: rest.length > 0 ? rest : '' } } as const]
      : []),
  ];
}

/** A topic that nobody knows would never start on its way, so the speaker is given it. */
const gossip: Handler<'gossip'> = (story, { node, listener: name }, typed) => {
  const { model } = story;
  const listener = name === undefined ? undefined : entityNamed(model, name)?.node;
  const known = model.draft.cast?.people.flatMap(({ knowledge }) => knowledge.map(({ topic }) => topic)) ?? [];
  const line = { form: 'knows', holes: { topic: '', marks: ['witnessed'] } } as const;
  const choices = wordChoices(model, node, line, 'topic', typed, (topic) => {
    const learning: SingleIntent = {
      gesture: 'addLine',
      parent: node,
      spec: { ...line, holes: { ...line.holes, topic } },
    };
    const intents = [
      ...(hasTopic(known, topic) ? [] : [learning]),
      ...spreading(node, topic),
      ...(listener ? listening(story, node, listener) : []),
    ];
    const notice = listener && 'Gossip goes to anyone in the room who listens. Delete a wire to leave someone out.';
    return intents.length > 0 ? { ...changing(intents), notice } : refusing('That is passed on already.');
  });
  return { kind: 'search', title: 'Gossip', tone: 'phrase', question: 'Passes on what? Type a word or two', choices };
};

const cutGossip: Handler<'cutGossip'> = (_, { node, listener }) =>
  changing({ gesture: 'editLine', node, values: { except: [...textsOf(node.holes.except), listener] } });

const known: Handler<'known'> = (_, { node }, typed) => {
  const [topic, marks] = [node.holes.topic?.text ?? '', textsOf(node.holes.marks)];
  const isConfided = marks.includes('confided');
  const others = isConfided ? marks.filter((mark) => mark !== 'confided') : [...marks, 'confided'];
  const passing = node.parent ? spreading(node.parent, topic) : [];
  const choices: Choice[] = [
    {
      label: isConfided ? 'Known openly' : 'Told in confidence',
      detail: 'A confidence is weighed against duty, fear and love before a topic of that name is answered.',
      meaning: changing({ gesture: 'editLine', node, values: { marks: others.length > 0 ? others : '' } }),
    },
    ...(passing.length > 0
      ? [{ label: 'Pass it on', detail: 'As gossip, to those in the room who listen.', meaning: changing(passing) }]
      : []),
    { label: 'Remove', keywords: 'delete forget', meaning: { kind: 'remove', lines: [node] } },
    ...newChoice(
      'topic',
      withoutQuotes(typed),
      (name) => changing({ gesture: 'editLine', node, values: { topic: name } }),
      [topic],
    ),
  ];
  return { ...searching('Knows', 'world', 'Choose, or type another topic', choices, typed), sentence: topic };
};

/** Where a step goes that follows a goal's own card, or one of its steps. */
function placeAfter(node: Node): Destination & { to: 'block' } {
  const parent = closest(node, 'goal');
  const last = node === parent ? childOf(parent, 'active-when') : node;
  return { to: 'block', parent, index: last && parent ? parent.children.indexOf(last) + 1 : 0 };
}

const goalStep: Handler<'goalStep'> = (story, { node }, typed) => {
  const { dialect } = story.model;
  const choices = formsInside(dialect, 'goal')
    .filter((form) => formHasRole(form, 'goal-step'))
    .map((form): Choice => ({
      label: FORMS[form].label,
      detail: FORMS[form].help,
      meaning: filling(story, { destination: placeAfter(node), spec: skeleton(dialect, form) }),
    }));
  return searching('Next step', 'world', 'What do they do?', choices, typed);
};

/** What a wire means that starts at a person's feelings or gossip, or at a step of a goal. */
export function joinOfMind(
  story: Compilation,
  control: Control['control'],
  source: Node,
  target: Node,
): JoinOffer | undefined {
  const { model } = story;
  const other = target === source ? undefined : entityMadeBy(model, target);
  if (control === 'feeling' && other)
    return { says: `A feeling for ${writtenName(other)}`, meaning: feelingFor(story, source, writtenName(other)) };
  if (control === 'gossip' && other && isSpeaker(model, target))
    return {
      says: `Pass something on to ${writtenName(other)}`,
      meaning: asking({ control: 'gossip', node: source, listener: other.name }),
    };
  const { parent, index } = placeAfter(source);
  if (control !== 'goalStep' || !hasRole(target, 'goal-step') || target === source || typeof parent !== 'object')
    return undefined;
  return {
    says: `${quote(titleOf(story, target))} comes next`,
    meaning: performing({ gesture: 'moveLine', node: target, parent, index }),
  };
}

export const MIND_CONTROLS = { feeling, gossip, cutGossip, known, goalStep };
