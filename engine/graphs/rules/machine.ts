import type { Compilation } from '../../compiler/compilation';
import { childOf, childrenOf, childrenWith, type Node } from '../../compiler/syntax/tree';
import { type Board, CARD_WIDTH } from '../board';
import { headText, idOf, titleOf } from '../naming';

const [ACROSS, COLUMN, ROW] = [3, CARD_WIDTH + 190, 170];

type State = Node<'machine-state'>;

function stateNote({ holes }: State, starts: string | undefined): string | undefined {
  if (holes.terminal) return 'terminal';
  return holes.name?.text === starts ? 'start' : undefined;
}

/** The first way to the state that follows is straight, and every other keeps clear of it. */
function joinWaysOut(story: Compilation, board: Board, state: State, states: readonly State[]): void {
  const { model } = story;
  let straightTo = states[states.indexOf(state) + 1];
  for (const line of childrenWith(state, 'transition')) {
    const target = line.holes.to && states.find(({ holes }) => holes.name?.text === line.holes.to?.text);
    if (!target) continue;
    const path = target === straightTo ? 'straight' : 'bowed';
    if (target === straightTo) straightTo = undefined;
    const label = headText(story, line).replace(/^when |:.*$/g, '');
    const wire = { id: idOf(model, line), path, arrow: true, tone: 'rule', label } as const;
    board.join(idOf(model, state), idOf(model, target), wire, line);
  }
}

/** A machine's states, winding to and fro. Gives the height that they take. */
export function layStates(story: Compilation, board: Board, machine: Node): number {
  const states = childrenOf(machine, 'machine-state');
  const starts = childOf(machine, 'machine-starts')?.holes.state?.text ?? states[0]?.holes.name?.text;
  states.forEach((state, at) => {
    const id = idOf(story.model, state);
    const [row, column] = [Math.floor(at / ACROSS), at % ACROSS];
    const [x, y] = [(row % 2 ? ACROSS - 1 - column : column) * COLUMN, row * ROW];
    const rows = [board.addButton(id, '+ way out or effect', state)];
    board.add({ id, x, y, tone: 'rule', title: titleOf(story, state), note: stateNote(state, starts), rows }, state);
    joinWaysOut(story, board, state, states);
  });
  return Math.ceil(states.length / ACROSS) * ROW;
}
