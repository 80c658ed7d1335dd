import type { StorySymbol } from '../compiler/analysis/model';
import type { Site } from '../compiler/program/ids';
import type { Node } from '../compiler/syntax/tree';
import type { RowKind } from './row';

/** Where in the source a correction goes. */
export type Home =
  | { readonly in: 'prose'; readonly nodes: readonly Node<'prose'>[] }
  /** `isQuoted` where the hole takes other things than strings. Any text under the line goes on from the hole. */
  | { readonly in: 'hole'; readonly node: Node; readonly hole: string; readonly isQuoted?: true }
  | { readonly in: 'spellings'; readonly node: Node }
  | { readonly in: 'field'; readonly key: string }
  | { readonly in: 'name'; readonly symbol: StorySymbol }
  /** A stock reply, which is corrected by overriding it. */
  | { readonly in: 'stock'; readonly key: string }
  | { readonly in: 'nowhere'; readonly reason: string };

/** One text of a program. */
export interface Slot {
  readonly id: string;
  readonly kind: RowKind;
  readonly label: string;
  readonly text: string;
  /** The line that has it, or the one that it stands under. */
  readonly node: Node | undefined;
  readonly sites: readonly Site[];
  readonly home: Home;
  readonly isVerbatim?: true;
  readonly isLiteral?: true;
  readonly message?: string;
  /** Writes a translation into the program that was listed, which must then be a copy. */
  readonly put: (text: string) => void;
}
