import { PICKING_UP } from '../actions';
import { counted } from '../compiler/text/wording';
import type { Thing, World } from '../runtime/game';
import { listOf, theName } from '../runtime/narration/english';
import { here } from '../runtime/scope';
import { MAX_COMMAND_LENGTH } from '../runtime/session';
import type { Hint, HintStep } from './hint';
import { isOrder, isWait, type Leg } from './legs';
import { toolsFor } from './tools';

/** A longer leg is told a part at a time. */
const MOST_COMMANDS = 16;

function where(world: World, { room, deed, steps }: Leg): string {
  const name = theName(world, room);
  if (room === here(world))
    return deed || !steps.every(({ turn }) => isWait(turn))
      ? 'There is something to do right here.'
      : 'You are in the right place.';
  return world.is(room.visited) ? `Go back to ${name}.` : `Look for a place where you have not been yet: ${name}.`;
}

function thingsIn(world: World, { steps }: Leg): Thing[] {
  const ids = steps.flatMap(({ turn }) =>
    turn.flatMap(({ noun, second, text }) => [noun, text === undefined ? second : -1]),
  );
  return [...new Set(ids)].flatMap((id) => {
    const thing = world.game.things[id ?? -1];
    return thing && thing.kind !== 'room' && id !== world.player ? thing : [];
  });
}

function what(world: World, leg: Leg): string {
  const { deed, steps } = leg;
  const things = thingsIn(world, leg);
  const tools = toolsFor(world, leg).filter((tool) => !things.includes(tool));
  const namesOf = (some: readonly Thing[]): string => listOf(some.map((thing) => theName(world, thing)));
  const names = namesOf(things);
  const waits = steps.some(({ turn }) => isWait(turn));
  const patience = waits ? ' It will take a little patience.' : '';
  const needs = tools.length > 0 ? ` You will need ${namesOf(tools)}.` : '';
  const more = needs + patience;
  if (deed && things.length === 0)
    return `${needs ? 'It takes the right word.' : 'You need nothing for it but the right word.'}${more}`;
  if (deed?.action === PICKING_UP.name) return `You will want ${names}.${more}`;
  if (deed?.text !== undefined && things[0]?.kind === 'person') return `Have a word with ${names}.${more}`;
  if (deed) return `Think about ${namesOf([...things, ...tools])}.${patience}`;
  if (steps.some(({ turn }) => isOrder(turn))) return `You will have to steer.${more}`;
  if (needs) return more.trim();
  return waits ? 'All that you need is a little patience.' : 'You need only go there.';
}

/** A leg's commands as one line of input. */
export function inputFor({ steps }: Leg): string {
  const lines = steps.slice(0, MOST_COMMANDS).map((_, at) =>
    steps
      .slice(0, at + 1)
      .map(({ input }) => input)
      .join('. '),
  );
  return lines.findLast(({ length }) => length <= MAX_COMMAND_LENGTH) ?? '';
}

/** What is said of a leg to a player who is at its start. */
export function textsFor(world: World, leg: Leg): Record<HintStep, string> {
  return { where: where(world, leg), what: what(world, leg), how: `Try “${inputFor(leg)}”.` };
}

export const ASK_AGAIN = 'Ask again for more.';

export const NO_HINT: Hint = { text: 'No hint was found from here. Look around, try something else, and ask again.' };

export const NOTHING_LEFT: Hint = { text: 'No hint is left: you have every point. Explore as you please.' };

export const NEVER_WINNABLE: Hint = { text: 'This game cannot be won, so there is no hint to give.' };

const LOST = 'This game can no longer be won.';

export function wayBack(undos: number, isLost: boolean): Hint {
  const [turns, input] = [counted(undos, 'turn'), `undo ${undos}`];
  const news = isLost ? `${LOST} It still could be` : 'No hint was found from here, but there was a way to win';
  return { text: `${news} ${turns} ago. To go back, try “${input}”.`, offer: { label: `Go back ${turns}`, input } };
}

export function noWayBack(canUndo: boolean): Hint {
  const why = canUndo
    ? 'No way back was found among the turns that you can undo.'
    : 'There is no earlier turn to go back to.';
  return { text: `${LOST} ${why} To begin again, try “restart”.`, offer: { label: 'Begin again', input: 'restart' } };
}
