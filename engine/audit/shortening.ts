import { finished } from '../causes/reach/reach';
import { SILENT } from '../runtime/events';
import { type Game, World } from '../runtime/game';
import { playerOf } from '../runtime/scope';
import { open, perform, unseenIn } from '../runtime/turn';
import type { Turn } from './lists';

/** No more turns than this are played to shorten one path. */
const MOST_TURNS = 60_000;
const LONGEST_PATH = 200;
const TURNS_PER_PAUSE = 500;

/** Plays a turn that a player could type here, and says whether there was one. */
export function tryTurn(world: World, turn: Turn): boolean {
  const [first] = turn;
  if (world.is(world.game.ending) || !first || unseenIn(world, playerOf(world), first)) return false;
  perform(world, turn, SILENT);
  return true;
}

/** A path without the turns that it can do without: any run of them, or any two, such as there and back again. */
export function* shortening(
  world: World,
  given: readonly Turn[],
  arrives: (world: World) => boolean,
  mostTurns: number,
): Generator<void, readonly Turn[]> {
  if (given.length > LONGEST_PATH) return given;
  let [left, pausedAt] = [mostTurns, mostTurns];
  const play = (turn: Turn): boolean => {
    left--;
    return tryTurn(world, turn);
  };
  const works = (rest: readonly Turn[]): boolean => {
    const mark = world.journal.length;
    const hasArrived = left > 0 && rest.every(play) && arrives(world);
    world.rollBack(mark);
    return hasArrived;
  };
  function* shorter(rest: readonly Turn[]): Generator<void, Turn[] | undefined> {
    const runs = rest.map((_, at) => rest.slice(rest.length - at));
    const pairs = rest.slice(2).map((_, at) => rest.slice(1).toSpliced(at + 1, 1));
    for (const other of [...runs, ...pairs]) {
      if (works(other)) return other;
      if (pausedAt - left < TURNS_PER_PAUSE) continue;
      pausedAt = left;
      yield;
    }
    return undefined;
  }
  const start = world.journal.length;
  let path = given;
  for (let before = Infinity; path.length < before; world.rollBack(start)) {
    before = path.length;
    for (let at = 0; at < path.length;) {
      const rest = yield* shorter(path.slice(at));
      if (rest) path = [...path.slice(0, at), ...rest];
      else play(path[at++] ?? []);
    }
  }
  return path;
}

/** The same for a path from the opening. */
export function shortened(
  game: Game,
  seed: number,
  given: readonly Turn[],
  arrives: (world: World) => boolean,
): readonly Turn[] {
  const world = new World(game, seed);
  open(world, SILENT);
  return finished(shortening(world, given, arrives, MOST_TURNS / (1 + game.things.length / 300)));
}
