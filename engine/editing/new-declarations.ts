import nlp from 'compromise';
import type { NodeSpec } from '../compiler/syntax/print';
import { splitArticle } from '../compiler/text/names';
import { withArticle } from '../compiler/text/wording';
import type { Dialect } from '../language/dialect';
import { numberTerm, otherNumber } from '../language/number';
import type { Kind } from '../language/words';

/** What a new entity or action starts with, as far as its name tells. */

/** The line that a new entity of some kind needs in a dialect, if any. */
export function compositionFor(kind: Kind, dialect: Dialect, name: string): NodeSpec[] {
  const needsNumber = dialect === '4.2' && !['room', 'region', 'person'].includes(kind);
  const terms = [
    ...(kind !== 'thing' || dialect >= '4.1' ? [withArticle(kind)] : []),
    ...(kind === 'person' && /^\p{Lu}/u.test(name) ? ['proper'] : []),
    ...(needsNumber ? [numberTerm(false, otherNumber(splitArticle(name).bare, false))] : []),
  ];
  return terms.length > 0 ? [{ form: 'composition', holes: { terms } }] : [];
}

function infinitiveOf(word: string): string {
  // With no vowel before it, as in “ring”, the ending is part of the verb.
  if (!/[aeiouy].*ing$/.test(word)) return word;
  const phrase = nlp(word);
  phrase.tag('Gerund');
  const [forms] = phrase.verbs().conjugate() as { Infinitive?: string }[];
  return forms?.Infinitive ?? word;
}

/** A guess at the verb behind an action's name: `pruning` gives `prune`. */
function verbFor(action: string): string {
  const [first = '', ...rest] = action.split(/[_-]/);
  return [infinitiveOf(first), ...rest].join(' ');
}

export function newAction(name: string): NodeSpec {
  return {
    form: 'define-action',
    holes: { name },
    children: [
      { form: 'grammar', children: [{ form: 'pattern', holes: { pattern: `${verbFor(name)} the target` } }] },
      { form: 'slot-scope', holes: { slot: 'target', scope: 'reachable' } },
    ],
  };
}
