import type * as Y from 'yjs';
import { type Edit, rewrite } from '../../../engine/compiler/text/change';

type TextEdit = Omit<Edit, 'file'>;

/**
 * Yjs turns half of a surrogate pair into U+FFFD when it stores or sends text, and spoils the next character when it
 * cuts after one. So such a half is held as an embed, which also counts as one in offsets.
 */
interface LoneSurrogate {
  readonly unit: number;
}

const LONE_SURROGATE = /(\p{Surrogate})/u;

export function readText(text: Y.Text): string {
  const runs: { insert: string | LoneSurrogate }[] = text.toDelta();
  return runs.map(({ insert }) => (typeof insert === 'string' ? insert : String.fromCharCode(insert.unit))).join('');
}

function insertText(text: Y.Text, offset: number, inserted: string): void {
  let at = offset;
  for (const [index, part] of inserted.split(LONE_SURROGATE).entries()) {
    if (index % 2 === 0) text.insert(at, part);
    else text.insertEmbed(at, { unit: part.charCodeAt(0) } satisfies LoneSurrogate);
    at += part.length;
  }
}

function splitsPair(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

function replaceAt(text: Y.Text, offset: number, before: string, after: string): void {
  for (const edit of rewrite({ file: '', start: offset, end: offset + before.length }, before, after)) {
    text.delete(edit.start, edit.end - edit.start);
    insertText(text, edit.start, edit.text);
  }
}

/** Applies the edits that turn `before`, which the shared text holds, into `after`. */
export function applyEdits(text: Y.Text, edits: readonly TextEdit[], before: string, after: string): void {
  if (edits.some(({ start, end }) => splitsPair(before, start) || splitsPair(before, end)))
    return writeText(text, after);
  for (const { start, end, text: written } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse())
    replaceAt(text, start, before.slice(start, end), written);
}

export function writeText(text: Y.Text, after: string): void {
  replaceAt(text, 0, readText(text), after);
}
