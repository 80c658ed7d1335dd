import type { Node } from '../../compiler/syntax/tree';
import { linesText } from '../clipboard';
import { insertCopiedBlocks, renameTwins } from '../copies';
import { type Draft, refuse } from '../drafting';
import { isPlayerBlock } from '../entities';
import { gesture } from '../finishing';
import { branchedSteps, type ChosenSteps, copyOfStep } from '../flow/copying';
import { exchanged } from '../flow/places';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { textInsertion, textToStandIn } from '../inserting';
import { isRequirement } from '../requirements';

function insertCopiedLines(draft: Draft, lines: readonly Node[], parent: Node, index: number): void {
  const edits = lines.map(
    (line) => textInsertion(draft, parent, line.form, textToStandIn(draft, line, parent), index).line,
  );
  draft.apply(edits, edits[0]);
  renameTwins(draft);
}

function insertCopiedSteps(draft: Draft, { holder, flow, steps }: ChosenSteps): void {
  const copies = steps.map((step) => copyOfStep(draft, step));
  const after = exchanged(flow, steps.at(-1)?.node, (step) => [step, ...copies]);
  writeFlows(draft, [{ holder, before: flow, after }], copies[0]);
  renameTwins(draft);
}

/** Writes a copy of each node after the last of them. What a copy declares gets a new name. */
export const duplicate: Gesture<{ readonly nodes: readonly Node[] }> = gesture((draft, { nodes }) => {
  const lines = nodes.filter(({ inline }) => !inline);
  const last = lines.at(-1);
  if (!last) return refuse('Only whole lines can be duplicated.');
  if (lines.some((line) => isPlayerBlock(draft.model, line)))
    refuse('A story has one player, so the player cannot be duplicated. Add a person instead.');
  if (lines.every(isRequirement))
    refuse('A copy of “Only if” would ask the same again. Add a test to its card instead.');
  draft.isCopy = true;
  const branched = branchedSteps(draft.story, lines);
  if (branched) insertCopiedSteps(draft, branched);
  else if (last.parent) insertCopiedLines(draft, lines, last.parent, last.parent.children.indexOf(last) + 1);
  else insertCopiedBlocks(draft, linesText(draft.story, lines), last);
  return 'Duplicate';
});
