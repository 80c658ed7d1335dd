import type { Compilation } from '../../compiler/compilation';
import { compile } from '../../compiler/compile';
import { applyChange } from '../../compiler/text/change';
import type { Diagnostic, Fix } from '../../compiler/text/diagnostic';
import { textOf } from '../../compiler/text/sources';
import { problemsOf } from '../../export/sharpee/hints';
import { refusalForErrors } from '../drafting';
import { changeFor } from '../fixes';
import type { Gesture } from '../gesture';

/** A fix that only adds text would fit a second time. */
function isOffered(story: Compilation, { title }: Fix): boolean {
  const offers = ({ fix, supply }: Diagnostic): boolean => fix?.title === title || supply?.title === title;
  return story.diagnostics.some(offers) || problemsOf(story).some(offers);
}

/** Makes a diagnostic's fix just as it was offered, however many errors remain. */
export const applyFix: Gesture<Fix> = (before, fix) => {
  const change = changeFor(before, fix);
  if (change.some(({ file, end }) => end > textOf(before.sources, file).length))
    return { refused: 'The text has changed since that fix was offered.' };
  if (!isOffered(before, fix)) return { refused: 'That has been mended already.' };
  const story = compile(applyChange(before.sources, change));
  return refusalForErrors(before, story) ?? { label: fix.title, change, story };
};
