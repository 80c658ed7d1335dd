export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

// Every host has these two, but the engine is compiled without any host's types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 0x80 to 0x9F. Node's own decoder reads these as Latin-1 in some releases. */
const WINDOWS_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const UTF8_SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}/g;
const SEQUENCE_OR_STRAY = new RegExp(`${UTF8_SEQUENCE.source}|[\\x80-\\x9f]`, 'g');

/** One character for each unit. */
export function fromUnits(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + 8192)) as string;
  }
  return text;
}

export function toBytes(units: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(units.length);
  for (let at = 0; at < units.length; at++) bytes[at] = units.charCodeAt(at);
  return bytes;
}

const windowsCharacter = (byte: string): string => WINDOWS_HIGH[byte.charCodeAt(0) - 0x80]!;

function decodeUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return fromUnits(new Uint16Array(bytes.length >> 1).map((_, at) => view.getUint16(at * 2, littleEndian)));
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Chord's English keywords give it away: their high bytes are zero.
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) * 8 < sample.length || Math.min(even, odd) * 10 >= Math.max(even, odd)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Reads any bytes. A byte-order mark stays in the text. `exact` is false where `encodeText` would give other bytes. */
export function decodeText(bytes: Uint8Array): { text: string; charset: Charset; exact: boolean } {
  const order = utf16Order(bytes);
  if (order) return { text: decodeUtf16(bytes, order === 'utf-16le'), charset: order, exact: bytes.length % 2 === 0 };
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  try {
    return { text: utf8.decode(bytes), charset: 'utf-8', exact: true };
  } catch {
    const units = fromUnits(bytes);
    const rest = units.replace(UTF8_SEQUENCE, '');
    const strays = rest.replace(/[^\x80-\xff]/g, '').length;
    if (units.length - rest.length < strays * 2 && !units.startsWith('\xef\xbb\xbf')) {
      return { text: units.replace(/[\x80-\x9f]/g, windowsCharacter), charset: 'windows-1252', exact: true };
    }
    // UTF-8 into which something pasted a few Windows characters.
    const text = units.replace(SEQUENCE_OR_STRAY, (found) =>
      found.length === 1 ? windowsCharacter(found) : utf8.decode(toBytes(found)),
    );
    return { text, charset: 'utf-8', exact: false };
  }
}

/** Characters that the charset cannot hold come out wrong: read the result back to be sure of it. */
export function encodeText(text: string, charset: Charset): Uint8Array<ArrayBuffer> {
  if (charset === 'utf-8') return new TextEncoder().encode(text);
  if (charset === 'windows-1252') {
    return toBytes(
      text.replace(/[\u0100-\uffff]/g, (found) => String.fromCharCode(0x80 + WINDOWS_HIGH.indexOf(found))),
    );
  }
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), charset === 'utf-16le');
  return new Uint8Array(view.buffer);
}
