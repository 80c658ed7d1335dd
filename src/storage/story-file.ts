import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { plainLines } from '../../engine/compiler/text/lines';
import { decodeText } from './decode';
import { type Bytes, utf8 } from './files';
import { binaryKind, type FileTypes, foreignKind } from './foreign-files';
import { MB } from './limits';

export const MAX_STORY_BYTES: number = 20 * MB;

const LINE_ENDS = { '\n': /(?<!\r)\n/g, '\r\n': /\r\n/g, '\r': /\r(?!\n)/g } as const;
type LineEnd = keyof typeof LINE_ENDS;

/** How a file was saved. Keep it beside the text. */
export interface Encoding {
  readonly bom: boolean;
  /** The commonest, which every line gets once the file is edited. */
  readonly lineEnd: LineEnd;
  /** The file as it was read, which is what is saved for as long as its text is unchanged. */
  readonly original?: { readonly text: string; readonly bytes: Uint8Array };
}

export const DEFAULT_ENCODING: Encoding = { bom: false, lineEnd: '\n' };

export type Decoded =
  | { readonly ok: true; readonly text: string; readonly encoding: Encoding }
  | { readonly ok: false; readonly code: 'too-large' | 'binary' | 'empty' | 'not-chord'; readonly message: string };

const BOM = '\ufeff';

/** For callers who know a file's size before they read it. */
export function tooLargeMessage(size: number): string {
  return `This file holds ${Math.ceil((size / MB) * 10) / 10} MB, and a story may hold at most ${MAX_STORY_BYTES / MB} MB.`;
}

function usualLineEnd(text: string): LineEnd {
  const count = (end: LineEnd): number => text.match(LINE_ENDS[end])?.length ?? 0;
  return (['\r\n', '\r'] as const).reduce<LineEnd>((usual, end) => (count(end) > count(usual) ? end : usual), '\n');
}

/** Reads a story file as LF text with no byte-order mark, or says what the file is instead. */
export function decodeStory(bytes: Uint8Array, typesOf?: FileTypes): Decoded {
  if (bytes.length > MAX_STORY_BYTES) return { ok: false, code: 'too-large', message: tooLargeMessage(bytes.length) };
  const raw = decodeText(bytes);
  const binary = binaryKind(bytes, raw, typesOf);
  if (binary) return { ok: false, code: 'binary', message: `This is ${binary}, not a Chord story.` };
  const text = plainLines(raw);
  if (text.trim() === '') return { ok: false, code: 'empty', message: 'This file is empty: there is no story in it.' };
  const foreign = foreignKind(text);
  if (foreign) return { ok: false, code: 'not-chord', message: `This looks like ${foreign}, not a Chord story.` };
  const bom = getBOMEncoding(bytes) !== null;
  return { ok: true, text, encoding: { bom, lineEnd: usualLineEnd(raw), original: { text, bytes } } };
}

/** The bytes to save: those that were read if the text is unchanged, and otherwise UTF-8. */
export function encodeStory(text: string, { bom, lineEnd, original }: Encoding = DEFAULT_ENCODING): Bytes {
  if (original?.text === text) return new Uint8Array(original.bytes);
  return utf8((bom ? BOM : '') + (lineEnd === '\n' ? text : text.replaceAll('\n', lineEnd)));
}

/** Sharpee reads only UTF-8 with no byte-order mark. It takes CRLF, and not a lone CR. */
export function encodeForSharpee(text: string, { lineEnd }: Encoding = DEFAULT_ENCODING): Bytes {
  return encodeStory(text, { bom: false, lineEnd: lineEnd === '\r\n' ? lineEnd : '\n' });
}
