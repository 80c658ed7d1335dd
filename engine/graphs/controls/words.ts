import type { Model } from '../../compiler/analysis/model';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { spacedKey, splitArticle, toKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { SingleIntent } from '../../editing/gestures/list';
import { optionsFor } from '../../editing/options';
import { newScoreName } from '../../editing/phrase-keys';
import { actionNameFor, actionsMeantBy, actionsOf, inflected, type KnownAction } from '../../editing/verbs';
import { FORMS } from '../../language/forms';
import { type HoleSpec, nounFor } from '../../language/holes';
import { plainChoice } from '../plain-words';
import type { Choice, Meaning } from './meaning';
import { newChoice, ranked } from './searching';

/** Gives what it means to put a word in the hole. `before` makes what the word names. */
export type Fill = (word: string, before?: SingleIntent, notice?: string) => Meaning;

const QUESTIONS: Readonly<Record<string, string>> = {
  action: 'The player does what? Type a verb',
  amount: 'How many?',
  at: 'From how many points?',
  need: 'How many?',
  odds: 'One time in how many?',
  place: 'Where?',
  fact: 'About what? Such as: the thief',
  mood: 'Which mood?',
  spelling: 'Which topic?',
  topic: 'What? Type a word or two',
  toward: 'For whom, or what?',
  spellings: 'About what? Type a word or two',
  subject: 'Who or what?',
  target: 'What?',
  thing: 'What?',
  title: 'Its title',
  turn: 'On which turn?',
  turns: 'How many turns later?',
  worth: 'How many points?',
};

export function questionFor(hole: string, { declares, type }: HoleSpec): string {
  if (declares === 'action') return 'Its verb, such as “polish”';
  if (declares || hole === 'name') return 'Its name';
  if (type === 'fact-value') return 'It is who, or what?';
  return QUESTIONS[hole] ?? `Which ${type === 'value' ? 'state' : hole}?`;
}

function replacingStock(model: Model, typed: string, fill: Fill): Choice[] {
  const [meant] = actionsMeantBy(model, typed);
  if (!meant?.isStock) return [];
  const warning = `${quote(meant.verb)} will no longer do what it does now, anywhere in the game.`;
  return [
    {
      label: `Replace the stock verb ${quote(meant.verb)}`,
      detail: warning,
      isNew: true,
      meaning: fill(meant.name),
    },
  ];
}

/** The verbs that the typing already means come first, in any inflection, and then the `usual` actions. */
export function actionChoices(
  model: Model,
  typed: string,
  fill: Fill,
  label = (verb: string, _isBare: boolean): string => verb,
  usual: readonly string[] = [],
): Choice[] {
  const choiceOf = ({ name, verb, verbs, help, isBare }: KnownAction): Choice => ({
    label: label(inflected(verb, 'PresentTense'), isBare),
    detail: help,
    keywords: `${verbs.join(' ')} ${name}`,
    meaning: fill(name),
  });
  const meant = actionsMeantBy(model, typed);
  const placeOf = ({ name }: KnownAction): number => (usual.includes(name) ? usual.indexOf(name) : usual.length);
  const rest = actionsOf(model).filter((action) => !meant.includes(action));
  const others = ranked(rest.sort((a, b) => placeOf(a) - placeOf(b)).map(choiceOf), typed);
  const define = (name: string): SingleIntent => ({
    gesture: 'addLine',
    spec: { form: 'define-action', holes: { name } },
  });
  const made =
    meant.length > 0 || !/^\s*\p{L}/u.test(typed)
      ? []
      : newChoice('action', typed, (verb) => fill(actionNameFor(verb), define(actionNameFor(verb))));
  return [...meant.map(choiceOf), ...others, ...made];
}

function typedChoices(model: Model, { form }: NodeSpec, spec: HoleSpec, typed: string, fill: Fill): Choice[] {
  const { type, declares } = spec;
  const text = typed.trim();
  if (type === 'number') return /^-?\d+$/.test(text) ? [{ label: text, isNew: true, meaning: fill(text) }] : [];
  if (declares === 'action') {
    const [meant] = actionsMeantBy(model, typed);
    if (!meant) return newChoice('action', typed, (verb) => fill(actionNameFor(verb)));
    const reason = `${quote(text)} already means something. To change what it does to a thing, give that thing a rule.`;
    const known: Choice = {
      label: `Keep ${quote(meant.verb)} as it is`,
      detail: meant.help,
      meaning: { kind: 'refuse', reason },
    };
    return [known, ...replacingStock(model, typed, fill)];
  }
  const noun = declares ? nounFor(declares) : FORMS[form].label.toLowerCase();
  return newChoice(noun, typed, (name) => fill(type === 'word' ? toKey(name) : name));
}

function madeChoices(
  model: Model,
  at: Node | undefined,
  spec: HoleSpec,
  typed: string,
  fill: Fill,
  known: string[],
): Choice[] {
  const { type, kinds, of } = spec;
  const asKey = (name: string): Meaning => fill(toKey(name));
  if (type === 'score' && typed.trim() === '') {
    const name = newScoreName(model, { at });
    return [
      {
        label: `New score ${quote(spacedKey(name))}`,
        detail: 'Or type a name for it.',
        isNew: true,
        meaning: fill(name),
      },
    ];
  }
  if (type === 'score' || type === 'counter' || type === 'state') return newChoice(type, typed, asKey, known);
  if (type === 'mood') return newChoice(type, typed, asKey, known);
  if (type === 'knowledge' || type === 'fact' || type === 'fact-value')
    return newChoice(
      type === 'knowledge' ? 'topic' : nounFor(type),
      typed.replace(/[,:"“”]/g, ''),
      (name) => fill(name),
      known,
    );
  if (type === 'value' && of) return newChoice('state', typed, asKey, known);
  if (type !== 'entity' && type !== 'subject') return [];
  const [kind = 'thing'] = kinds ?? [];
  const named = (name: string): string =>
    splitArticle(name).article || (kind === 'person' && /^\p{Lu}/u.test(name)) ? name : `the ${name}`;
  const notice = (name: string): string | undefined =>
    kind === 'thing' ? `${quote(name)} starts in no room.` : undefined;
  return newChoice(kind, typed, (name) => fill(named(name), { gesture: 'addEntity', name, kind }, notice(name)), known);
}

/** What can go in one hole of a line. `at` is the line, or the block that will hold it. */
export function wordChoices(
  model: Model,
  at: Node | undefined,
  line: NodeSpec,
  hole: string,
  typed: string,
  fill: Fill,
): Choice[] {
  const spec = FORMS[line.form].holes[hole];
  if (!spec) return [];
  if (spec.type === 'action') return actionChoices(model, typed, fill);
  const options = spec.declares ? [] : optionsFor({ model, at, form: line.form, name: hole, others: line.holes ?? {} });
  const listed = options
    .filter(({ value }) => !spec.words || /\w/.test(value))
    .map(({ value, detail }): Choice => {
      if (spec.type === 'phrase')
        return { label: detail ?? value, detail: value, keywords: value, meaning: fill(value) };
      const label = spec.type === 'score' ? spacedKey(value) : plainChoice(hole, value);
      return { label, detail, keywords: spec.type === 'message' ? detail : value, meaning: fill(value) };
    });
  const isFree = ['number', 'string', 'rest', 'pattern', 'word', 'words', 'argument'].includes(spec.type);
  const known = options.map(({ value }) => value);
  const made = isFree ? typedChoices(model, line, spec, typed, fill) : madeChoices(model, at, spec, typed, fill, known);
  // A score is most often new, and one that exists is found by typing.
  return spec.type === 'score' && typed.trim() === '' ? [...made, ...listed] : [...ranked(listed, typed), ...made];
}
