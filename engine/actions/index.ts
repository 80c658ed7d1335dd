import type { Program } from '../compiler/program/program';
import type { Dialect } from '../language/dialect';
import { ACTION_LIST } from './list';
import type { StockAction } from './vocabulary';
import { taking } from './taking';

export { nounCounts, slotContent } from './vocabulary';

export type ListedAction = (typeof ACTION_LIST)[number];
export type OutOfWorldAction = Extract<ListedAction, { isOutOfWorld: true }>['name'];

/** In the order that their grammar is tried. */
export const STOCK_ACTIONS: readonly StockAction[] = ACTION_LIST;

const BY_NAME: ReadonlyMap<string, StockAction> = new Map(STOCK_ACTIONS.map((action) => [action.name, action]));

/** In any dialect. */
export function findStockAction(name: string): StockAction | undefined {
  return BY_NAME.get(name);
}

function isNamedIn({ only }: StockAction, dialect: Dialect): boolean {
  return only === undefined || (only === 'chord-4' && dialect >= '4.1');
}

/** The stock actions that a story's lines can name. */
export function stockActionsIn(dialect: Dialect): StockAction[] {
  return STOCK_ACTIONS.filter((action) => isNamedIn(action, dialect));
}

export function stockActionIn(dialect: Dialect, name: string): StockAction | undefined {
  const action = BY_NAME.get(name);
  return action && isNamedIn(action, dialect) ? action : undefined;
}

/** Whether Sharpee has it, as of the release that reads this dialect. */
export function isInSharpee(action: StockAction, dialect: Dialect): boolean {
  return isNamedIn(action, dialect) && (action.addedIn === undefined || dialect >= action.addedIn);
}

/** Whether anyone in this story can do it. */
export function isPlayedIn({ name, only, addedIn, awakenedBy }: StockAction, program: Program): boolean {
  const { conventions, arcs, actions, laterActions } = program;
  if (only === 'with-arcs') return arcs.length > 0;
  if (addedIn !== undefined && actions.some((own) => own.name === name)) return false;
  if (conventions.hasChord4Actions) return true;
  return !only && (awakenedBy?.some((named) => laterActions?.includes(named)) ?? true);
}

/** What an actor does first, unasked, with a thing that an action needs in hand. */
export const PICKING_UP: StockAction = taking;
