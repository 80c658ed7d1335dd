import { blocksOf, questionAskedBy } from '../../compiler/analysis/characters/rows';
import type { Model } from '../../compiler/analysis/model';
import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import { anyHoles, childOf, childrenOf, closestWith, type Node } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import type { FlowPlace } from '../../editing/flow/places';
import { findStep } from '../../editing/flow/reading';
import { freeName, writtenName } from '../../editing/names';
import { specOf } from '../../editing/spec-of';
import { askersOf, talkRowOf, wordingOf } from '../../editing/talk/speakers';
import { type FormId, FORMS } from '../../language/forms';
import { inWords } from '../plain-words';
import { fill } from './fill';
import { GAP } from './gaps';
import { asking, changing, type Choice, type Filling, type JoinOffer, type Meaning, performing } from './meaning';
import { type Handler, newChoice, searching } from './searching';
import { withoutQuotes } from './spoken';

/** The rows of a person's talk, and the answers of a question. */

const BLOCKS = { topic: 'define-topics', greeting: 'define-greetings', initiative: 'define-initiative' } as const;

/** A row goes in the person's block for its kind, which is made if they have none. */
function rowFilling({ model }: Compilation, person: Node, row: NodeSpec & { form: keyof typeof BLOCKS }): Filling {
  const [symbol, form] = [symbolOf(model, person), BLOCKS[row.form]];
  const [parent] = blocksOf(model, symbol, form);
  if (parent) return { destination: { to: 'block', parent }, spec: row };
  const after = blocksOf(model, symbol).at(-1) ?? person;
  return {
    destination: { to: 'block', after },
    spec: { form, holes: { person: writtenPerson(model, person) }, children: [row] },
  };
}

export function writtenPerson(model: Model, person: Node): string {
  const entity = entityMadeBy(model, person);
  return entity ? writtenName(entity) : '';
}

export function newTopic(story: Compilation, person: Node): Filling {
  return rowFilling(story, person, { form: 'topic', holes: { spellings: '' }, children: [GAP] });
}

const talkRow: Handler<'talkRow'> = (story, { node, form, holes }, typed) =>
  fill(story, rowFilling(story, node, { form, holes, children: [GAP] }), typed);

/** The occasions that play, and that the person has no row for yet. */
const occasion: Handler<'occasion'> = (story, { node, form }, typed) => {
  const { model } = story;
  const rows = blocksOf(model, symbolOf(model, node), BLOCKS[form]).flatMap((block) => childrenOf(block, form));
  const { occasion: occasions, absence } = FORMS[form].holes;
  const all = (occasions?.words ?? []).flatMap((word): HoleValues[] => [
    { occasion: word },
    ...(word === 'on return' ? (absence?.words ?? []).map((away) => ({ occasion: word, absence: away })) : []),
  ]);
  const isTaken = (holes: HoleValues): boolean =>
    form === 'greeting' &&
    rows.some(
      (row) => anyHoles(row).occasion?.text === holes.occasion && anyHoles(row).absence?.text === holes.absence,
    );
  const choices = all
    .filter((holes) => !isTaken(holes) && holes.occasion !== 'when the subject changes')
    .map((holes): Choice => ({
      label: `When ${inWords(model, { form, holes })}`,
      meaning: asking({ control: 'talkRow', node, form, holes }),
    }));
  return searching(FORMS[form].label, 'phrase', 'When?', choices, typed);
};

const thread: Handler<'thread'> = (story, { node }, typed) => {
  const { model } = story;
  const adding = (topic: string): Meaning => {
    const key = freeName(model, 'thread', toKey(topic).replace(/^(?!\p{L})/u, 'thread-'));
    const saying = (form: FormId, part: string): NodeSpec => ({
      form,
      children: [{ form: 'phrase', holes: { phrase: freeName(model, 'phrase', `${key}-${part}`) } }],
    });
    const children = [
      { form: 'thread-topic', holes: { spellings: [topic] } } as const,
      saying('beat', 'beat'),
      saying('conclusion', 'conclusion'),
    ];
    const spec = { form: 'define-conversation', holes: { key, person: writtenPerson(model, node) }, children } as const;
    return performing(
      { gesture: 'addLine', after: blocksOf(model, symbolOf(model, node)).at(-1) ?? node, spec },
      { focus: ['Text'] },
    );
  };
  return searching(
    'Thread',
    'phrase',
    'About what? Type a word or two',
    newChoice('thread about', withoutQuotes(typed), adding),
    typed,
  );
};

/** Another answer is asked for as soon as one is given. */
const reply: Handler<'reply'> = (_, { node }, typed) => {
  const adding = (text: string): Meaning =>
    performing(
      { gesture: 'addLine', parent: node, spec: { form: 'answer', holes: { spellings: [text] } } },
      { focus: ['Add an answer'] },
    );
  const question = childOf(node, 'answer')
    ? 'Another answer and Enter, or Escape to stop'
    : 'What can the player answer?';
  return searching('Answer', 'phrase', question, newChoice('answer', withoutQuotes(typed), adding), typed);
};

const makeQuestion: Handler<'makeQuestion'> = (_, { node }) =>
  performing({ gesture: 'askQuestion', line: node }, { focus: ['Add an answer'] });

/** A question's card stands for its words too. */
const cutQuestion: Handler<'cutQuestion'> = (story, { node }) => ({
  kind: 'remove',
  lines: [node, ...wordingOf(story, node)],
});

const cutAsking: Handler<'cutAsking'> = (story, { node }) => {
  const question = questionAskedBy(story.model, node);
  const wording = question && wordingOf(story, question)[askersOf(story.model, question).indexOf(node)];
  return { kind: 'remove', lines: [node, wording ?? []].flat(), keepsTexts: true };
};

const claim: Handler<'claim'> = (story, { node }, typed) => {
  const { form, holes } = specOf(story.sources, node);
  return fill(
    story,
    { destination: { to: 'holes', node }, spec: { form, holes: { ...holes, fact: '', value: '' } } },
    typed,
  );
};

const unclaim: Handler<'unclaim'> = (_, { node }) =>
  changing({ gesture: 'editLine', node, values: { fact: '', value: '' } });

/** What a wire from a step's port means at a card of another row: to ask that question, or to go on as that row does. */
export function joinInTalk(story: Compilation, place: FlowPlace, target: Node): JoinOffer | undefined {
  const meaning = changing({ gesture: 'rejoin', node: target, ...place });
  if (target.form === 'define-exchange') return { says: 'Ask this question next', meaning };
  const row = findStep(story, target) && talkRowOf(target);
  return row && row !== closestWith(place.at, 'rule') ? { says: 'Go on from here too', meaning } : undefined;
}

export const TALK_CONTROLS = { talkRow, occasion, thread, reply, makeQuestion, cutQuestion, cutAsking, claim, unclaim };
