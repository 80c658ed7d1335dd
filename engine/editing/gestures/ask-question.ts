import { symbolKey, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { keyFrom } from '../../compiler/text/names';
import { startOf } from '../../compiler/text/span';
import { Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { freeName } from '../names';
import { speakerAround, talkRowOf } from '../talk/speakers';
import { addStep } from './add-step';
import { performNow } from './together';

export interface Asking {
  /** The line that puts the question. A key stands for the newest line that says that phrase. */
  readonly line: Node | string;
}

function lineMeant({ model }: Draft, line: Node | string): Node {
  if (typeof line !== 'string') return line;
  return model.symbols.get(symbolKey('phrase', line))?.references.at(-1)?.node ?? refuse('Nothing says that line.');
}

/** Makes a line of a talk a question, to which the player can then give answers. */
export const askQuestion: Gesture<Asking> = gesture((draft, { line: given }) => {
  const line = lineMeant(draft, given);
  const person = speakerAround(draft.model, line);
  if (!person || !talkRowOf(line))
    return refuse('A question can only be asked in a greeting, a topic, an answer or a beat.');
  const exchange = freeName(draft.model, 'exchange', line.holes.phrase?.text ?? keyFrom(`${person.name} question`));
  const spec: NodeSpec = { form: 'then-asks', holes: { verb: 'asks', exchange } };
  performNow(draft, addStep, { at: line, port: 'next', spec });
  const block = symbolsOfKind(draft.model, 'exchange').find(
    ({ name, node }) => name === exchange && speakerAround(draft.model, node)?.key === person.key,
  );
  draft.selected = block && startOf(block.node.head);
  return 'Ask a question';
});
