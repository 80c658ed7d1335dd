import { compile } from '../../compiler/compile';
import { applyChange } from '../../compiler/text/change';
import type { Fix } from '../../compiler/text/diagnostic';
import { textOf } from '../../compiler/text/sources';
import { refusalForErrors } from '../drafting';
import { changeFor } from '../fixes';
import type { Gesture } from '../gesture';

/** Makes a diagnostic's fix just as it was offered, however many errors remain. */
export const applyFix: Gesture<Fix> = (before, fix) => {
  const change = changeFor(before, fix);
  if (change.some(({ file, end }) => end > textOf(before.sources, file).length))
    return { refused: 'The text has changed since that fix was offered.' };
  const story = compile(applyChange(before.sources, change));
  return refusalForErrors(before, story) ?? { label: fix.title, change, story };
};
