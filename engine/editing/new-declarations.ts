import type { NodeSpec } from '../compiler/syntax/print';
import { splitArticle } from '../compiler/text/names';
import { withArticle } from '../compiler/text/wording';
import type { Dialect } from '../language/dialect';
import { numberTerm, otherNumber } from '../language/number';
import type { Kind } from '../language/words';
import { verbFor } from './verbs';

/** What a new entity or action starts with, as far as its name tells. */

/** The line that a new entity of some kind needs in a dialect, if any. */
export function compositionFor(
  kind: Kind,
  dialect: Dialect,
  name: string,
  { isPlural = false, traits = [] }: { readonly isPlural?: boolean; readonly traits?: readonly string[] } = {},
): NodeSpec[] {
  const needsNumber = dialect === '4.2' && !['room', 'region', 'expanse', 'person'].includes(kind);
  const terms = [
    ...(kind !== 'thing' || dialect >= '4.1' ? [withArticle(kind)] : []),
    ...(kind === 'person' && /^\p{Lu}/u.test(name) ? ['proper'] : []),
    ...(needsNumber ? [numberTerm(isPlural, otherNumber(splitArticle(name).bare, isPlural))] : []),
    ...(isPlural && !needsNumber ? ['plural'] : []),
    ...traits,
  ];
  return terms.length > 0 ? [{ form: 'composition', holes: { terms } }] : [];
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
