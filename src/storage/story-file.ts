import { diffArrays } from 'diff';
import { type Charset, decodeText, encodeText, fromUnits, toBytes } from './charsets';
import { binaryKind, foreignKind } from './foreign-files';

export const MAX_STORY_BYTES: number = 20 * 1024 * 1024;

export type LineEnd = '\n' | '\r\n' | '\r';

/** How a file was saved. It is plain data that survives JSON: keep it beside the text. */
export interface Encoding {
  readonly charset: Charset;
  readonly bom: boolean;
  /** The commonest, which new lines get. */
  readonly lineEnd: LineEnd;
  /** The file as it was read, a character for each byte. Kept only when the fields above cannot rebuild it. */
  readonly original?: string;
}

export const DEFAULT_ENCODING: Encoding = { charset: 'utf-8', bom: false, lineEnd: '\n' };

export type Decoded =
  | { readonly ok: true; readonly text: string; readonly encoding: Encoding }
  | { readonly ok: false; readonly code: 'too-large' | 'binary' | 'empty' | 'not-chord'; readonly message: string };

const BOM = '\ufeff';
const LINE_ENDS = /\r\n?|\n/g;
/** Past this many changed lines, finding the untouched ones between them would take seconds. */
const MAX_DIFF_LINES = 2000;

/** For callers who know a file's size before they read it. */
export function tooLargeMessage(size: number): string {
  return `This file holds ${Math.ceil((size / 1024 / 1024) * 10) / 10} MB, and a story may hold at most 20 MB.`;
}

/** Reads a story file as LF text with no byte-order mark, or says what the file is instead. */
export function decodeStory(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_STORY_BYTES) return { ok: false, code: 'too-large', message: tooLargeMessage(bytes.length) };
  const { text: raw, charset, exact } = decodeText(bytes);
  const binary = binaryKind(bytes, raw);
  if (binary) return { ok: false, code: 'binary', message: `This is ${binary}, not a Chord story.` };

  const bom = raw.startsWith(BOM);
  const counts = new Map<LineEnd, number>();
  const text = raw.slice(bom ? 1 : 0).replace(LINE_ENDS, (end) => {
    counts.set(end as LineEnd, (counts.get(end as LineEnd) ?? 0) + 1);
    return '\n';
  });
  if (text.trim() === '') return { ok: false, code: 'empty', message: 'This file is empty: there is no story in it.' };
  const foreign = foreignKind(text);
  if (foreign) return { ok: false, code: 'not-chord', message: `This looks like ${foreign}, not a Chord story.` };

  const lineEnd = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '\n';
  const regular = exact && counts.size <= 1;
  return { ok: true, text, encoding: { charset, bom, lineEnd, ...(regular ? {} : { original: fromUnits(bytes) }) } };
}

/** Gives each line that `before` also has the end that it had there. */
function keepLineEnds(text: string, before: string, fallback: LineEnd): string {
  const oldEnds = before.match(LINE_ENDS) ?? [];
  const oldLines = before.split(LINE_ENDS);
  const lines = text.split('\n');
  const ends: (string | undefined)[] = [];
  const parts = diffArrays(oldLines, lines, { maxEditLength: MAX_DIFF_LINES });
  if (parts) {
    let at = 0;
    for (const { added, removed, count } of parts) {
      if (!removed) for (let line = 0; line < count; line++) ends.push(added ? undefined : oldEnds[at + line]);
      if (!added) at += count;
    }
  } else {
    const endOf = new Map(oldLines.map((line, at) => [line, oldEnds[at]]));
    for (const line of lines) ends.push(endOf.get(line));
  }
  let previous = '';
  return lines
    .map((line, at) => {
      const end = at === lines.length - 1 ? '' : (ends[at] ?? fallback);
      // A CR and then an LF would be read back as one line end.
      previous = previous === '\r' && line === '' && end === '\n' ? '\r\n' : end;
      return line + previous;
    })
    .join('');
}

/** The bytes to save. Text that the file's charset cannot hold is saved as Unicode with a byte-order mark instead. */
export function encodeStory(text: string, encoding: Encoding = DEFAULT_ENCODING): Uint8Array<ArrayBuffer> {
  let body = text.replaceAll('\n', encoding.lineEnd);
  if (encoding.original !== undefined) {
    const original = toBytes(encoding.original);
    const before = decodeText(original).text.slice(encoding.bom ? 1 : 0);
    if (before.replace(LINE_ENDS, '\n') === text) return original;
    body = keepLineEnds(text, before, encoding.lineEnd);
  }
  const faithful = (whole: string, charset: Charset): Uint8Array<ArrayBuffer> | undefined => {
    const bytes = encodeText(whole, charset);
    return decodeText(bytes).text === whole ? bytes : undefined;
  };
  return (
    faithful(encoding.bom || body.startsWith(BOM) ? BOM + body : body, encoding.charset) ??
    faithful(BOM + body, 'utf-8') ??
    encodeText(BOM + body, 'utf-16le')
  );
}

/** Sharpee reads only UTF-8 with no byte-order mark. It takes CRLF, and not a lone CR. */
export function encodeForSharpee(text: string, { lineEnd }: Encoding = DEFAULT_ENCODING): Uint8Array<ArrayBuffer> {
  return encodeStory(text, { ...DEFAULT_ENCODING, lineEnd: lineEnd === '\r\n' ? lineEnd : '\n' });
}
