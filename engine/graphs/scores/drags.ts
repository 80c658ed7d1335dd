import type { Model } from '../../compiler/analysis/model';
import { symbolOf } from '../../compiler/analysis/symbols';
import { canHold } from '../../editing/can-hold';
import { composing, type Drop, type Join, type Meaning, performing } from '../drags';
import { isOwnerFrame } from './board';
import { ladderScale, pointsOf } from './ladder';

/** A wire from a rule makes it award a score. */
export function joinInScores({ from: { node: rule }, to }: Join, model: Model): Meaning | undefined {
  if (!rule || !canHold(rule, 'award')) return undefined;
  if (!to) return composing({ parent: rule, forms: ['award'] });
  const score = symbolOf(model, to.node);
  return score?.kind === 'score' ? performing({ gesture: 'awardScore', rule, score }) : undefined;
}

/** A rank slides on the ladder, and a score goes to another owner. */
export function dropInScores({ dragged: { node }, target, rise }: Drop, model: Model): Meaning | undefined {
  if (node?.form === 'rank') {
    const at = Math.max(0, pointsOf(node) + Math.round(rise / ladderScale(model)));
    return performing({ gesture: 'editLine', node, values: { at } });
  }
  const score = symbolOf(model, node);
  if (score?.kind !== 'score' || !target?.node) return undefined;
  if (target.node.form === 'score') return performing({ gesture: 'moveScore', score, owner: target.node.parent });
  return isOwnerFrame(target.id) ? performing({ gesture: 'moveScore', score, owner: target.node }) : undefined;
}
