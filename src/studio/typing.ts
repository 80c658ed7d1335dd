import type { Compilation } from '../../engine/compiler/compilation';
import type { Gesture, Outcome } from '../../engine/editing/gesture';
import { plainChange, type Writing, writeText } from '../../engine/editing/prose';
import { childrenOf, type Node } from '../../engine/compiler/syntax/tree';
import { applyChange, type Change, changeBetween } from '../../engine/compiler/text/change';
import type { Sources } from '../../engine/compiler/text/sources';
import { nodeIn } from './catching-up';
import { currentStorySoon, isLarge, useDocument } from './document';
import { attempt, editText, rehearseGesture } from './edit';
import { inSlices } from './slices';

/** The text that the last plain write left, and the field that made it. */
let last: { readonly field: string; readonly sources: Sources } | undefined;

const fieldOf = (node: Node, index: number): string => `text ${node.head.file} ${node.head.start} ${index}`;

function writingOf(holder: Node, index: number, text: string): Writing {
  return { holder, prose: childrenOf(holder, 'prose')[index], text };
}

/** The change to `drawn`, if it needs no check and nothing but this field has changed the text since. */
function uncheckedChange(drawn: Compilation, node: Node, index: number, text: string): Change | undefined {
  const { compilation, sources } = useDocument.getState();
  const onlyThisDiffers =
    drawn.sources === sources || (last?.field === fieldOf(node, index) && last.sources === sources);
  return drawn === compilation && onlyThisDiffers ? plainChange(drawn, writingOf(node, index, text)) : undefined;
}

/**
 * Writes one of a node's texts as it is typed. Plain text goes in unchecked, as it does from the source editor, so
 * that a large story is saved at once and compiled only when the typing stops.
 */
export function typeProse(drawn: Compilation, node: Node, index: number, text: string): Outcome {
  const { compilation, sources } = useDocument.getState();
  const field = fieldOf(node, index);
  const plain = uncheckedChange(drawn, node, index, text);
  if (!plain) {
    const checked: Gesture<{ readonly holder: Node }> = (story, { holder }) =>
      writeText(story, writingOf(holder, index, text));
    const holder = drawn === compilation ? node : (nodeIn(compilation, node) ?? node);
    return attempt(checked, { holder }, { merge: field, keepSelection: true });
  }
  const change = changeBetween(sources, applyChange(drawn.sources, plain));
  editText(change, { label: 'Edit text', by: 'gesture', merge: field });
  last = { field, sources: useDocument.getState().sources };
  return { label: 'Edit text', change };
}

/** Does ahead the compiles that `typeProse` would hold the page for, as when a marker needs a new phrase. */
export async function rehearseProse(drawn: Compilation, node: Node, index: number, text: string): Promise<void> {
  if (!isLarge(drawn.sources) || uncheckedChange(drawn, node, index, text)) return;
  const story = await currentStorySoon();
  const holder = nodeIn(story, node);
  if (!holder) return;
  await new Promise((done) =>
    inSlices(rehearseGesture(story, writeText, writingOf(holder, index, text)), done, { delay: 0 }),
  );
}
