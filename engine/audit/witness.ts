import type { Command } from '../runtime/command';
import { wordsOf } from '../commands/lexicon';
import { fullName, type Namer, spellings } from '../commands/spell';
import { understand } from '../commands/understand';
import { remembering } from '../compiler/text/remembering';
import type { TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import type { Turn } from './lists';
import { explicitly, sharpeeNamer } from './sharpee-commands';

export interface Replay {
  readonly commands: string[];
  /** The turns that they were typed for. */
  readonly path: readonly Turn[];
  readonly world: World;
  readonly events: readonly TurnEvent[];
}

const crowdIn = remembering(({ things }: Game): { readonly most: number } => {
  const counts = new Map<number | undefined, number>();
  for (const { entity } of things)
    if (entity.place) counts.set(entity.place.holder, (counts.get(entity.place.holder) ?? 0) + 1);
  return { most: [...counts.values()].reduce((most, count) => Math.max(most, count), 0) };
});

/** What a replay costs, in commands typed in a small story. A large story is slow to open, and a crowded room to play in. */
export function effortOf(game: Game, commands: number): number {
  return 1 + game.things.length / 100 + commands * (1 + crowdIn(game).most / 4 + game.things.length / 1000);
}

function isSame(command: Command | undefined, wanted: Command): boolean {
  return (
    command !== undefined &&
    command.action === wanted.action &&
    command.noun === wanted.noun &&
    command.direction === wanted.direction &&
    (wanted.second === undefined || command.second === wanted.second) &&
    (command.slots === undefined) === (wanted.slots === undefined)
  );
}

function means(world: World, text: string, turn: Turn): boolean {
  const reading = understand(world, wordsOf(text));
  const commands = 'commands' in reading ? reading.commands : [];
  const isOneSentence = !/\.(\s|$)|;| then /.test(text);
  return isOneSentence && commands.length === turn.length && turn.every((wanted, at) => isSame(commands[at], wanted));
}

/** Names a turn's first noun as all of its nouns. */
function listing(world: World, turn: Turn, namer: Namer): Namer {
  const nouns = turn.flatMap(({ noun }) => world.game.things[noun ?? -1] ?? []);
  return (thing, next) => {
    const isSecond = thing.id === turn[0]?.second && !next;
    if (thing !== nouns[0] || isSecond) return namer(thing, next);
    const names = nouns.map((noun) => (noun.id === world.player ? 'me' : namer(noun, next)));
    return names.includes(undefined) ? undefined : names.join(' and ');
  };
}

/** Words that the parser reads as this turn, as the world stands. */
export function spell(world: World, turn: Turn): string | undefined {
  const [command] = turn;
  const find = (namer: Namer): string | undefined =>
    command && spellings(world.game, command, here(world).id, namer).find((spelling) => means(world, spelling, turn));
  if (turn.length === 1) return find(sharpeeNamer(world)) ?? find(fullName);
  const asAll: Namer = (thing, next) => (thing.id === command?.noun ? 'all' : fullName(thing, next));
  return find(asAll) ?? find(listing(world, turn, sharpeeNamer(world))) ?? find(listing(world, turn, fullName));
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
  path: readonly Turn[],
  rewrite: Rewrite,
): { played?: Replay; isRewritten: boolean } {
  const session = new Session(game, { seed });
  const { world } = session;
  let { events } = session.start();
  let isRewritten = false;
  const commands: string[] = [];
  const turnsFor = ([first, ...more]: Turn): Turn[] =>
    first && more.length === 0 ? rewrite(world, first).map((command) => [command]) : [];
  for (const step of path)
    for (const turn of step.length > 1 ? [step] : turnsFor(step)) {
      isRewritten ||= turn[0] !== step[0];
      const text = session.isOver ? undefined : spell(world, turn);
      if (text === undefined) return { isRewritten };
      commands.push(text);
      ({ events } = session.send(text));
    }
  return { played: { commands, path, world, events }, isRewritten };
}

/**
 * Types a path into the whole engine, as a player would, and as Sharpee needs it wherever that still `arrives`. Nothing
 * if some step cannot be said, the story ends too soon, or the path does not arrive.
 */
export function playPath(
  game: Game,
  seed: number,
  path: readonly Turn[],
  arrives: (world: World) => boolean = () => true,
): Replay | undefined {
  for (const rewrite of REWRITES) {
    const { played, isRewritten } = playRewritten(game, seed, path, rewrite);
    if (played && arrives(played.world)) return played;
    if (!isRewritten) break;
  }
  return undefined;
}
