import { setHoles } from '../compiler/syntax/placing';
import type { NodeSpec } from '../compiler/syntax/print';
import { childrenOf, hasHole, isValid, itemsOf, type Node } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { quote } from '../compiler/text/wording';
import type { FormId } from '../language/forms';
import { poolsFor, type Shape } from '../steps/kinds';
import type { Draft } from './drafting';
import { isDeclared } from './names';
import { specOf } from './spec-of';

/** Changing what a step of an arc asks, and keeping its conditions. */

const SHAPES: Partial<Record<FormId, Shape>> = {
  'ask-when': 'yes',
  'ask-count': 'count',
  'ask-any': 'mask',
  'ask-all': 'mask-all',
};

/** A question's conditions. A single one that is made of `joiner`s comes apart. */
function conditionsOf({ sources, model }: Draft, question: Node, joiner: 'and' | 'or'): NodeSpec[] {
  if (question.form === 'ask-count' && isValid(question)) {
    const { what, need } = question.holes;
    const isCounter = what.text !== 'the score' && !isDeclared(model, 'condition', what.text);
    return isCounter
      ? [{ form: 'compare', holes: { counter: what.text, comparison: 'at least', amount: need.text } }]
      : [];
  }
  const lines = question.form === 'ask-when' ? [question] : childrenOf(question, 'listed-condition');
  const conditions = lines.flatMap(({ holes }) => holes.condition?.node ?? []);
  const parts = conditions.flatMap((one) =>
    question.form === 'ask-when' && one.form === joiner ? itemsOf(one.holes.parts).map(({ node }) => node) : [one],
  );
  return parts.map((part) => specOf(sources, part));
}

function asOneCondition(draft: Draft, question: Node): NodeSpec | undefined {
  const parts = conditionsOf(draft, question, 'and');
  if (parts.length < 2) return parts[0];
  const need = question.form === 'ask-any' ? Number(question.holes.need?.text) : parts.length;
  if (need > 1 && need < parts.length)
    draft.notices.push(`One condition cannot ask for ${need} of ${parts.length}, so the step now needs them all.`);
  return { form: need === 1 ? 'or' : 'and', holes: { parts } };
}

/** `spec`, with the old question's conditions wherever it gives none of its own. */
export function withConditionsOf(draft: Draft, old: Node, spec: NodeSpec): NodeSpec {
  const { form, holes } = spec;
  if (form === 'ask-count') return spec;
  if (form === 'ask-when') return { ...spec, holes: { condition: holes?.condition ?? asOneCondition(draft, old) } };
  const conditions = conditionsOf(draft, old, form === 'ask-any' ? 'or' : 'and');
  const lines = conditions.map((condition): NodeSpec => ({ form: 'listed-condition', holes: { condition } }));
  const children = spec.children ?? (lines.length > 0 ? lines : undefined);
  return { form, holes: form === 'ask-any' ? { need: 1, ...holes } : holes, children };
}

/** Takes away a step's pool, if its new question cannot be pooled that way. */
export function poolChange(draft: Draft, step: Node, question: FormId): Change {
  const [pool, shape] = [hasHole(step, 'pool') ? step.holes.pool?.text : undefined, SHAPES[question]];
  if (!pool || !shape || poolsFor(shape).includes(pool)) return [];
  draft.notices.push(`The step is no longer pooled by ${quote(pool)}, which this question does not allow.`);
  return setHoles(draft, step, { pool: undefined });
}
