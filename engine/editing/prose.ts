import { symbolKey } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { childIndent, indentOf, insertText, type Page, removeLines } from '../compiler/syntax/placing';
import { plainSpaces } from '../compiler/syntax/tokens';
import { childOf, holeText, type Node } from '../compiler/syntax/tree';
import { printProse } from '../compiler/syntax/write';
import { type Change, rewrite } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { gesture, pageOf, refuse } from './drafting';
import type { Gesture } from './gesture';

export interface Writing {
  readonly holder: Node;
  /** Which of the holder's texts, if not its first. */
  readonly prose?: Node;
  readonly text: string;
}

function flowed(text: string): string {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, ' '))
    .join('\n\n');
}

const isVerbatim = (holder: Node): boolean => holeText(holder, 'strategy') === 'verbatim';

/** The text as the story will hold it. */
export function settledText({ holder, text }: Writing): string {
  return isVerbatim(holder) ? text.trimEnd() : flowed(text);
}

function changeFor(page: Page, writing: Writing): Change {
  const { holder, prose = childOf(holder, 'prose'), text } = writing;
  const wanted = settledText(writing);
  if (wanted === (holeText(prose, 'text') ?? '')) return [];
  if (wanted === '') return [removeLines(page, holder.form === 'first-time' ? holder : prose!)];
  const printed = printProse(text, prose ? indentOf(page, prose) : childIndent(page, holder), isVerbatim(holder));
  return prose
    ? rewrite(prose.span, textAt(page.sources, prose.span), printed.trimStart())
    : [insertText(page, holder, 'prose', printed)];
}

/** Sets the text of a `prose` node, or gives `holder` its first. Empty text takes it away. */
export const writeText: Gesture<Writing> = gesture((draft, writing) => {
  const change = changeFor(draft, writing);
  if (change.length === 0) return 'Edit text';
  draft.apply(change);
  const wanted = plainSpaces(settledText(writing));
  const isRead = ({ form, holes }: Node): boolean => form === 'prose' && holes.text?.text === wanted;
  if (wanted !== '' && !isVerbatim(writing.holder) && !draft.current(writing.holder).children.some(isRead))
    refuse('Chord would read part of this text as an instruction. Begin each paragraph with a capital letter.');
  draft.supplyMissing();
  return 'Edit text';
});

/** The text with a marker at its end, before any closing stop. */
export function withMarker(text: string, phrase: string): string {
  return text.replace(/[.!?]?$/, (stop) => `{${phrase}}${stop}`);
}

const markersIn = (text: string): string[] => [...text.matchAll(/\{([^{}]*)\}/g)].map(([, name]) => name!);

/**
 * What `writeText` would change, where that is sure to leave the story sound and so needs no compile to check it.
 * No line may read as an instruction, and the markers must be the ones that were there or name the story's phrases.
 */
export function plainChange(story: Compilation, writing: Writing): Change | undefined {
  const { holder, prose = childOf(holder, 'prose') } = writing;
  const text = settledText(writing);
  const markers = markersIn(text);
  const page = pageOf(story);
  const printed = printProse(text, prose ? indentOf(page, prose) : childIndent(page, holder));
  const isPlain =
    text !== '' &&
    !holder.grouped &&
    !isVerbatim(holder) &&
    (prose !== undefined || holder.form === 'create') &&
    !/^\s*(end(\s+[a-z-]+)?$|##|begins when )/m.test(printed) &&
    !(['create', 'chapter-row'].includes(holder.form) && /^[a-z#]/m.test(text)) &&
    (markers.join() === markersIn(holeText(prose, 'text') ?? '').join() ||
      markers.every((name) => story.model.symbols.has(symbolKey('phrase', name))));
  return isPlain ? changeFor(page, writing) : undefined;
}
