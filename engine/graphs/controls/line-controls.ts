import { isTalkBlock } from '../../compiler/analysis/characters/modelled';
import type { Model } from '../../compiler/analysis/model';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf, declarationOf, type Node } from '../../compiler/syntax/tree';
import type { SingleIntent } from '../../editing/gestures/list';
import { newPhraseKey } from '../../editing/phrase-keys';
import { isRequirement, requirementLines } from '../../editing/requirements';
import { specOf } from '../../editing/spec-of';
import { FORMS, phraseHoleOf } from '../../language/forms';
import { inWords, plainChoice } from '../plain-words';
import { fill, filling } from './fill';
import { changing, type Choice, performing, refusing } from './meaning';
import { type Handler, ranked } from './searching';
import { valuesFor } from './tests';
import { questionFor, wordChoices } from './words';

/** The controls that any line can have. */

/** A hole that names a state of the changed one is kept if it still applies, and is otherwise asked again. */
export function withHole(model: Model, at: Node, line: NodeSpec, hole: string, word: string): NodeSpec {
  const holes = { ...line.holes, [hole]: word };
  for (const [name, { of }] of Object.entries(FORMS[line.form].holes))
    if (of === hole && !valuesFor(model, at, { ...line, holes }, name).includes(String(holes[name]))) holes[name] = '';
  return { ...line, holes };
}

const hole: Handler<'hole'> = (story, { node, hole: name }, typed) => {
  const { model, sources } = story;
  const [line, spec] = [specOf(sources, node), FORMS[node.form].holes[name]];
  if (!spec) return refusing('That line has changed.');
  const destination = { to: 'holes', node } as const;
  // The other lines of one “Only if” card say the same.
  const alike = (word: string): SingleIntent[] =>
    (spec.type === 'phrase' && isRequirement(node) ? requirementLines(node) : [])
      .filter((other) => other !== node)
      .map((other) => ({ gesture: 'editLine', node: other, values: { phrase: word } }));
  const ownKey = spec.type === 'phrase' ? newPhraseKey(model, line, { at: node }) : '';
  const choices = wordChoices(model, node, line, name, typed, (word, before, notice) =>
    filling(story, {
      destination,
      spec: withHole(model, node, line, name, word),
      before: before ? [before] : alike(word),
      notice,
    }),
  );
  const none = plainChoice(name, '');
  const canBeEmpty = spec.optional && none !== '' && !spec.words?.some((word) => plainChoice(name, word) === none);
  const isNeeded = name === 'strategy' && childrenOf(node, 'prose').length > 1;
  const empty: Choice = { label: none, meaning: changing({ gesture: 'editLine', node, values: { [name]: '' } }) };
  const own: Choice = {
    label: 'A new text of its own',
    meaning: {
      ...changing([...alike(ownKey), { gesture: 'editLine', node, values: { [name]: ownKey } }]),
      focus: ['Text'],
    },
  };
  const more = [...(canBeEmpty && !isNeeded ? [empty] : []), ...(spec.type === 'phrase' ? [own] : [])];
  return {
    kind: 'search',
    title: node.row.label,
    tone: node.row.tone ?? 'rule',
    sentence: spec.words ? undefined : inWords(model, line, node) || undefined,
    question: spec.words ? 'Choose' : questionFor(name, spec),
    choices: [...ranked(more, typed), ...choices],
  };
};

const add: Handler<'add'> = (story, { node, spec, index }, typed) =>
  fill(story, { destination: { to: 'block', parent: node, index }, spec }, typed);

const remove: Handler<'remove'> = (_, { node }) => ({ kind: 'remove', lines: [node] });

const open: Handler<'open'> = (_, { node, view }) => ({
  kind: 'open',
  node,
  view: isTalkBlock(declarationOf(node)) ? 'talk' : view,
});

const giveText: Handler<'giveText'> = ({ model, sources }, { node }) => {
  const name = phraseHoleOf(node.form) ?? 'phrase';
  const values = { [name]: newPhraseKey(model, specOf(sources, node), { at: node }) };
  return performing({ gesture: 'editLine', node, values }, { keepSelection: true, focus: ['Text'] });
};

/** The phrase stays, and so does a line that does more than say it. */
const cutText: Handler<'cutText'> = (_, { node }) => {
  const name = phraseHoleOf(node.form) ?? 'phrase';
  if (node.form === 'phrase') return { kind: 'remove', lines: [node], keepsTexts: true };
  return node.row.holes[name]?.optional
    ? performing({ gesture: 'editLine', node, values: { [name]: undefined } }, { keepSelection: true })
    : refusing(`“${node.row.label}” has to say something. Give it another text on its own card.`);
};

const addVariant: Handler<'addVariant'> = (_, { node }) =>
  performing(
    { gesture: 'addVariant', holder: node },
    { keepSelection: true, focus: [`Variant ${childrenOf(node, 'prose').length + 1}`] },
  );

export const LINE_CONTROLS = { hole, add, remove, open, giveText, cutText, addVariant };
