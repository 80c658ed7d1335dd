import type { Compilation } from '../../../engine/compiler/compilation';
import type { Change } from '../../../engine/compiler/text/change';
import { utf8 } from '../../../src/storage/files';
import { createDocument } from '../../../src/studio/document/document';
import { documentFor } from '../../../src/studio/document/loading';
import { createDrafts } from '../../../src/studio/drafts';
import { createEdits } from '../../../src/studio/edits';
import { createNotices } from '../../../src/studio/notices';
import { createQueue } from '../../../src/studio/queue';
import { createSelection } from '../../../src/studio/selection';
import { createRevisions } from '../../../src/studio/story/revisions';
import { createUndoHistory } from '../../../src/studio/undo';

/** The text files after a change to the studio's document, and after its Undo. */
export async function doneAndUndone({ sources: { main, files } }: Compilation, change: Change) {
  const contents = { main, files: new Map([...files].map(([path, text]) => [path, utf8(text)])) };
  const [document, queue] = [createDocument(documentFor(contents), contents), createQueue()];
  const selection = createSelection(document, createRevisions(document));
  const history = createUndoHistory({
    document,
    selection,
    queue,
    drafts: createDrafts(queue),
    notices: createNotices(),
  });
  createEdits(document, history).changeText(change);
  const done = document.getState().sources.files;
  await history.undo();
  return [done, document.getState().sources.files];
}
