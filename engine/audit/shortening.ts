import { SILENT } from '../runtime/events';
import { type Game, World } from '../runtime/game';
import { playerOf } from '../runtime/scope';
import { open, perform, unseenIn } from '../runtime/turn';
import type { Turn } from './lists';

/** No more turns than this are played to shorten one path. */
const MOST_TURNS = 60_000;
const LONGEST_PATH = 200;

/** A path without the turns that it can do without: any run of them, or any two, such as there and back again. */
export function shortened(
  game: Game,
  seed: number,
  given: readonly Turn[],
  arrives: (world: World) => boolean,
): readonly Turn[] {
  if (given.length > LONGEST_PATH) return given;
  const world = new World(game, seed);
  open(world, SILENT);
  let left = MOST_TURNS / (1 + game.things.length / 300);
  const play = (turn: Turn): boolean => {
    const [first] = turn;
    left--;
    if (world.is(game.ending) || !first || unseenIn(world, playerOf(world), first)) return false;
    perform(world, turn, SILENT);
    return true;
  };
  const works = (rest: readonly Turn[]): boolean => {
    const mark = world.journal.length;
    const hasArrived = left > 0 && rest.every(play) && arrives(world);
    world.rollBack(mark);
    return hasArrived;
  };
  const shorter = (rest: readonly Turn[]): Turn[] | undefined => {
    const runs = rest.map((_, at) => rest.slice(rest.length - at));
    const pairs = rest.slice(2).map((_, at) => rest.slice(1).toSpliced(at + 1, 1));
    return runs.find(works) ?? pairs.find(works);
  };
  const start = world.journal.length;
  let path = given;
  for (let before = Infinity; path.length < before;) {
    before = path.length;
    world.rollBack(start);
    for (let at = 0; at < path.length;) {
      const rest = shorter(path.slice(at));
      if (rest) path = [...path.slice(0, at), ...rest];
      else play(path[at++] ?? []);
    }
  }
  return path;
}
