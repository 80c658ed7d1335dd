import type { Model, StorySymbol } from '../compiler/analysis/model';
import { closest, nodeAt } from '../compiler/syntax/tree';
import { type Change, mapPosition } from '../compiler/text/change';
import { type Span, startOf } from '../compiler/text/span';
import type { FormId } from '../language/forms';
import type { QueryContext } from '../service/context';

/** Where a symbol is declared, which outlasts its name. */
export interface Declaration {
  readonly key: string;
  readonly kind: StorySymbol['kind'];
  readonly form: FormId;
  readonly line: Span;
  /** Its place among the symbols that the line declares. */
  readonly ordinal: number;
}

export interface Declarations {
  readonly found: readonly Declaration[];
  /** From each key that is gone to the key that its line declares now. */
  readonly renamed: ReadonlyMap<string, string>;
}

function declarationOf({ declared }: Model, symbol: StorySymbol): Declaration {
  const { key, kind, node } = symbol;
  return { key, kind, form: node.form, line: node.head, ordinal: declared.get(node)?.indexOf(symbol) ?? 0 };
}

function heirOf(
  { trees, declared, symbols }: Model,
  { kind, form, line, ordinal }: Declaration,
): StorySymbol | undefined {
  const node = closest(nodeAt(trees.get(line.file)?.nodes ?? [], startOf(line)), form);
  const symbol = node && declared.get(node)?.[ordinal];
  if (symbol?.kind !== kind) return undefined;
  // A name that is being typed may pass through another's, whose card must keep its place.
  return symbol.key.includes('#') || symbols.has(`${symbol.key}#2`) ? undefined : symbol;
}

/** Finds where some symbols are declared, and which of those `known` from an earlier answer have been renamed. */
export function declarations(
  { story: { model } }: QueryContext,
  { keys, known }: { readonly keys: readonly string[]; readonly known: readonly Declaration[] },
): Declarations {
  const symbols = keys.flatMap((key) => model.symbols.get(key) ?? []);
  const renamed = new Map<string, string>();
  for (const declaration of known) {
    const heir = model.symbols.has(declaration.key) ? undefined : heirOf(model, declaration);
    if (!heir) continue;
    renamed.set(declaration.key, heir.key);
    symbols.push(heir);
  }
  return { found: symbols.map((symbol) => declarationOf(model, symbol)), renamed };
}

/** From each key that a change has renamed to its new one. */
export function renamedKeys(before: Model, change: Change, after: Model): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const symbol of before.symbols.values()) {
    if (after.symbols.has(symbol.key)) continue;
    const { line, ...declaration } = declarationOf(before, symbol);
    const start = mapPosition(change, startOf(line)).offset;
    const heir = heirOf(after, { ...declaration, line: { ...line, start } });
    if (heir && !before.symbols.has(heir.key)) renamed.set(symbol.key, heir.key);
  }
  return renamed;
}
