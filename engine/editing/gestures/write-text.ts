import { plainSpaces } from '../../compiler/syntax/tokens';
import { childrenOf } from '../../compiler/syntax/tree';
import { gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { mergeTexts } from '../merge-text';
import { settledText } from '../settled-text';
import { currentText, isVerbatim, textChange, type TextPlace } from '../texts';

export interface Writing extends TextPlace {
  /** Empty text takes the line away. */
  readonly text: string;
  /** The text that the typing began from. Where the story's differs, someone else has typed there too. */
  readonly base?: string;
}

/** Typed text as it will be read back from the story. */
function asRead({ holder }: TextPlace, text: string): string {
  return plainSpaces(settledText(text, isVerbatim(holder)));
}

function withOthersTyping({ text, base, ...place }: Writing): string {
  const current = currentText(place);
  const isOwn = base === undefined || [base, text].some((own) => asRead(place, own) === current);
  return isOwn ? text : mergeTexts(base, text, current).text;
}

/** Sets one of a line's texts, or gives it its first. Markers that name no phrase get one. */
export const writeText: Gesture<Writing> = gesture((draft, writing) => {
  const { holder } = writing;
  const text = withOthersTyping(writing);
  const wanted = asRead(writing, text);
  if (wanted === currentText(writing)) return 'Edit text';
  draft.apply(textChange(draft, writing, text));
  const isReadBack = (): boolean =>
    childrenOf(draft.current(holder), 'prose').some(({ holes }) => holes.text.text === wanted);
  if (wanted !== '' && !isVerbatim(holder) && !isReadBack())
    refuse('Chord would read part of this text as an instruction. Begin each paragraph with a capital letter.');
  supplyMissing(draft);
  return 'Edit text';
});
