import { setHoles } from '../../compiler/syntax/placing';
import { hasHole, type Node } from '../../compiler/syntax/tree';
import { FORMS } from '../../language/forms';
import { PLACEHOLDER_TEXT } from '../../language/placeholder';
import { canHold } from '../can-hold';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { lineInsertion } from '../inserting';

/** Adds another way to say a phrase. It would never be said without a strategy, so the phrase is given one. */
export const addVariant: Gesture<{ readonly holder: Node }> = gesture((draft, { holder }) => {
  if (!canHold(holder, 'prose')) refuse(`“${FORMS[holder.form].label}” cannot have variants.`);
  const lacksStrategy = hasHole(holder, 'strategy') && !holder.holes.strategy;
  const strategy = lacksStrategy ? setHoles(draft, holder, { strategy: 'cycling' }) : [];
  if (lacksStrategy) draft.notices.push('The variants are now said in turn, round and round.');
  const holes = { text: PLACEHOLDER_TEXT };
  const { line } = lineInsertion(draft, { form: 'prose', holes }, { parent: holder });
  draft.apply([...strategy, line], line);
  return 'Add a variant';
});
