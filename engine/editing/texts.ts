import { childIndent, indentOf, insertText, type Page, removeLines } from '../compiler/syntax/placing';
import { childrenOf, hasHole, type Node } from '../compiler/syntax/tree';
import { printProse } from '../compiler/syntax/write';
import { type Change, rewrite } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { guardedProse } from './prose-guard';
import { settledText } from './settled-text';

/** One of the texts under a line. */
export interface TextPlace {
  readonly holder: Node;
  /** Which of the holder's texts, if not its first. */
  readonly index?: number;
}

function proseAt({ holder, index = 0 }: TextPlace): Node<'prose'> | undefined {
  return childrenOf(holder, 'prose')[index];
}

/** What the text reads now. A holder with no such text has an empty one. */
export function currentText(place: TextPlace): string {
  return proseAt(place)?.holes.text.text ?? '';
}

export function isVerbatim(holder: Node): boolean {
  return hasHole(holder, 'strategy') && holder.holes.strategy?.text === 'verbatim';
}

/** Puts `text` in that place. Empty text takes the line away. */
export function textChange(page: Page, place: TextPlace, text: string): Change {
  const { holder } = place;
  const prose = proseAt(place);
  const written = isVerbatim(holder) ? text : guardedProse(settledText(text, false), holder.form);
  if (!prose)
    return [insertText(page, holder, 'prose', printProse(written, childIndent(page, holder), isVerbatim(holder)))];
  if (text.trim() === '') return [removeLines(page, holder.form === 'first-time' ? holder : prose)];
  const printed = printProse(written, indentOf(page, prose), isVerbatim(holder));
  return rewrite(prose.span, textAt(page.sources, prose.span), printed.trimStart());
}
