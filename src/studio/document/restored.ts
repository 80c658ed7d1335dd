import * as Y from 'yjs';

type Ranges = ReturnType<typeof Y.createDeleteSet>;

function rangeAt(client: number, clock: number, len: number): Ranges {
  const range = Y.createDeleteSet();
  range.clients.set(client, [{ clock, len }]);
  return range;
}

/** The copies that undo has made of a range of one client's items, and the copies of those. */
function copiesOf(doc: Y.Doc, client: number, start: number, end: number): Ranges[] {
  const copies: Ranges[] = [];
  for (let at = start; at < end;) {
    const { id, length, redone } = Y.getItem(doc.store, Y.createID(client, at));
    const len = Math.min(id.clock + length, end) - at;
    if (redone) {
      const clock = redone.clock + at - id.clock;
      copies.push(rangeAt(redone.client, clock, len), ...copiesOf(doc, redone.client, clock, clock + len));
    }
    at += len;
  }
  return copies;
}

/** The values that this tab has since given a map's entry, and taken back for good. */
function abandonedAfter(doc: Y.Doc, entry: Y.Item): Ranges[] {
  const abandoned: Ranges[] = [];
  for (let later = entry.right; later; later = later.right) {
    if (later.id.client !== doc.clientID || !later.deleted || later.redone) continue;
    abandoned.push(rangeAt(later.id.client, later.id.clock, later.length));
  }
  return abandoned;
}

/**
 * Yjs will not restore a map's entry past a later value that is on neither stack, which it takes for another tab's.
 * This tab's own fall off the redo stack when work goes on after an undo, so the step is told of them.
 */
export function includeAbandoned(doc: Y.Doc, step: { insertions: Ranges; deletions: Ranges }): void {
  const abandoned: Ranges[] = [];
  doc.transact((transaction) =>
    Y.iterateDeletedStructs(transaction, step.deletions, (entry) => {
      if (entry instanceof Y.Item && entry.parentSub !== null) abandoned.push(...abandonedAfter(doc, entry));
    }),
  );
  step.insertions = Y.mergeDeleteSets([step.insertions, ...abandoned]);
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
