import type { Model, StorySymbol } from '../../engine/compiler/analysis/model';
import { closest, nodeAt } from '../../engine/compiler/syntax/tree';
import { type Change, mapPosition } from '../../engine/compiler/text/change';
import { encloses, type Span, startOf } from '../../engine/compiler/text/span';
import type { SideData } from './side-data';

/** Where the declaration of a moved node stands, which outlasts its name. */
interface Anchor {
  readonly symbol: Pick<StorySymbol, 'key' | 'kind'>;
  readonly form: StorySymbol['node']['form'];
  readonly head: Span;
  /** Its place among the symbols that the line declares. */
  readonly ordinal: number;
}

export type Anchors = readonly Anchor[];
type Layout = SideData['layout'];

const symbolKeyOf = (key: string): string => key.split('#', 1)[0]!;

/** An anchor for each symbol in the layout. One that is unreadable just now keeps the anchor that it had. */
export function anchorsOf(layout: Layout, model: Model, earlier: Anchors = []): Anchors {
  const kept = new Map(earlier.map((anchor) => [anchor.symbol.key, anchor]));
  const keys = new Set(Object.values(layout).flatMap((positions) => Object.keys(positions).map(symbolKeyOf)));
  return [...keys].flatMap((key) => {
    const symbol = model.symbols.get(key);
    if (!symbol) return kept.get(key) ?? [];
    const ordinal = model.declared.get(symbol.node)?.indexOf(symbol) ?? 0;
    return { symbol: { key, kind: symbol.kind }, form: symbol.node.form, head: symbol.node.head, ordinal };
  });
}

/** A deleted line loses its anchor, which would otherwise land on the next declaration. */
export function mapAnchors(anchors: Anchors, change: Change): Anchors {
  return anchors
    .filter(({ head }) => !change.some((edit) => edit.text === '' && encloses(edit, head)))
    .map((anchor) => {
      const { file, end } = anchor.head;
      const start = mapPosition(change, startOf(anchor.head)).offset;
      return { ...anchor, head: { file, start, end: mapPosition(change, { file, offset: end }).offset } };
    });
}

/** Moves the positions of symbols whose name is gone to the new symbol that the same line declares. */
export function followRenames(layout: Layout, anchors: Anchors, before: Model, after: Model): Layout {
  const renamed = new Map<string, string>();
  for (const { symbol, form, head, ordinal } of anchors) {
    if (after.symbols.has(symbol.key)) continue;
    const node = closest(nodeAt(after.trees.get(head.file)?.nodes ?? [], startOf(head)), form);
    const heir = node && after.declared.get(node)?.[ordinal];
    if (heir?.kind === symbol.kind && !before.symbols.has(heir.key)) renamed.set(symbol.key, heir.key);
  }
  if (renamed.size === 0) return layout;
  const taken = new Set(renamed.values());
  const rekey = <T>([key, point]: [string, T]): [string, T][] => {
    const owner = symbolKeyOf(key);
    return taken.has(owner) ? [] : [[(renamed.get(owner) ?? owner) + key.slice(owner.length), point]];
  };
  return Object.fromEntries(
    Object.entries(layout).map(([view, points]) => [view, Object.fromEntries(Object.entries(points).flatMap(rekey))]),
  );
}
