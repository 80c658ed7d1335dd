import { plainLines } from '../compiler/text/lines';
import { hashText } from '../runtime/state/chance';

/**
 * A fingerprint that a table carries for each text, so that an import can tell who changed it since. It overlooks what
 * spreadsheets change by themselves. Tables and side files hold these, so it must stay the same in every release.
 */
export function markOf(text: string): string {
  return hashText(plainLines(text).normalize('NFC').trim()).toString(36);
}
