import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childOf, childrenOf, declarationOf, type Node } from '../../compiler/syntax/tree';
import { foldName, spacedKey, toKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { endOf } from '../../editing/flow/places';
import { newPhraseKey } from '../../editing/phrase-keys';
import { conditionOf } from '../../editing/requirements';
import { scoreOwners } from '../../inspector/score-owners';
import { slotsIn } from '../../language/grammar';
import { tryCommand } from '../../playtest/previews';
import { fill, filling } from './fill';
import { GAP, skeleton } from './gaps';
import { asking, changing, type Choice, type Meaning, performing, refusing } from './meaning';
import { entitiesOf, type Handler, newChoice, searching } from './searching';
import { testOffers } from './tests';

/** Actions, machines, scores, phrases and arcs. */

/** `polish the brass lamp with the rag` gives `polish the target with the tool`. */
function patternFrom({ draft }: Model, example: string, slots: readonly string[]): string {
  const names = draft.entities
    .flatMap(({ name, aliases }) => [name, ...aliases, ...name.split(' ').slice(-1)])
    .map(foldName);
  const spare = [...new Set([...slots, 'target', 'tool'])];
  const words = foldName(example).split(' ');
  const pattern: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const hasArticle = at > 0 && /^(the|an?)$/.test(words[at] ?? '') && at + 1 < words.length;
    const start = at + Number(hasArticle);
    const end = words.findLastIndex(
      (_, last) => at > 0 && last >= start && names.includes(words.slice(start, last + 1).join(' ')),
    );
    const isNoun = end >= 0 || hasArticle || (at > 0 && /^(something|it)$/.test(words[at] ?? ''));
    pattern.push(isNoun ? `the ${spare.shift() ?? 'other'}` : (words[at] ?? ''));
    if (isNoun) at = Math.max(end, start);
  }
  return pattern.join(' ');
}

const command: Handler<'command'> = ({ model, program }, { node }, typed) => {
  const grammar = childOf(node, 'grammar');
  const slots = childrenOf(grammar, 'pattern').flatMap(({ holes }) => slotsIn(holes.pattern?.text ?? ''));
  const pattern = typed.trim() && patternFrom(model, typed, slots);
  const line = { form: 'pattern', holes: { pattern } } as const;
  const spec: NodeSpec = grammar ? line : { form: 'grammar', children: [line] };
  const isKnown = childrenOf(grammar, 'pattern').some(({ holes }) => holes.pattern?.text === pattern);
  const meaning = changing({ gesture: 'addLine', parent: grammar ?? node, spec });
  const choices = pattern && !isKnown ? [{ label: `Understand ${quote(pattern)}`, isNew: true, meaning }] : [];
  return {
    ...searching('Command', 'rule', 'Type what a player might', choices, typed),
    sentence: program && pattern ? `Now: ${tryCommand(program, typed)}` : undefined,
  };
};

const bearer: Handler<'bearer'> = ({ model }, { node }, typed) => {
  const term = symbolOf(model, node)?.name ?? '';
  const choices = entitiesOf(model).map(({ entity, node: block }) => ({
    label: entity.name,
    detail: entity.kind,
    meaning: changing({ gesture: 'addTerm', entity: block, term }),
  }));
  return searching('Trait', 'rule', 'What has it?', choices, typed);
};

/** What leads from one state of a machine to another. */
export function transitionTo(from: Node, to: string, made?: NodeSpec): Meaning {
  return asking({ control: 'trigger', node: from, to, made });
}

const trigger: Handler<'trigger'> = (story, { node, to, made }, typed) => {
  const { model } = story;
  const before = made && [{ gesture: 'addLine', parent: node.parent, spec: made } as const];
  const going = (form: 'when-action' | 'when-condition' | 'when-event', holes = {}): Meaning => {
    const spec = skeleton(model.dialect, form, { to, ...holes });
    return filling(story, { destination: { to: 'block', parent: node }, spec, before });
  };
  const tests = (typed.trim() === '' ? [] : testOffers(model, node, typed)).map(({ spec, ...words }) => ({
    ...words,
    meaning: going('when-condition', { condition: spec }),
  }));
  const kinds = [
    { label: 'When the player does something…', meaning: going('when-action') },
    { label: 'When something is true…', keywords: 'condition', meaning: going('when-condition') },
    { label: 'When an event is emitted…', meaning: going('when-event') },
  ];
  return searching(`To ${spacedKey(to)}`, 'rule', 'When?', [...kinds, ...tests], typed);
};

const transition: Handler<'transition'> = (story, { node }, typed) => {
  const names = childrenOf(node.parent, 'machine-state').flatMap(({ holes }) => holes.name?.text ?? []);
  const others = names.filter((name) => name !== symbolOf(story.model, node)?.name);
  const making = (name: string): Meaning =>
    transitionTo(node, toKey(name), { form: 'machine-state', holes: { name: toKey(name) } });
  const choices = others.map((name) => ({ label: spacedKey(name), meaning: transitionTo(node, name) }));
  return searching(
    'State',
    'rule',
    'To which state?',
    [...choices, ...newChoice('state', typed, making, names)],
    typed,
  );
};

const award: Handler<'award'> = (story, { node }, typed) =>
  fill(
    story,
    { destination: { to: 'flow', ...endOf(story, node) }, spec: skeleton(story.model.dialect, 'award') },
    typed,
  );

const scoreOwner: Handler<'scoreOwner'> = (story, { node }, typed) => {
  const score = symbolOf(story.model, node);
  if (!score) return refusing('That score has a mistake.');
  const choices = scoreOwners({ story }).map(({ name, node: owner }) => ({
    label: name,
    meaning: performing({ gesture: 'moveScore', score, owner }),
  }));
  return searching('Score', 'score', 'Whose score is it?', choices, typed);
};

const marker: Handler<'marker'> = ({ model }, { node: holder }, typed) => {
  const making = (key: string): Meaning =>
    performing(
      { gesture: 'insertMarker', holder, phrase: key },
      { keepSelection: true, focus: ['Text'], card: `phrase:${toKey(key)}` },
    );
  const textOf = ({ node, name }: StorySymbol): string => childOf(node, 'prose')?.holes.text.text ?? name;
  const phrases = symbolsOfKind(model, 'phrase').filter(
    ({ node, owner }) => node !== holder && owner?.kind !== 'entity',
  );
  const listed = phrases.map((phrase): Choice => ({
    label: textOf(phrase),
    detail: phrase.name,
    keywords: phrase.name,
    meaning: changing({ gesture: 'insertMarker', holder, phrase }),
  }));
  const unnamed = {
    label: 'A new phrase',
    detail: 'Put at the end of this text',
    meaning: making(newPhraseKey(model, { form: 'phrase' }, { at: holder })),
  };
  return searching(
    'Phrase',
    'phrase',
    'Which phrase goes in this text?',
    [
      unnamed,
      ...listed,
      ...newChoice(
        'phrase',
        typed,
        making,
        phrases.map(({ name }) => name),
      ),
    ],
    typed,
  );
};

const cutMarker: Handler<'cutMarker'> = (_, { node, key }) => {
  const holder = node.parent ?? declarationOf(node);
  const text = node.form === 'prose' ? node.holes.text.text.replaceAll(` {${key}}`, '').replaceAll(`{${key}}`, '') : '';
  return changing({
    gesture: 'writeText',
    holder,
    index: childrenOf(holder, 'prose').findIndex((one) => one === node),
    text,
  });
};

const question: Handler<'question'> = (story, { node }, typed) => {
  const { dialect } = story.model;
  const destination = { to: 'replacement', node } as const;
  const lines = node.form === 'ask-when' ? [node] : node.children;
  const held = lines.flatMap((line) => conditionOf(story, line) ?? []);
  const children = (held.length > 0 ? held : [GAP]).map((condition): NodeSpec => ({
    form: 'listed-condition',
    holes: { condition },
  }));
  const choices: Choice[] = [
    { label: 'all of these', meaning: filling(story, { destination, spec: { form: 'ask-all', children } }) },
    {
      label: 'any of these',
      keywords: 'some',
      meaning: filling(story, { destination, spec: { form: 'ask-any', holes: { need: 1 }, children } }),
    },
    {
      label: 'a count',
      detail: held.length > 0 ? 'Takes the place of its conditions.' : undefined,
      meaning: filling(story, { destination, spec: skeleton(dialect, 'ask-count') }),
    },
  ];
  return searching('Step', 'arc', 'What does it ask?', choices, typed);
};

export const newStep = ({ dialect }: Model): NodeSpec => skeleton(dialect, 'step', {}, [GAP]);
export const newChapter = (model: Model): NodeSpec => skeleton(model.dialect, 'chapter', {}, [newStep(model)]);

const nextChapter: Handler<'nextChapter'> = (story, { node }, typed) => {
  const place = node.form === 'chapter' ? { parent: node.parent, after: node } : { parent: node };
  return fill(story, { destination: { to: 'block', ...place }, spec: newChapter(story.model) }, typed);
};

export const STORY_CONTROLS = {
  command,
  bearer,
  transition,
  trigger,
  award,
  scoreOwner,
  marker,
  cutMarker,
  question,
  nextChapter,
};
