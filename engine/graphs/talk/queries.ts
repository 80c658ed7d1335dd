import { blocksOf, isJunction } from '../../compiler/analysis/characters/rows';
import { childrenWith, closestWith, type Node } from '../../compiler/syntax/tree';
import { findStep } from '../../editing/flow/reading';
import { askersOf, speakerAround } from '../../editing/talk/speakers';
import type { QueryContext } from '../../service/context';

/** The person whose talk the selection is in. Their own block counts, unless a gesture has only just changed it. */
function selectedSpeaker({
  story: { model },
  selected,
}: QueryContext): { readonly owner: string; readonly isNew: boolean } | undefined {
  const node = selected()?.node;
  const person = speakerAround(model, node);
  return person && { owner: person.key, isNew: node === person.node };
}

/** The line that “Try this conversation” plays up to: that of the selected card, or else the person's first. */
function lineToTry(
  { story, selected }: QueryContext,
  { owner }: { readonly owner: string | undefined },
): Node | undefined {
  const { model } = story;
  const [person, chosen] = [model.symbols.get(owner ?? ''), selected()?.node];
  const node = speakerAround(model, chosen) === person ? chosen : undefined;
  if (node?.form === 'define-exchange') return askersOf(model, node)[0] ?? node;
  const step = findStep(story, node)?.step;
  const line = step?.kind === 'line' ? step.node : closestWith(node, 'rule');
  const blocks =
    node?.form === 'define-conversation'
      ? [node]
      : [...blocksOf(model, person, 'define-greetings'), ...blocksOf(model, person)];
  return line ?? blocks.flatMap((block) => childrenWith(block, 'rule')).find((row) => !isJunction(row));
}

export const TALK_QUERIES = { selectedSpeaker, lineToTry };
