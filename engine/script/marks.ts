import { plainLines } from '../compiler/text/lines';
import { hashText } from '../runtime/state/chance';

/** The studio matches every row again at each edit. */
const known = new Map<string, string>();
const MOST_KNOWN = 50_000;

/**
 * A fingerprint that a table carries for each text, so that an import can tell who changed it since. It overlooks what
 * spreadsheets change by themselves. Tables and side files hold these, so it must stay the same in every release.
 */
export function markOf(text: string): string {
  let mark = known.get(text);
  if (mark !== undefined) return mark;
  mark = hashText(plainLines(text).normalize('NFC').trim()).toString(36);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(text, mark);
  return mark;
}
