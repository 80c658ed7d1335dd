import { findStockAction, PICKING_UP } from '../actions';
import { leavesOf } from '../actions/vocabulary';
import type { Causes } from '../causes/causes';
import { IN_WORLD_ACTIONS } from '../causes/stock';
import type { Command } from '../runtime/command';

/** One turn: a command, or the same command on several nouns, as from “take all” or “drop the cup and the map”. */
export type Turn = readonly Command[];

/** No more lists than this are tried of one command in one state. */
const MOST_LISTS = 120;

/** The same for commands that differ only in their noun. */
function shapeOf({ action, second, preposition, text, slots, noun }: Command): string {
  const others = slots?.map(({ slot, entity, word }) => `${slot} ${entity === noun ? '' : entity} ${word}`);
  return `${action} ${second} ${preposition} ${text} ${others}`;
}

const PICKING_UP_FIRST: ReadonlySet<string> = new Set(
  IN_WORLD_ACTIONS.filter(({ requires }) => leavesOf(requires).some(({ kind }) => kind === 'pick-up')).map(
    ({ name }) => name,
  ),
);

/** Commands that must fail, but pick their noun up first. That can serve the next noun of a list that some others begin. */
export function doomedBeside({ playerActions }: Causes, commands: readonly Command[]): Command[] {
  const shapes = new Map(
    commands.flatMap((one) => (PICKING_UP_FIRST.has(one.action) && !one.slots ? [[shapeOf(one), one]] : [])),
  );
  const nouns =
    shapes.size > 0 ? commands.flatMap(({ action, noun }) => (action === PICKING_UP.name ? [noun] : [])) : [];
  return [...shapes].flatMap(([shape, command]) => {
    const action = findStockAction(command.action);
    const isNew = (noun: number | undefined): boolean =>
      !commands.some((one) => one.noun === noun && shapeOf(one) === shape);
    const isDoomed = (other: Command): boolean => !playerActions.some((actor) => action && actor.ground(action, other));
    return nouns
      .filter(isNew)
      .map((noun) => ({ ...command, noun }))
      .filter(isDoomed);
  });
}

/**
 * Tries the lists of nouns that do more than a shorter list does. `results` has what each command alone comes to, `idle`
 * what a turn that does nothing comes to, and `play` gives the same for a list. Says whether there was room for all.
 */
export function tryLists(
  commands: readonly Command[],
  results: readonly string[],
  idle: string,
  play: (turn: Turn) => string,
): boolean {
  const groups = new Map<string, { command: Command; result: string }[]>();
  for (const [at, command] of commands.entries()) {
    if (command.noun === undefined) continue;
    const shape = shapeOf(command);
    if (!groups.has(shape)) groups.set(shape, []);
    groups.get(shape)?.push({ command, result: results[at] ?? idle });
  }
  for (const group of groups.values()) {
    if (group.length < 2) continue;
    const lists = group.flatMap(({ command, result }) => (result === idle ? [] : { turn: [command], result }));
    const seen = new Set<string>();
    for (const { turn, result } of lists)
      for (const { command } of group) {
        if (turn.some(({ noun }) => noun === command.noun)) continue;
        const longer = [...turn, command];
        const reached = play(longer);
        const key = `${reached} ${longer.map(({ noun }) => noun).sort()}`;
        if (reached === result || seen.has(key)) continue;
        if (seen.add(key).size > MOST_LISTS) return false;
        lists.push({ turn: longer, result: reached });
      }
  }
  return true;
}
