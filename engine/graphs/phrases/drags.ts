import type { Model } from '../../compiler/analysis/model';
import { symbolOf } from '../../compiler/analysis/symbols';
import { childOf } from '../../compiler/syntax/tree';
import { canHold } from '../../editing/can-hold';
import { type Drop, type Join, type Meaning, performing, takingPlaceOf } from '../drags';

/** A wire from some text to a phrase puts that phrase's marker at the end of it. */
export function joinInPhrases({ from: { node: holder }, to }: Join, model: Model): Meaning | undefined {
  if (!to) return { kind: 'add-phrase' };
  const phrase = symbolOf(model, to.node);
  if (!holder || !childOf(holder, 'prose') || phrase?.kind !== 'phrase') return undefined;
  return performing({ gesture: 'insertMarker', holder, phrase });
}

export function dropInPhrases({ dragged: { node }, target }: Drop): Meaning | undefined {
  const over = target?.node;
  if (!node || !over || over === node) return undefined;
  const parent = over.form === 'prose' ? over.parent : over;
  if (!parent || !canHold(parent, node.form)) return undefined;
  return parent === over ? performing({ gesture: 'moveLine', node, parent }) : takingPlaceOf(over, node);
}
