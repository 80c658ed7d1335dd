import type { Edit } from '../../../engine/compiler/text/change';
import type { Sources } from '../../../engine/compiler/text/sources';
import { inSmallEdits } from '../../../engine/editing/small-edits';
import type { TeamParts } from './parts';

/** Makes the edit that `find` gives for the text as it is once all typing is in it, as one step of undo. */
export async function mend(parts: TeamParts, label: string, find: (now: Sources) => Edit | undefined): Promise<void> {
  const { document, drafts, edits, history, notices } = parts;
  await drafts.flush();
  const { sources } = document.getState();
  const edit = find(sources);
  if (!edit) return notices.toast('The story has changed since, and that no longer applies.');
  edits.changeText(inSmallEdits(sources, [edit]), { label });
  history.toast(`Done: ${label}.`);
}
