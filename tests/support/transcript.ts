import { expect } from 'vitest';
import { SILENT, type TextEvent, type TurnEvent } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { World } from '../../engine/runtime/game';
import { statusOf, thingStatuses } from '../../engine/runtime/status';
import { open, perform } from '../../engine/runtime/turn';
import { compileValid } from './stories';

interface Options {
  readonly seed?: number;
  /** Show what is said before the first command. */
  readonly opening?: boolean;
  /** Kinds of event to show besides text and faults. With `text`, it is shown as an event too. */
  readonly events?: readonly TurnEvent['kind'][];
  readonly capabilities?: readonly string[];
}

const SITES = new Set(['site', 'rule', 'failed', 'phrase']);
const ENTITIES = new Set(['entity', 'from', 'to', 'actor', 'noun', 'second']);

function factsOf(world: World) {
  const { room, score, rank, ending } = statusOf(world);
  const things = thingStatuses(world).map(([name, { in: holder, is, state }]) => [
    name,
    [holder === null ? 'out of play' : holder && `in ${holder}`, ...is, state].filter(Boolean).join(', ') || 'shut',
  ]);
  return Object.fromEntries([...Object.entries({ room, score, rank, ending }), ...things]);
}

function showText({ role, text, message, chance }: TextEvent) {
  const mark = role === 'reply' || role === 'phrase' ? '' : `${role}: `;
  return `${mark}${text.replaceAll('\n', '⏎')}${message ? ` [${message}]` : ''}${chance ? ' (by chance)' : ''}`;
}

/**
 * Plays commands that are parted by full stops, and writes down what a player and a designer would see. Stock replies
 * have their key in square brackets, `=` is a fact that changed, `!` is a fault and `@` is an event that was asked for.
 * The audit plays with no text, so this also checks that the same commands have the same results that way.
 */
export function transcript(text: string, commands = '', options: Options = {}) {
  const { seed = 1, opening = false, events: shown = [], capabilities = [] } = options;
  const { program, model } = compileValid(text);
  const game = loadGame(program, { capabilities });
  const session = new Session(game, { seed, explains: shown.includes('why') });
  const lineAt = (site: number) => {
    const head = model.sites[site]?.head;
    return head && text.slice(head.start, head.end).split('\n')[0];
  };
  const readable = (key: string, value: unknown) => {
    if (typeof value !== 'number') return value;
    if (SITES.has(key)) return lineAt(value);
    return ENTITIES.has(key) ? program.entities[value]?.name : value;
  };
  const show = (event: TurnEvent) => {
    const { kind, ...rest } = event;
    if (shown.includes(kind)) return `@ ${kind} ${JSON.stringify(rest, readable).replaceAll(/"(\w+)":/g, ' $1: ')}`;
    if (event.kind === 'fault') return `! ${event.code} at “${lineAt(event.site)}”: ${event.message}`;
    return event.kind === 'text' ? showText(event) : [];
  };

  const first = session.start().events.flatMap(show);
  const written = opening ? first : [];
  let silent: World | undefined = new World(game, seed);
  open(silent, SILENT);
  for (const command of commands.split('. ').filter(Boolean)) {
    const [before, { turn }] = [factsOf(session.world), statusOf(session.world)];
    const reply = session.send(command);
    const after = factsOf(session.world);
    const changes = Object.keys(after).flatMap((name) =>
      before[name] === after[name] ? [] : `${name}: ${after[name]}`,
    );
    const body = [...reply.events.flatMap(show), ...(changes.length > 0 ? [`= ${changes.join('; ')}`] : [])];
    written.push(`> ${command}${reply.tookTurn ? '' : ' (no turn)'}`, ...body.map((line) => `  ${line}`));

    const isOneTurn = reply.tookTurn && statusOf(session.world).turn === turn + 1 && command !== 'restore';
    if (!isOneTurn && statusOf(session.world).turn !== turn) silent = undefined;
    if (!silent || !isOneTurn) continue;
    perform(silent, reply.commands, SILENT);
    expect(factsOf(silent), `“${command}” with no text`).toEqual(after);
  }
  return written.join('\n');
}
