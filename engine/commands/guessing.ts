import { findStockAction } from '../actions';
import type { Redirection, Test } from '../actions/vocabulary';
import { remembering } from '../compiler/text/remembering';
import { createAttempt } from '../runtime/actions/attempt';
import { compileTest } from '../runtime/actions/tests';
import type { Command } from '../runtime/command';
import { here, isWithin, playerOf } from '../runtime/scope';
import type { Thing, World } from '../runtime/game';

/** What the player most likely means, going by what each stock action says of itself. */

const compiled = remembering(compileTest);

export function holdsFor(world: World, test: Test, command: Command): boolean {
  // A way's `while` may roll dice, and understanding a command changes nothing.
  const attempt = createAttempt(world, playerOf(world), command, undefined);
  return compiled(test)(attempt);
}

export function isPreferred(world: World, thing: Thing, action: string): boolean {
  const prefers = findStockAction(action)?.parsing?.prefers;
  return !prefers || holdsFor(world, prefers, { action, noun: thing.id });
}

/** Whether a player could well want it. */
export function isSensible(world: World, command: Command): boolean {
  const { uses, prefers = uses, suggests = prefers } = findStockAction(command.action)?.parsing ?? {};
  return !suggests || command.noun === undefined || holdsFor(world, suggests, command);
}

/** Whether `all` takes a thing in. `second` is the command's second noun. */
export function isAmongAll(world: World, thing: Thing, action: string, second: Thing | undefined): boolean {
  const test = findStockAction(action)?.parsing?.all;
  if (test) return holdsFor(world, test, { action, noun: thing.id, second: second?.id });
  return !thing.fixed && !isWithin(world, playerOf(world), thing) && isPreferred(world, thing, action);
}

function follow(world: World, command: Command, { action, way }: Redirection): Command | undefined {
  if (way === 'same') return { ...command, action };
  if (!way) return { ...command, action, direction: undefined };
  // The second way of a list would be taken from the wrong room.
  if (command.manner === 'several') return undefined;
  const isMeant = (direction: string, door: Thing | undefined): boolean =>
    way === 'out' ? direction === way : door !== undefined && door.id === command.noun;
  const direction = [...here(world).ways].find(([heading, { door }]) => isMeant(heading, door))?.[0];
  return direction && { action, direction };
}

/** A stock command, or the one that it plainly means. */
export function redirect(world: World, command: Command): Command {
  const redirection = findStockAction(command.action)?.parsing?.redirects?.find(({ when }) =>
    holdsFor(world, when, command),
  );
  return (redirection && follow(world, command, redirection)) ?? command;
}
