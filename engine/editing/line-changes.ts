import { diffLines } from 'diff';
import { type Change, type Edit, rewrite } from '../compiler/text/change';
import { type Sources, textOf } from '../compiler/text/sources';

function editsBetween(file: string, before: string, after: string): Edit[] {
  const edits: Edit[] = [];
  let at = 0;
  let removed = '';
  let added = '';
  const endRun = (): void => {
    edits.push(...rewrite({ file, start: at, end: at + removed.length }, removed, added));
    [at, removed, added] = [at + removed.length, '', ''];
  };
  for (const part of diffLines(before, after)) {
    if (part.added) added += part.value;
    else if (part.removed) removed += part.value;
    else {
      endRun();
      at += part.value.length;
    }
  }
  endRun();
  return edits;
}

/** One edit for each run of lines that differs. */
export function lineChanges(before: Sources, after: Sources): Change {
  return [...after.files].flatMap(([file, text]) =>
    text === textOf(before, file) ? [] : editsBetween(file, textOf(before, file), text),
  );
}
