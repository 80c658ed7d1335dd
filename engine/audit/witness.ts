import type { Command } from '../runtime/command';
import { wordsOf } from '../runtime/commands/lexicon';
import { spellings } from '../runtime/commands/spell';
import { understand } from '../runtime/commands/understand';
import type { TurnEvent } from '../runtime/events';
import type { Game } from '../runtime/game';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import type { World } from '../runtime/state/world';

export interface Played {
  readonly commands: string[];
  readonly world: World;
  readonly events: readonly TurnEvent[];
}

function means(world: World, text: string, wanted: Command): boolean {
  const reading = understand(world, wordsOf(text));
  const [command, other] = 'commands' in reading ? reading.commands : [];
  return (
    command !== undefined &&
    !other &&
    !/\.(\s|$)|;| then /.test(text) &&
    command.action === wanted.action &&
    command.noun === wanted.noun &&
    command.direction === wanted.direction &&
    (wanted.second === undefined || command.second === wanted.second) &&
    (command.slots === undefined) === (wanted.slots === undefined)
  );
}

/** Types a path into the whole engine, as a player would. Nothing if some step cannot be said, or the story ends too soon. */
export function playPath(game: Game, seed: number, path: readonly Command[]): Played | undefined {
  const session = new Session(game, { seed });
  const { world } = session;
  let { events } = session.start();
  const commands: string[] = [];
  for (const command of path) {
    const text = session.isOver
      ? undefined
      : spellings(game, command, here(world).id).find((spelling) => means(world, spelling, command));
    if (text === undefined) return undefined;
    commands.push(text);
    ({ events } = session.send(text));
  }
  return { commands, world, events };
}
