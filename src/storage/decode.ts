import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fromByteText, toByteText } from './byte-text';

/** Well-formed UTF-8 beyond ASCII, or else one byte beyond it. Each character of the subject stands for a byte. */
const SEQUENCE_OR_STRAY =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;

/** With no mark, Chord's English keywords give it away: their high bytes are zero. */
function unmarkedUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) * 8 < sample.length || Math.min(even, odd) * 10 >= Math.max(even, odd)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * Reads any bytes, less their byte-order mark. Stored projects hold files with no mark in UTF-16, in Windows-1252, and in
 * UTF-8 with Windows characters pasted in. No library tells all those apart, so that one choice is made here.
 */
export function decodeText(bytes: Uint8Array): string {
  const mark = getBOMEncoding(bytes);
  const charset = mark ?? unmarkedUtf16(bytes) ?? 'utf-8';
  const text = legacyHookDecode(bytes, charset);
  if (charset !== 'utf-8' || !text.includes('\ufffd')) return text;
  const units = toByteText(bytes);
  const found = units.match(SEQUENCE_OR_STRAY) ?? [];
  const strays = found.filter(({ length }) => length === 1).length;
  if (found.join('').length - strays < strays * 2 && !mark) return legacyHookDecode(bytes, 'windows-1252');
  return units.replace(SEQUENCE_OR_STRAY, (one) =>
    legacyHookDecode(fromByteText(one), one.length === 1 ? 'windows-1252' : 'utf-8'),
  );
}
