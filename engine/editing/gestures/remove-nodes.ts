import { symbolOf } from '../../compiler/analysis/symbols';
import { FORMS } from '../../language/forms';
import { withdrawFromTrades } from '../chart/gifts';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { type Deletion, removeWithDependents } from '../removal';

/** Deletes lines, and whatever else could not stand without them. */
export const removeNodes: Gesture<Deletion> = gesture((draft, deletion) => {
  const { nodes, names } = deletion;
  // Other lines might be among those that a trade's end takes, and could not be found again.
  if (draft.story.program && !names && nodes.every(({ form }) => form === 'create'))
    withdrawFromTrades(
      draft,
      nodes.flatMap((node) => symbolOf(draft.model, node)?.index ?? []),
    );
  removeWithDependents(draft, { ...deletion, nodes: nodes.map((node) => draft.current(node)) });
  const [only, ...others] = nodes;
  return only && others.length === 0 ? `Delete: ${FORMS[only.form].label}` : 'Delete';
});
