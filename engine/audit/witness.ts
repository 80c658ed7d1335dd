import type { Command } from '../runtime/command';
import { wordsOf } from '../commands/lexicon';
import { type Namer, spellings } from '../commands/spell';
import { understand } from '../commands/understand';
import type { TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import { explicitly, sharpeeNamer } from './sharpee-commands';

export interface Replay {
  readonly commands: string[];
  readonly world: World;
  readonly events: readonly TurnEvent[];
  /** How many of the commands only Sharpee needs. */
  readonly detours: number;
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

function spell(world: World, command: Command): string | undefined {
  const find = (namer?: Namer): string | undefined =>
    spellings(world.game, command, here(world).id, namer).find((spelling) => means(world, spelling, command));
  return find(sharpeeNamer(world)) ?? find();
}

type Rewrite = (world: World, command: Command) => Command[];

/** From the wording that suits Sharpee best to the path as it was found. */
const REWRITES: readonly Rewrite[] = [
  (world, command) => explicitly(world, command, true),
  (world, command) => explicitly(world, command, false),
  (_, command) => [command],
];

function playRewritten(
  game: Game,
  seed: number,
  path: readonly Command[],
  rewrite: Rewrite,
): { played?: Replay; isRewritten: boolean } {
  const session = new Session(game, { seed });
  const { world } = session;
  let { events } = session.start();
  let isRewritten = false;
  const commands: string[] = [];
  for (const step of path)
    for (const command of rewrite(world, step)) {
      isRewritten ||= command !== step;
      const text = session.isOver ? undefined : spell(world, command);
      if (text === undefined) return { isRewritten };
      commands.push(text);
      ({ events } = session.send(text));
    }
  return { played: { commands, world, events, detours: commands.length - path.length }, isRewritten };
}

/**
 * Types a path into the whole engine, as a player would, and as Sharpee needs it wherever that still `arrives`. Nothing
 * if some step cannot be said, the story ends too soon, or the path does not arrive.
 */
export function playPath(
  game: Game,
  seed: number,
  path: readonly Command[],
  arrives: (world: World) => boolean = () => true,
): Replay | undefined {
  for (const rewrite of REWRITES) {
    const { played, isRewritten } = playRewritten(game, seed, path, rewrite);
    if (played && arrives(played.world)) return played;
    if (!isRewritten) break;
  }
  return undefined;
}
