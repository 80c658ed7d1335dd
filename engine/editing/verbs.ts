import nlp from 'compromise';
import { stockActionsIn } from '../actions';
import type { Model } from '../compiler/analysis/model';
import { patternLinesOf } from '../compiler/analysis/scope';
import { symbolsOfKind } from '../compiler/analysis/symbols';
import { foldName } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { type PatternPart, readPattern } from '../language/grammar';

/** Actions as a designer speaks of them: by their verbs, in any inflection. */

export type Tense = 'Infinitive' | 'PresentTense' | 'Gerund' | 'Participle';
type Conjugation = Partial<Record<Tense | 'PastTense', string>>;

const conjugations = new Map<string, Conjugation>();

/** A word alone could be a noun, so it is tagged by its ending. With no vowel before “ing”, as in “ring”, it has none. */
function conjugationOf(word: string): Conjugation {
  const known = conjugations.get(word);
  if (known) return known;
  const phrase = nlp(word);
  if (/[aeiouy].*ing$/.test(word)) phrase.tag('Gerund');
  else if (/[^s]s$/.test(word)) phrase.tag('PresentTense');
  else if (!phrase.has('#PastTense') || phrase.has('#Infinitive'))
    phrase.tag(/[^e]ed$/.test(word) ? 'PastTense' : 'Infinitive');
  const [forms = {}] = phrase.verbs().conjugate() as Conjugation[];
  conjugations.set(word, forms);
  return forms;
}

/** The first word is the verb: `switch on` gives `switches on`. */
export function inflected(verb: string, tense: Tense): string {
  const [first = '', ...rest] = verb.split(' ');
  const forms = conjugationOf(first);
  return [forms[tense] ?? (tense === 'Participle' ? forms.PastTense : undefined) ?? first, ...rest].join(' ');
}

export function inflectionsOf(verb: string): string[] {
  return [verb, ...(['PresentTense', 'Gerund', 'Participle'] as const).map((tense) => inflected(verb, tense))];
}

/** A guess at the verb behind an action's name: `pruning` gives `prune`. */
export function verbFor(action: string): string {
  return inflected(action.replace(/[_-]/g, ' '), 'Infinitive');
}

/** The name for a new action, from its verb as it was typed. */
export function actionNameFor(typed: string): string {
  const [verb = '', ...rest] = inflected(foldName(typed), 'Infinitive').split(' ');
  return [conjugationOf(verb).Gerund ?? `${verb}ing`, ...rest].join('_');
}

export interface KnownAction {
  readonly name: string;
  readonly help: string;
  readonly isStock: boolean;
  /** Its usual verb, with any words that go with it: `switch on`, `listen to`. */
  readonly verb: string;
  /** Every verb that means it. */
  readonly verbs: readonly string[];
  /** Nothing follows its verb, as in `wait`. */
  readonly isBare: boolean;
  /** What leads to its second noun, where that noun's rules have a say: `to`, for giving. */
  readonly preposition?: string;
}

/** A rule for these is about the room, which their grammar does not name. */
const ROOM_VERBS: Readonly<Record<string, string>> = { going: 'go out of', leaving: 'leave' };

function verbsIn(parts: readonly PatternPart[]): string[] {
  const [first, ...rest] = parts;
  const slots = rest.filter(({ slot }) => slot).length;
  const beforeSlot = rest.slice(0, slots > 1 ? rest.findIndex(({ slot }) => slot) : undefined);
  const particles = beforeSlot.flatMap(({ words, optional }) => (optional ? [] : (words[0] ?? [])));
  return first?.words.map((word) => [word, ...particles].join(' ')) ?? [];
}

function knownAction(name: string, help: string, patterns: readonly string[], isStock: boolean): KnownAction {
  const read = patterns.map(readPattern);
  const withNoun = read.filter((parts) => parts.some(({ slot }) => slot));
  const verbs = [...new Set([...withNoun, ...read].flatMap(verbsIn))];
  const named = verbFor(name);
  const verb = ROOM_VERBS[name] ?? verbs.find((one) => `${one} `.startsWith(`${named} `)) ?? verbs[0] ?? named;
  const both = read.find((parts) => parts.filter(({ slot }) => slot).length > 1 && !parts.at(-2)?.slot);
  return {
    name,
    help,
    isStock,
    isBare: isStock && withNoun.length === 0 && !ROOM_VERBS[name],
    verb,
    verbs: [...new Set([verb, named, ...verbs])],
    preposition: both?.at(-2)?.words[0],
  };
}

/** The actions that a rule can answer: the story's own, and then the stock ones that they leave. */
export const actionsOf: (model: Model) => readonly KnownAction[] = remembering((model: Model) => {
  const own = symbolsOfKind(model, 'action').map(({ name, node }) => {
    const patterns = patternLinesOf(node).flatMap(({ holes }) => holes.pattern?.text ?? []);
    return { ...knownAction(name, 'This story’s own action.', patterns, false), preposition: undefined };
  });
  const stock = stockActionsIn(model.dialect)
    .filter(({ name, isOutOfWorld }) => !isOutOfWorld && !own.some((action) => action.name === name))
    .map(({ name, help, grammar, parties }) => {
      const action = knownAction(name, help, grammar, true);
      const asksSecond = parties.some(({ thing, byRole }) => thing.kind === 'second' && !byRole);
      return asksSecond ? action : { ...action, preposition: undefined };
    });
  return [...own, ...stock, knownAction('leaving', 'Walks out of a room or a region.', [], true)];
});

export function actionCalled(model: Model, name: string): KnownAction {
  return actionsOf(model).find((action) => action.name === name) ?? knownAction(name, '', [], false);
}

/** The actions that a typed verb already means. */
export function actionsMeantBy(model: Model, typed: string): KnownAction[] {
  const words = foldName(typed).replaceAll('_', ' ');
  const wanted = [words, inflected(words, 'Infinitive')];
  const meant = actionsOf(model).filter(({ verbs }) => verbs.some((verb) => wanted.includes(verb)));
  return meant.sort((a, b) => Number(wanted.includes(b.verb)) - Number(wanted.includes(a.verb)));
}
