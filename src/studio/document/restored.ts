import * as Y from 'yjs';

type Ranges = ReturnType<typeof Y.createDeleteSet>;

/** The copies that undo has made of a range of one client's items, and the copies of those. */
function copiesOf(doc: Y.Doc, client: number, start: number, end: number): Ranges[] {
  const copies: Ranges[] = [];
  for (let at = start; at < end;) {
    const { id, length, redone } = Y.getItem(doc.store, Y.createID(client, at));
    const len = Math.min(id.clock + length, end) - at;
    if (redone) {
      const [copy, clock] = [Y.createDeleteSet(), redone.clock + at - id.clock];
      copy.clients.set(redone.client, [{ clock, len }]);
      copies.push(copy, ...copiesOf(doc, redone.client, clock, clock + len));
    }
    at += len;
  }
  return copies;
}

/**
 * Undo brings deleted text back as a copy. When the step that first typed it is undone, Yjs removes only the first
 * piece of a copy that has since been cut in two. So each step is told of the whole of its copies.
 */
export function includeRestored(doc: Y.Doc, steps: readonly { insertions: Ranges }[]): void {
  for (const step of steps) {
    const copies = [...step.insertions.clients].flatMap(([client, ranges]) =>
      ranges.flatMap(({ clock, len }) => copiesOf(doc, client, clock, clock + len)),
    );
    if (copies.length > 0) step.insertions = Y.mergeDeleteSets([step.insertions, ...copies]);
  }
}
