// Text in which each character stands for one byte. The decoding library's own brings its tables to the first screen.

/** Few enough to pass as arguments in any browser. */
const BYTES_AT_ONCE = 8192;

export function toByteText(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  return text;
}

export function fromByteText(text: string): Uint8Array {
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
