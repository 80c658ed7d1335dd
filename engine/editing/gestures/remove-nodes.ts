import type { Node } from '../../compiler/syntax/tree';
import type { Span } from '../../compiler/text/span';
import { FORMS } from '../../language/forms';
import { gesture } from '../drafting';
import type { Gesture } from '../gesture';
import { removeWithDependents } from '../removal';

export interface Deletion {
  readonly nodes: readonly Node[];
  /** Single states of a `states` line. */
  readonly names?: readonly Span[];
}

/** Deletes lines, and whatever else could not stand without them. */
export const removeNodes: Gesture<Deletion> = gesture((draft, { nodes, names }) => {
  removeWithDependents(draft, nodes, names);
  const [only, ...others] = nodes;
  return only && others.length === 0 ? `Delete: ${FORMS[only.form].label}` : 'Delete';
});
