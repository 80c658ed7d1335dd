import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import { closestWith, type Node } from '../../compiler/syntax/tree';
import { splitArticle, toKey } from '../../compiler/text/names';
import { isOnASide, notOnASide } from '../../editing/flow/places';
import { findStep } from '../../editing/flow/reading';
import type { SingleIntent } from '../../editing/gestures/list';
import { isSpec } from '../../editing/logic';
import { isDeclared } from '../../editing/names';
import { formsInside } from '../../editing/offers';
import { newPhraseKey, type Setting } from '../../editing/phrase-keys';
import { specOf } from '../../editing/spec-of';
import { formHasRole, FORMS } from '../../language/forms';
import type { SymbolKind } from '../../language/holes';
import { inWords } from '../plain-words';
import { type Gap, gapInCondition, gapInLine } from './gaps';
import { questionOffers, statementOffers } from './lines';
import {
  asking,
  type Choice,
  type Destination,
  type Filling,
  type Meaning,
  performing,
  refusing,
  type Response,
} from './meaning';
import { ranked } from './searching';
import { speakerOf, withSpeech } from './spoken';
import { type Offer, testOffers } from './tests';
import { questionFor, wordChoices } from './words';

// A new line is asked for gap by gap, in a search where its card will be. Nothing is written until it is whole.

function lineOf(model: Model, destination: Destination): Node | undefined {
  if (destination.to === 'flow') return destination.at;
  if (destination.to !== 'block') return destination.node;
  return destination.parent === 'header' ? model.header : (destination.parent ?? destination.after);
}

const gapOf = ({ destination, spec }: Filling): Gap | undefined =>
  destination.to === 'condition' ? gapInCondition(spec) : gapInLine(spec);

/** A chapter or a step is known by its title, and its key stays out of sight. */
function newKey(model: Model, kind: SymbolKind, title: string, taken: Set<string>): string {
  const base = toKey(title)
    .replace(/^(?!\p{L})/u, `${kind}-`)
    .replace(/-$/, '');
  let key = base;
  for (let count = 2; taken.has(key) || isDeclared(model, kind, key); count++) key = `${base}-${count}`;
  taken.add(key);
  return key;
}

function withKeys(model: Model, spec: NodeSpec, outer: Setting, taken: Set<string>): NodeSpec {
  const { form, holes = {}, children } = spec;
  const isDeclaration = FORMS[form].in.includes('file') && typeof holes.name === 'string';
  const setting = {
    ...outer,
    ...(form === 'clause' && { action: String(holes.action) }),
    ...(isDeclaration && { subject: splitArticle(String(holes.name)).bare }),
  };
  const named = Object.entries(holes).map(([name, value]) => [
    name,
    value === '' ? newPhraseKey(model, spec, setting, taken) : value,
  ]);
  const { declares } = FORMS[form].holes.key ?? {};
  if (declares && !holes.key) named.push(['key', newKey(model, declares, String(holes.title), taken)]);
  return {
    form,
    holes: Object.fromEntries(named),
    children: children?.map((line) => withKeys(model, line, setting, taken)),
  };
}

function intentFor({ model, sources }: Compilation, destination: Destination, given: NodeSpec): SingleIntent {
  if (destination.to === 'condition')
    return { gesture: 'setCondition', node: destination.node, hole: destination.hole, condition: given };
  const spec = withKeys(model, given, { at: lineOf(model, destination) }, new Set());
  switch (destination.to) {
    case 'flow':
      return { gesture: 'addStep', at: destination.at, port: destination.port, spec };
    case 'replacement':
      return { gesture: 'replaceLine', node: destination.node, spec };
    case 'block':
      return spec.form === 'rank'
        ? { gesture: 'addRank', spec }
        : { gesture: 'addLine', parent: destination.parent, after: destination.after, index: destination.index, spec };
    case 'holes': {
      const old = specOf(sources, destination.node).holes ?? {};
      const changed = Object.entries(spec.holes ?? {}).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name]),
      );
      return { gesture: 'editLine', node: destination.node, values: Object.fromEntries(changed) as HoleValues };
    }
  }
}

/** What is typed next: a new text, a new score's points, or else the step that follows. */
function focusAfter({ form, holes = {}, children = [] }: NodeSpec): string[] {
  const hasText = FORMS[form].body === 'variants' || Object.values(holes).includes('');
  if (hasText) return ['Text'];
  if (form === 'award' || form === 'score') return ['Points'];
  if (form === 'goal' || formHasRole(form, 'goal-step')) return ['next'];
  if (children.length > 0) return children.flatMap(focusAfter);
  return formHasRole(form, 'reaction') || FORMS[form].body === 'statement' ? ['next'] : [];
}

/** Asks for the next gap, or else makes the line. */
export function filling(story: Compilation, given: Filling): Meaning {
  const { destination, spec, before = [], notice } = given;
  if (gapOf(given)) return asking({ control: 'fill', destination, spec, before, notice });
  const isNew = destination.to === 'block' || destination.to === 'flow';
  const intents = [...before, intentFor(story, destination, spec)];
  return performing(intents, isNew ? { focus: focusAfter(spec), notice } : { keepSelection: true, notice });
}

const ruledOut = (reason: string): Pick<Choice, 'meaning' | 'detail'> => ({
  meaning: refusing(reason),
  detail: reason,
});

/** A refusal is asked before the action, so a rule that runs after it cannot have one. */
function withRefusal(story: Compilation, given: Filling, isWhole: boolean): Pick<Choice, 'meaning' | 'detail'> {
  const rule = closestWith(lineOf(story.model, given.destination), 'rule');
  if (!isWhole || !rule) return ruledOut(notOnASide('refuse'));
  if (formsInside(story.model.dialect, rule.form, rule).includes('must')) return { meaning: filling(story, given) };
  if (rule.form !== 'clause')
    return ruledOut('This rule answers no action, so there is nothing to refuse. Use a Branch.');
  if (rule.children.length > 0)
    return {
      detail: 'It is asked before the action happens, in a rule of its own, so that it can stop it.',
      meaning: filling(story, given),
    };
  const before: SingleIntent[] = [
    ...(given.before ?? []),
    { gesture: 'editLine', node: rule, values: { phase: 'on' } },
  ];
  return {
    detail: 'The rule will then run before the action happens, so that it can stop it.',
    meaning: filling(story, { ...given, before, notice: 'The rule now runs before the action happens.' }),
  };
}

function lineChoices(story: Compilation, given: Filling, gap: Gap, typed: string): Choice[] {
  const { model } = story;
  const { destination, spec } = given;
  const at = lineOf(model, destination);
  const isFirst = spec.form === 'unknown';
  const isSide = destination.to === 'flow' && isOnASide(findStep(story, at)?.flow ?? [], destination);
  const isGuarded = isFirst && (isSide || isSpec(spec.holes?.when));
  const withLine = (line: NodeSpec, before: readonly SingleIntent[]): Filling => ({
    ...given,
    spec: gap.filled(line),
    before: [...(given.before ?? []), ...before],
  });
  const offers = (gap.within.form === 'step' ? questionOffers : statementOffers)(model, at, typed);
  const choices = offers.map(({ spec: line, before = [], notice = given.notice, ...words }) => {
    const next = { ...withLine(line, before), notice };
    if (isGuarded && line.form !== 'unknown' && !FORMS[line.form].holes.when)
      return { ...words, ...ruledOut(notOnASide(line.form)) };
    if (!formHasRole(line.form, 'refusal')) return { ...words, meaning: filling(story, next) };
    const holder = destination.to === 'flow' && (destination.port === 'inside' ? at : findStep(story, at)?.holder);
    return { ...words, ...withRefusal(story, next, isFirst && holder === closestWith(at, 'rule')) };
  });
  return withSpeech(story, given, at, typed, choices, (line, before) => filling(story, withLine(line, before)));
}

/** The search for a line's first gap. */
export function fill(story: Compilation, given: Filling, typed: string): Response {
  const { model } = story;
  const gap = gapOf(given);
  if (!gap) return filling(story, given);
  const at = lineOf(model, given.destination);
  const { within, hole = '', wants } = gap;
  const { title, label, tone = 'rule', holes } = FORMS[given.spec.form];
  const isBranch = given.spec.form === 'unknown' && given.spec.holes?.when !== undefined;
  const blank = given.destination.to === 'condition' ? 'Condition' : 'Next step';
  const isSpoken = wants === 'line' && given.spec.form === 'clause' && speakerOf(model, given, at) !== undefined;
  const own = typeof title === 'string' && !title.includes('<') ? title : label;
  const known = given.spec.form === 'unknown' || given.destination.to === 'condition' || isSpoken ? blank : own;
  const looks = { kind: 'search', title: isBranch ? 'Branch' : known, tone } as const;
  const choose = ({ spec, ...words }: Offer): Choice => ({
    ...words,
    meaning: filling(story, { ...given, spec: gap.filled(spec) }),
  });
  if (wants === 'test')
    return {
      ...looks,
      question: 'If what? Such as: the player has…',
      choices: ranked(testOffers(model, at, typed).map(choose), typed),
    };
  if (wants === 'line') {
    const when = given.spec.holes?.when;
    const way = within.form === 'case' ? `when ${within.holes?.value}` : undefined;
    const sentence = isSpec(when) ? `if ${inWords(model, when, at)}` : way;
    const usual = speakerOf(model, given, at) ? 'Type what they say, or what happens' : 'What happens?';
    const question = within.form === 'step' ? 'It is done when…' : usual;
    return { ...looks, sentence, question, choices: lineChoices(story, given, gap, typed) };
  }
  const spec = FORMS[within.form].holes[hole] ?? holes[hole] ?? { type: 'word' };
  const asked =
    within.form === 'case'
      ? ({ form: 'change', holes: { target: String(given.spec.holes?.subject).replace(/['’]s state$/, '') } } as const)
      : within;
  const choices = wordChoices(
    model,
    at,
    asked,
    within.form === 'case' ? 'state' : hole,
    typed,
    (word, before, notice = given.notice) =>
      filling(story, {
        ...given,
        spec: gap.filled(word),
        before: [...(given.before ?? []), ...(before ? [before] : [])],
        notice,
      }),
  );
  const isNaming = spec.declares !== undefined || hole === 'title' || hole === 'name';
  const sentence = isNaming ? undefined : inWords(model, within, at);
  return {
    ...looks,
    ...(isNaming && { title: FORMS[within.form].label }),
    sentence,
    question: questionFor(hole, spec),
    choices,
  };
}
