import { type Sources, textAt, textOf } from './sources';
import type { Position, Span } from './span';

/** Replaces a span with `text`. */
export interface Edit extends Span {
  readonly text: string;
}

/** Edits that do not overlap, all placed in the text as it was before. Insertions at one place keep their order. */
export type Change = readonly Edit[];

export function replace({ file, start, end }: Span, text: string): Edit {
  return { file, start, end, text };
}

export function insert(file: string, offset: number, text: string): Edit {
  return { file, start: offset, end: offset, text };
}

function editsByFile(change: Change): Map<string, Edit[]> {
  const byFile = new Map<string, Edit[]>();
  for (const edit of change.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const edits = byFile.get(edit.file);
    if (edits) edits.push(edit);
    else byFile.set(edit.file, [edit]);
  }
  return byFile;
}

export function applyChange(sources: Sources, change: Change): Sources {
  if (change.length === 0) return sources;
  const files = new Map(sources.files);
  for (const [file, edits] of editsByFile(change)) {
    const before = textOf(sources, file);
    let after = '';
    let at = 0;
    for (const edit of edits) {
      if (edit.start < at || edit.end > before.length) throw new RangeError(`Edits overlap or overrun ${file}.`);
      after += before.slice(at, edit.start) + edit.text;
      at = edit.end;
    }
    files.set(file, after + before.slice(at));
  }
  return { ...sources, files };
}

/** The change that takes the result of applying `change` back to `sources`. */
export function invertChange(sources: Sources, change: Change): Change {
  return [...editsByFile(change).values()].flatMap((edits) => {
    let shift = 0;
    return edits.map((edit) => {
      const start = edit.start + shift;
      shift += edit.text.length - (edit.end - edit.start);
      return { file: edit.file, start, end: start + edit.text.length, text: textAt(sources, edit) };
    });
  });
}

/** Where a position lies after `change`. `side` settles it for text inserted at, or replacing, that very place. */
export function mapPosition(change: Change, position: Position, side: 'before' | 'after' = 'after'): Position {
  const { file, offset } = position;
  let shift = 0;
  for (const edit of editsByFile(change).get(file) ?? []) {
    if (edit.start > offset || (edit.start === offset && (side === 'before' || edit.end > offset))) break;
    if (edit.end > offset) return { file, offset: edit.start + shift + (side === 'after' ? edit.text.length : 0) };
    shift += edit.text.length - (edit.end - edit.start);
  }
  return { file, offset: offset + shift };
}

/** Rewrites `span`, which now reads `before`, leaving alone what both texts begin and end with. */
export function rewrite(span: Span, before: string, after: string): Change {
  if (before === after) return [];
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let tail = 0;
  const [lastBefore, lastAfter] = [before.length - 1, after.length - 1];
  while (tail < most - head && before.charCodeAt(lastBefore - tail) === after.charCodeAt(lastAfter - tail)) tail++;
  // An editor cannot hold half of a surrogate pair.
  if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
  if (tail > 0 && /[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  const text = after.slice(head, after.length - tail);
  return [{ file: span.file, start: span.start + head, end: span.end - tail, text }];
}
