import { FORMS } from '../../language/forms';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { type Deletion, removeWithDependents } from '../removal';

/** Deletes lines, and whatever else could not stand without them. */
export const removeNodes: Gesture<Deletion> = gesture((draft, deletion) => {
  removeWithDependents(draft, deletion);
  const [only, ...others] = deletion.nodes;
  return only && others.length === 0 ? `Delete: ${FORMS[only.form].label}` : 'Delete';
});
