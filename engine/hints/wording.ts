import { PICKING_UP } from '../actions';
import { glossOfLine } from '../commands/gloss';
import type { Locale } from '../compiler/program/program';
import type { Thing, World } from '../runtime/game';
import { listOf, naming, theName } from '../runtime/narration/english';
import { here } from '../runtime/scope';
import { MAX_COMMAND_LENGTH } from '../runtime/session';
import { type HINTS, hintSays } from '../wordings/hints';
import { listIn } from '../wordings/prose';
import { type Fillings, isOne } from '../wordings/wording';
import type { Hint, HintStep } from './hint';
import { isOrder, isWait, type Leg } from './legs';
import { toolsFor } from './tools';

/** A longer leg is told a part at a time. */
const MOST_COMMANDS = 16;

const says = ({ game }: World, key: keyof typeof HINTS, values?: Fillings): string =>
  hintSays(game.program.locale, key, values);

function where(world: World, { room, deed, steps }: Leg): string {
  if (room === here(world))
    return says(world, deed || !steps.every(({ turn }) => isWait(turn)) ? 'here' : 'right-place');
  return says(world, world.is(room.visited) ? 'back' : 'unvisited', { place: naming(world, room) });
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
  const about = (key: 'tools' | 'take' | 'talk' | 'think', some: readonly Thing[]): string =>
    says(world, key, {
      things: listOf(
        world,
        some.map((thing) => theName(world, thing)),
      ),
    });
  const waits = steps.some(({ turn }) => isWait(turn));
  const patience = waits ? ` ${says(world, 'patience')}` : '';
  const needs = tools.length > 0 ? ` ${about('tools', tools)}` : '';
  const more = needs + patience;
  if (deed && things.length === 0) return says(world, needs ? 'word' : 'word-alone') + more;
  if (deed?.action === PICKING_UP.name) return about('take', things) + more;
  if (deed?.text !== undefined && things[0]?.kind === 'person') return about('talk', things) + more;
  if (deed) return about('think', [...things, ...tools]) + patience;
  if (steps.some(({ turn }) => isOrder(turn))) return says(world, 'steer') + more;
  if (needs) return more.trim();
  return says(world, waits ? 'wait' : 'go');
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

function how(world: World, leg: Leg): string {
  const [{ locale }, commands] = [world.game.program, inputFor(leg)];
  if (!locale?.texts['hint/steps']) return says(world, 'try', { commands });
  const told = leg.steps.slice(0, commands.split('. ').length);
  const steps = told.map(({ input, turn }) => glossOfLine(world, input, turn));
  return says(world, 'steps', { commands, steps: listIn(locale, steps, 'comma') });
}

/** What is said of a leg to a player who is at its start. */
export function textsFor(world: World, leg: Leg): Record<HintStep, string> {
  return { where: where(world, leg), what: what(world, leg), how: how(world, leg) };
}

export function wayBack(locale: Locale | undefined, count: number, isLost: boolean): Hint {
  const command = `undo ${count}`;
  const values = { command, turns: hintSays(locale, isOne(locale, count) ? 'turn' : 'turns', { count }) };
  const keys = isLost ? (['lost', 'was-winnable', 'undo'] as const) : (['had-way', 'undo'] as const);
  return {
    text: keys.map((key) => hintSays(locale, key, values)).join(' '),
    offer: { label: hintSays(locale, 'go-back', values), input: command },
  };
}

export function noWayBack(locale: Locale | undefined, canUndo: boolean): Hint {
  const [keys, command] = [['lost', canUndo ? 'no-way-back' : 'no-undo', 'restart'] as const, 'restart'];
  return {
    text: keys.map((key) => hintSays(locale, key, { command })).join(' '),
    offer: { label: hintSays(locale, 'begin-again'), input: command },
  };
}
