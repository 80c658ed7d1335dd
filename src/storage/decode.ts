import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';

/** Well-formed UTF-8 beyond ASCII, or else one byte beyond it. Each character of the subject stands for a byte. */
const SEQUENCE_OR_STRAY =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;

/**
 * Reads any bytes, less their byte-order mark. Stored projects hold files with no mark in UTF-16, in Windows-1252, and in
 * UTF-8 with Windows characters pasted in. No library tells all those apart, so that one choice is made here.
 */
export function decodeText(bytes: Uint8Array): string {
  // Chord begins with ASCII, whose other byte in UTF-16 is zero.
  if (bytes[0] === 0 || bytes[1] === 0) return legacyHookDecode(bytes, bytes[0] === 0 ? 'utf-16be' : 'utf-16le');
  const text = legacyHookDecode(bytes, 'utf-8');
  if (!text.includes('\ufffd') || bytes[0] === 0xff || bytes[0] === 0xfe) return text;
  const units = latin1toString(bytes);
  const found = units.match(SEQUENCE_OR_STRAY) ?? [];
  const strays = found.filter(({ length }) => length === 1).length;
  if (found.length < strays * 2 && !units.startsWith('\xef\xbb\xbf')) return legacyHookDecode(bytes, 'windows-1252');
  return units.replace(SEQUENCE_OR_STRAY, (one) =>
    legacyHookDecode(latin1fromString(one), one.length === 1 ? 'windows-1252' : 'utf-8'),
  );
}
