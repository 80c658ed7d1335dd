import type { StorySymbol } from '../compiler/analysis/model';
import type { NodeBase } from '../compiler/syntax/tree';
import type { Span } from '../compiler/text/span';
import type { FormId } from '../language/forms';
import type { SymbolKind } from '../language/holes';

// Nodes and symbols stay in the service. Outside it they are named by these, which are JSON.

/** A stretch of one revision of the text. The studio follows it through later edits. */
export interface TextRef extends Span {
  readonly ref: 'text' | 'node';
  readonly revision: number;
}

/** Its span is the node's own line. */
export interface NodeRef extends TextRef {
  readonly ref: 'node';
  readonly form: FormId;
  /** The key of the room that it belongs to, if that is one of a group and so has no lines of its own. */
  readonly groupedRoom?: string;
}

export interface SymbolRef {
  readonly ref: 'symbol';
  readonly key: string;
  readonly kind: SymbolKind;
  readonly name: string;
}

export type Ref = TextRef | SymbolRef;

/** `T` as it is outside the service: with a reference for each node, symbol and span. */
export type Plain<T> = T extends string | number | boolean | undefined | null | ArrayBufferView
  ? T
  : T extends NodeBase
    ? NodeRef
    : T extends StorySymbol
      ? SymbolRef
      : T extends Span
        ? T & TextRef
        : T extends ReadonlyMap<infer Key, infer Value>
          ? ReadonlyMap<Key, Plain<Value>>
          : T extends ReadonlySet<unknown>
            ? T
            : { readonly [Key in keyof T]: Plain<T[Key]> };

export function isRef(value: object): value is Ref {
  return 'ref' in value && typeof value.ref === 'string';
}

/** Copies plain data, with what `replace` gives in place of each object for which it gives anything. */
export function replacing(value: unknown, replace: (part: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || value instanceof Set) return value;
  if (Array.isArray(value)) return value.map((item) => replacing(item, replace));
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, replacing(item, replace)]));
  return (
    replace(value) ?? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replacing(item, replace)]))
  );
}

/** Exchanges each reference in some data. Gives nothing if `exchange` has nothing for one of them. */
export function exchangeRefs<T>(value: unknown, exchange: (ref: Ref) => object | undefined): T | undefined {
  let isWhole = true;
  const exchanged = replacing(value, (part) => {
    if (!isRef(part)) return undefined;
    const found = exchange(part);
    isWhole &&= found !== undefined;
    return found ?? part;
  });
  return isWhole ? (exchanged as T) : undefined;
}
