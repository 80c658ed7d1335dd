import { toByteText } from './byte-text';

type Signs = readonly (readonly [sign: RegExp, what: string])[];

/* oxlint-disable no-control-regex -- File signatures are bytes. */
/** Those that an author might well try, and that the library lacks or misnames. */
const BINARIES: Signs = [
  [/^Glul\0|^FORM.{4}IFRS|^[\x03\x05\x08].{17}\d{6}/s, 'a compiled Inform game'],
  [/^T3-image|^TADS2 bin/, 'a compiled TADS game'],
  [/^\xff\xfe\0\0|^\0\0\xfe\xff/, 'UTF-32 text (save it as UTF-8)'],
];
const CONTROLS = /[\0-\x08\x0e-\x19\x1c-\x1f]/g;
/* oxlint-enable no-control-regex */

const DOCUMENTS: Signs = [
  [/^%PDF-/, 'a PDF document'],
  [/<tw-storydata[\s>]/, 'a Twine story'],
  [/^\s*\{\s*"inkVersion"/, 'a compiled Ink story'],
  [/^\{\\rtf/, 'a rich text document (save it as plain text)'],
  [/^\s*<(!doctype html|html)[\s>]/i, 'a web page'],
  [/<asl version=/, 'a Quest game'],
  [/^\s*<\?xml/, 'an XML document'],
  [/^\s*(\[\s*)?\{\s*"/, 'JSON data'],
];

const SOURCES: Signs = [
  [/^:: ?\S/m, 'a Twine story'],
  [/^title: ?\S.*\n(.+\n){0,9}---$/m, 'a Yarn Spinner script'],
  [/^={2,9} ?\w+ ?=*$|^ {0,16}-> ?\w+$|^VAR \w+ ?=/m, 'an Ink story'],
  [/^"[^"\n]+" by \S|^[A-Z][^.\n]{0,80} is a room\.|^When play begins/m, 'an Inform 7 story'],
  [/^Constant Story\b|^Include "Parser/im, 'an Inform 6 story'],
  [/^#include [<"]adv(3|Lite)/im, 'a TADS story'],
  [/^label \w+:$/m, 'a Ren’Py script'],
  [/^\*(choice|title|scene_list)\b/m, 'a ChoiceScript story'],
];

/** A line that only Chord has at the margin. One is enough, so that no damaged story is turned away. */
const CHORD_LINE = /^(story[ \t\u00a0]*$|story ["“]|create \S|define (phrases?|action|trait|condition) |import ["“])/m;

const match = (signs: Signs, text: string): string | undefined => signs.find(([sign]) => sign.test(text))?.[1];

/** Names the types of file that begin with these bytes. */
export type FileTypes = (head: Uint8Array) => readonly string[];

/** What the file is, if it is not text. `text` is its best reading. */
export function binaryKind(bytes: Uint8Array, text: string, typesOf?: FileTypes): string | undefined {
  const head = bytes.subarray(0, 512);
  const known = match(BINARIES, toByteText(head));
  if (known) return known;
  const sample = text.slice(0, 8192);
  const controls = sample.match(CONTROLS)?.length ?? 0;
  const [type] = typesOf?.(head) ?? [];
  // An archive may hold a story's lines unpacked. A signature alone is not enough, since some are plain letters.
  if (type && controls > 0 && !CHORD_LINE.test(sample.slice(0, sample.search(CONTROLS))))
    return `a binary file (${type.toUpperCase()})`;
  return controls * 50 > sample.length && !CHORD_LINE.test(sample) ? 'a binary file' : undefined;
}

/** What the text is, if another tool plainly wrote it. */
export function foreignKind(text: string): string | undefined {
  if (text.startsWith('{\\rtf') || !CHORD_LINE.test(text)) return match(DOCUMENTS, text) ?? match(SOURCES, text);
  return undefined;
}
