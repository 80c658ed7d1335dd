import { compile } from '../../compiler/compile';
import { plainSpaces } from '../../compiler/syntax/tokens';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import { applyChange } from '../../compiler/text/change';
import { type Diagnostic, type Fix, isError } from '../../compiler/text/diagnostic';
import { encloses } from '../../compiler/text/span';
import { PLACEHOLDER_TEXT, withoutPlaceholder } from '../../language/placeholder';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { changeFor } from '../fixes';
import type { Gesture } from '../gesture';
import { mergeTexts } from '../merge-text';
import { NOT_READ_BACK } from '../refusals';
import { settledText } from '../settled-text';
import { currentText, isVerbatim, textChange, type TextPlace } from '../texts';

export interface Writing extends TextPlace {
  /** Empty text takes the line away, or leaves the placeholder where some text has to be. */
  readonly text: string;
  /** The text that the typing began from. Where the story's differs, someone else has typed there too. */
  readonly base?: string;
  /** Takes up the outcome's `offer`: each marker that names no phrase gets one. */
  readonly addsPhrases?: boolean;
}

/** Typed text as a field will be given it back. */
function asRead({ holder }: TextPlace, text: string): string {
  return withoutPlaceholder(plainSpaces(settledText(text, isVerbatim(holder))));
}

function withOthersTyping({ text, base, ...place }: Writing, current: string): string {
  const isOwn = base === undefined || [base, text].some((own) => asRead(place, own) === current);
  return isOwn ? text : mergeTexts(withoutPlaceholder(base), text, current).text;
}

function empty(draft: Draft, place: TextPlace): void {
  const errorsIn = (diagnostics: readonly Diagnostic[]): number => diagnostics.filter(isError).length;
  const removal = textChange(draft, place, '');
  const isNeeded =
    errorsIn(compile(applyChange(draft.sources, removal)).diagnostics) > errorsIn(draft.story.diagnostics);
  draft.apply(isNeeded ? textChange(draft, place, PLACEHOLDER_TEXT) : removal);
}

function write(draft: Draft, place: TextPlace, text: string): void {
  const { holder } = place;
  draft.apply(textChange(draft, place, text));
  const wanted = asRead(place, text);
  const texts = childrenOf(draft.current(holder), 'prose');
  if (!isVerbatim(holder) && !texts.some(({ holes }) => holes.text.text === wanted)) refuse(NOT_READ_BACK);
}

/** What would add a phrase for the first marker under a line that names none. */
function missingPhrase(draft: Draft, original: Node): Fix | undefined {
  const holder = draft.current(original);
  const places = [holder.head, ...childrenOf(holder, 'prose').map(({ span }) => span)];
  return draft.story.diagnostics.find(
    ({ code, span, supply }) => code === 'unbound-marker' && supply && places.some((place) => encloses(place, span)),
  )?.supply;
}

function addMissingPhrases(draft: Draft, holder: Node): void {
  const added = new Set<string>();
  for (let fix = missingPhrase(draft, holder); fix && !added.has(fix.title); fix = missingPhrase(draft, holder)) {
    added.add(fix.title);
    draft.apply(changeFor(draft.story, fix));
  }
  if (added.size > 1) draft.notices.push(`The text named ${added.size} new phrases, and each was added.`);
}

/** Sets one of a line's texts, or gives it its first. A marker may be half typed, so its phrase is only offered. */
export const writeText: Gesture<Writing> = gesture((draft, writing) => {
  const current = withoutPlaceholder(currentText(writing));
  const text = withOthersTyping(writing, current);
  const wanted = asRead(writing, text);
  if (wanted === '') {
    if (current !== '') empty(draft, writing);
    return 'Edit text';
  }
  if (wanted !== current) write(draft, writing, text);
  if (writing.addsPhrases) addMissingPhrases(draft, writing.holder);
  else draft.offer = missingPhrase(draft, writing.holder)?.title;
  return 'Edit text';
});
