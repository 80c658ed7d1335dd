import { findMilestone, talkMilestoneIds } from '../chart/milestones';
import { isTalkId } from '../chart/plan';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { closest, nodeAt } from '../compiler/syntax/tree';
import { type Change, mapPosition } from '../compiler/text/change';
import { type Span, startOf } from '../compiler/text/span';
import type { FormId } from '../language/forms';
import type { QueryContext } from '../service/context';

/** Where a symbol or a milestone of talk is declared, which outlasts its name. */
export interface Declaration {
  readonly key: string;
  readonly kind: StorySymbol['kind'] | 'talk';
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

function declarationFor(model: Model, key: string): Declaration | undefined {
  const symbol = model.symbols.get(key);
  if (symbol) return declarationOf(model, symbol);
  const row = isTalkId(key) ? model.sites[findMilestone(model.draft, key)?.site ?? -1] : undefined;
  return row && { key, kind: 'talk', form: row.form, line: row.head, ordinal: 0 };
}

/** The key that a line declares now. */
function heirOf(model: Model, { kind, form, line, ordinal }: Declaration): string | undefined {
  const { trees, declared, symbols } = model;
  const node = closest(nodeAt(trees.get(line.file)?.nodes ?? [], startOf(line)), form);
  if (kind === 'talk') return node && talkMilestoneIds(model.draft).get(model.siteOf.get(node) ?? -1);
  const symbol = node && declared.get(node)?.[ordinal];
  if (symbol?.kind !== kind) return undefined;
  // A name that is being typed may pass through another's, whose card must keep its place.
  return symbol.key.includes('#') || symbols.has(`${symbol.key}#2`) ? undefined : symbol.key;
}

/** Finds where some keys are declared, and which of those `known` from an earlier answer have been renamed. */
export function declarations(
  { story: { model } }: QueryContext,
  { keys, known }: { readonly keys: readonly string[]; readonly known: readonly Declaration[] },
): Declarations {
  const renamed = new Map<string, string>();
  for (const declaration of known) {
    const heir = declarationFor(model, declaration.key) ? undefined : heirOf(model, declaration);
    if (heir !== undefined) renamed.set(declaration.key, heir);
  }
  return { found: [...keys, ...renamed.values()].flatMap((key) => declarationFor(model, key) ?? []), renamed };
}

/** From each key that a change has renamed to its new one. */
export function renamedKeys(before: Model, change: Change, after: Model): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const key of [...before.symbols.keys(), ...talkMilestoneIds(before.draft).values()]) {
    const declaration = declarationFor(after, key) ? undefined : declarationFor(before, key);
    if (!declaration) continue;
    const start = mapPosition(change, startOf(declaration.line)).offset;
    const heir = heirOf(after, { ...declaration, line: { ...declaration.line, start } });
    if (heir !== undefined && !declarationFor(before, heir)) renamed.set(key, heir);
  }
  return renamed;
}
