import type { Compilation } from '../../engine/compilation';
import type { Gesture, Outcome } from '../../engine/editing/gesture';
import { plainChange, type Writing, writeText } from '../../engine/editing/prose';
import { childrenOf, type Node } from '../../engine/syntax/tree';
import { applyChange, changeBetween } from '../../engine/text/change';
import type { Sources } from '../../engine/text/sources';
import { nodeIn } from './catching-up';
import { useDocument } from './document';
import { attempt, editText } from './edit';

/** The text that the last plain write left, and the field that made it. */
let last: { readonly field: string; readonly sources: Sources } | undefined;

/**
 * Writes one of a node's texts as it is typed. Plain text goes in unchecked, as it does from the source editor, so
 * that a large story is saved at once and compiled only when the typing stops.
 */
export function typeProse(drawn: Compilation, node: Node, index: number, text: string): Outcome {
  const { compilation, sources } = useDocument.getState();
  const field = `text ${node.head.file} ${node.head.start} ${index}`;
  const writing = (holder: Node): Writing => ({ holder, prose: childrenOf(holder, 'prose')[index], text });
  const onlyThisDiffers = drawn.sources === sources || (last?.field === field && last.sources === sources);
  const plain = drawn === compilation && onlyThisDiffers ? plainChange(drawn, writing(node)) : undefined;
  if (!plain) {
    const checked: Gesture<{ readonly holder: Node }> = (story, { holder }) => writeText(story, writing(holder));
    const holder = drawn === compilation ? node : (nodeIn(compilation, node) ?? node);
    return attempt(checked, { holder }, { merge: field, keepSelection: true });
  }
  const change = changeBetween(sources, applyChange(drawn.sources, plain));
  editText(change, { label: 'Edit text', by: 'gesture', merge: field });
  last = { field, sources: useDocument.getState().sources };
  return { label: 'Edit text', change };
}
