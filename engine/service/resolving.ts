import type { StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import { closest, declarationOf, type Node, nodeAt } from '../compiler/syntax/tree';
import { type Span, startOf } from '../compiler/text/span';
import type { Revision } from './context';
import {
  exchangeRefs,
  type NodeRef,
  type Plain,
  type Ref,
  replacing,
  type SymbolRef,
  type TextRef,
} from './references';

/** Between what queries and gestures work with, and the references that cross to the page. */

const isNode = (part: object): part is Node => 'head' in part && 'inner' in part;
const isSymbol = (part: object): part is StorySymbol => 'references' in part && 'node' in part;
const isSpan = (part: object): part is Span => 'file' in part && 'start' in part && 'end' in part;
const isNodeRef = (ref: TextRef): ref is NodeRef => ref.ref === 'node';

function refTo({ model, revision }: Revision, node: Node): NodeRef {
  const { file, start, end } = node.head;
  const declaration = declarationOf(node);
  const ref = { ref: 'node', form: node.form, file, start, end, revision } as const;
  return declaration.grouped ? { ...ref, groupedRoom: symbolOf(model, declaration)?.key } : ref;
}

/** Every node, symbol and span in `value` must be of this revision. */
export function toPlain<T>(story: Revision, value: T): Plain<T> {
  return replacing(value, (part): Ref | undefined => {
    if (isNode(part)) return refTo(story, part);
    if (isSymbol(part)) return { ref: 'symbol', key: part.key, kind: part.kind, name: part.name } satisfies SymbolRef;
    return isSpan(part) ? { ...part, ref: 'text', revision: story.revision } : undefined;
  }) as Plain<T>;
}

function nodeFor({ model }: Revision, ref: NodeRef): Node | undefined {
  if (ref.groupedRoom !== undefined) return model.symbols.get(ref.groupedRoom)?.node;
  let node = closest(nodeAt(model.trees.get(ref.file)?.nodes ?? [], startOf(ref)), ref.form);
  // A condition begins where its first part does, which may be of the same form.
  while (node?.parent?.form === ref.form && node.parent.head.start === ref.start && node.head.end < ref.end)
    node = node.parent;
  return node;
}

/** Gives nothing if a reference names what the story no longer has, or is of another revision. */
export function fromPlain<T>(story: Revision, value: Plain<T>): T | undefined {
  return exchangeRefs<T>(value, (ref) => {
    if (ref.ref === 'symbol') return story.model.symbols.get(ref.key);
    if (ref.revision !== story.revision) return undefined;
    return isNodeRef(ref) ? nodeFor(story, ref) : ref;
  });
}
