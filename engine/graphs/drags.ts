import type { HoleValues } from '../compiler/syntax/print';
import type { Node } from '../compiler/syntax/tree';
import type { GESTURES } from '../editing/gestures/list';
import type { FormId } from '../language/forms';
import type { Direction } from '../language/words';

// What the designer does on a canvas, and what it can mean. Each view's `drags.ts` leads from the one to the other.

/** A card, row or frame. Its line comes with it, since the board on screen may be an edit behind. */
export interface Item {
  readonly id: string;
  readonly node: Node | undefined;
}

/** A wire was dragged from a card to another, or into space. */
export interface Join {
  readonly from: Item;
  readonly to: Item | undefined;
  /** The handle that it left by. */
  readonly direction: Direction;
}

/** A card or row was let go over a card, row or frame, or over nothing. */
export interface Drop {
  readonly dragged: Item;
  readonly target: Item | undefined;
  /** How far up the canvas a card was carried. */
  readonly rise: number;
}

type Gestures = typeof GESTURES;
type Intent = { [Name in keyof Gestures]: { readonly gesture: Name } & Parameters<Gestures[Name]>[1] }[keyof Gestures];

interface Composition {
  readonly parent: Node;
  readonly after?: Node;
  readonly forms: readonly FormId[];
  readonly holes?: HoleValues;
}

/** All but `perform` need more from the designer first. */
export type Meaning =
  | { readonly kind: 'perform'; readonly intent: Intent; readonly keepSelection?: boolean }
  | { readonly kind: 'compose'; readonly composition: Composition }
  | { readonly kind: 'add-inside'; readonly parent: Node; readonly after?: Node }
  | { readonly kind: 'add-room'; readonly from: { readonly room: Node; readonly direction: Direction } }
  | { readonly kind: 'add-phrase' };

export const performing = (intent: Intent): Meaning => ({ kind: 'perform', intent });
export const composing = (composition: Composition): Meaning => ({ kind: 'compose', composition });

/** A line that is dropped on another takes its place: one that came from above it in the same block ends up below. */
export function takingPlaceOf(sibling: Node, node: Node): Meaning {
  const isFromAbove = node.parent === sibling.parent && node.head.start < sibling.head.start;
  return performing({ gesture: 'moveBeside', node, sibling, side: isFromAbove ? 'after' : 'before' });
}
