import { diffLines, diffWordsWithSpace } from 'diff';
import { type Change, type Edit, rewrite } from '../compiler/text/change';
import { type Sources, textAt } from '../compiler/text/sources';

/** Longer texts are compared line by line. */
const MOST_FOR_WORDS = 10_000;
/** Past this many differences, finding what lies unchanged between them costs more than it saves. */
const MOST_DIFFERENCES = 500;

function trimmed(file: string, start: number, before: string, after: string): Change {
  return rewrite({ file, start, end: start + before.length }, before, after);
}

function pieces(sources: Sources, edit: Edit): Change {
  const [whole] = trimmed(edit.file, edit.start, textAt(sources, edit), edit.text);
  if (!whole) return [];
  const old = textAt(sources, whole);
  if (old === '' || whole.text === '') return [whole];
  const limit = { maxEditLength: MOST_DIFFERENCES };
  const isLong = old.length + whole.text.length > MOST_FOR_WORDS;
  const parts = isLong ? diffLines(old, whole.text, limit) : diffWordsWithSpace(old, whole.text, limit);
  if (!parts) return [whole];
  let hunk = { start: whole.start, removed: '', added: '' };
  const hunks = [hunk];
  for (const { value, added, removed } of parts) {
    if (added) hunk.added += value;
    else if (removed) hunk.removed += value;
    else {
      hunk = { start: hunk.start + hunk.removed.length + value.length, removed: '', added: '' };
      hunks.push(hunk);
    }
  }
  return hunks.flatMap(({ start, removed, added }) => trimmed(edit.file, start, removed, added));
}

/** The same change in the smallest edits. What they leave alone keeps its references, and merges with other tabs' work. */
export function inSmallEdits(sources: Sources, change: Change): Change {
  return change.flatMap((edit) => pieces(sources, edit));
}
