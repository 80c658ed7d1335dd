import { plainSpaces } from '../compiler/syntax/tokens';
import { withoutControls } from '../compiler/text/controls';
import { plainLines } from '../compiler/text/lines';
import { settledText } from '../editing/settled-text';

/** Typed text as a row will read once it is in the story, but for the quotes of a string, which are curled. */
export function settledCorrection(text: string, isVerbatim: boolean): string {
  const settled = plainSpaces(settledText(withoutControls(plainLines(text)), isVerbatim));
  if (!isVerbatim) return settled;
  const lines = settled
    .replace(/^\s*\n/, '')
    .split('\n')
    .map((line) => line.trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join('\n');
}
