import type { Node } from '../../compiler/syntax/tree';
import { linesText } from '../clipboard';
import { insertCopiedBlocks, renameTwins } from '../copies';
import { type Draft, gesture, refuse } from '../drafting';
import { isPlayerBlock } from '../entities';
import type { Gesture } from '../gesture';
import { textInsertion, textToStandIn } from '../inserting';

function insertCopiedLines(draft: Draft, lines: readonly Node[], parent: Node, index: number): void {
  const edits = lines.map(
    (line) => textInsertion(draft, parent, line.form, textToStandIn(draft, line, parent), index).line,
  );
  draft.apply(edits, edits[0]);
  renameTwins(draft);
}

/** Writes a copy of each node after the last of them. What a copy declares gets a new name. */
export const duplicate: Gesture<{ readonly nodes: readonly Node[] }> = gesture((draft, { nodes }) => {
  const lines = nodes.filter(({ inline }) => !inline);
  const last = lines.at(-1);
  if (!last) return refuse('Only whole lines can be duplicated.');
  if (lines.some((line) => isPlayerBlock(draft.model, line)))
    refuse('A story has one player, so the player cannot be duplicated. Add a person instead.');
  if (last.parent) insertCopiedLines(draft, lines, last.parent, last.parent.children.indexOf(last) + 1);
  else insertCopiedBlocks(draft, linesText(draft.story, lines), last);
  return 'Duplicate';
});
