import { replace } from '../../engine/compiler/text/change';
import type { Sources } from '../../engine/compiler/text/sources';
import { inSmallEdits } from '../../engine/editing/small-edits';
import { unpack } from '../storage/bundle';
import type { Contents } from '../storage/files';
import type { ProjectDocument } from './document/document';
import { writeBundle, writeSources } from './document/shared-types';
import { applyEdits } from './document/text';
import type { StepOptions, UndoHistory } from './undo';

// Changes of whole files, each one step of undo. They compare texts, which the first screen has no need to.

interface Parts {
  readonly document: ProjectDocument;
  readonly history: UndoHistory;
}

/** In the files that stay, only the words that differ are touched. */
function rewriteTexts(document: ProjectDocument, { files }: Sources): void {
  const { sources } = document.getState();
  for (const [file, before] of sources.files) {
    const [text, after] = [document.shared.sources.get(file), files.get(file)];
    if (!text || after === undefined) continue;
    applyEdits(text, inSmallEdits(sources, [replace({ file, start: 0, end: before.length }, after)]), before, after);
  }
}

/** Makes the text files equal to these. */
export function replaceSources({ document, history }: Parts, sources: Sources, step: StepOptions): void {
  history.record(step, () => {
    rewriteTexts(document, sources);
    writeSources(document.shared, sources);
  });
}

/** Makes the project these files. */
export function replaceContents({ document, history }: Parts, contents: Contents, label: string): void {
  const bundle = unpack(contents);
  history.record({ label }, () => {
    rewriteTexts(document, bundle.sources);
    writeBundle(document.shared, document.blobs, bundle);
  });
}
