import { childrenOf, hasHole, type Node } from '../compiler/syntax/tree';

/** One of the texts under a line. */
export interface TextPlace {
  readonly holder: Node;
  /** Which of the holder's texts, if not its first. */
  readonly index?: number;
}

export function proseAt({ holder, index = 0 }: TextPlace): Node<'prose'> | undefined {
  return childrenOf(holder, 'prose')[index];
}

/** What the text reads now. A holder with no such text has an empty one. */
export function currentText(place: TextPlace): string {
  return proseAt(place)?.holes.text.text ?? '';
}

export function isVerbatim(holder: Node): boolean {
  return hasHole(holder, 'strategy') && holder.holes.strategy?.text === 'verbatim';
}
