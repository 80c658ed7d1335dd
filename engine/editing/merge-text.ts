import { diffChars } from 'diff';
import { rewrite } from '../compiler/text/change';

export interface MergedText {
  readonly text: string;
  /** Where an offset in `mine` lies in the merged text. */
  readonly follow: (offset: number) => number;
}

/** What a text has made of the base, by offset in the base. */
interface Differences {
  readonly added: ReadonlyMap<number, string>;
  readonly removed: ReadonlySet<number>;
}

/** Past this many differences all between the first and the last counts as rewritten, since comparing further would hold the page. */
const MOST_DIFFERENCES = 400;

function differences(base: string, text: string): Differences {
  const [added, removed] = [new Map<number, string>(), new Set<number>()];
  const [edit] = rewrite({ file: '', start: 0, end: base.length }, base, text);
  if (!edit) return { added, removed };
  const old = base.slice(edit.start, edit.end);
  const parts = diffChars(old, edit.text, { maxEditLength: MOST_DIFFERENCES }) ?? [
    { value: old, added: false, removed: true },
    { value: edit.text, added: true, removed: false },
  ];
  let at = edit.start;
  for (const part of parts) {
    if (part.added) added.set(at, part.value);
    else for (const end = at + part.value.length; at < end; at++) if (part.removed) removed.add(at);
  }
  return { added, removed };
}

/** Joins two edits of one text. All that either added stays, and what both added at one place stays once. */
export function mergeTexts(base: string, mine: string, theirs: string): MergedText {
  if (theirs === base || theirs === mine) return { text: mine, follow: (offset) => offset };
  const [own, other] = [differences(base, mine), differences(base, theirs)];
  /** For each character of `mine`, the offset just after it. */
  const ends = [0];
  let text = '';
  for (let at = 0; at <= base.length; at++) {
    const [ownWords = '', otherWords = ''] = [own.added.get(at), other.added.get(at)];
    for (let count = 1; count <= ownWords.length; count++) ends.push(text.length + count);
    text += ownWords === otherWords ? ownWords : ownWords + otherWords;
    if (own.removed.has(at)) continue;
    if (!other.removed.has(at)) text += base.charAt(at);
    ends.push(text.length);
  }
  return { text, follow: (offset) => ends[offset] ?? text.length };
}
