import type { Turn } from '../audit/lists';
import { tryTurn } from '../audit/shortening';
import type { World } from '../runtime/game';
import { here, isBlind, playerOf } from '../runtime/scope';
import { isWalk } from './legs';
import { type Aim, arrives } from './route';

const isInTheDark = (world: World): boolean => isBlind(world, playerOf(world), here(world));

/** The rest of a path, which begins with a step into the dark, with what it does there for light done before that step. */
function withLightFirst(world: World, rest: readonly Turn[]): Turn[] | undefined {
  const mark = world.journal.length;
  const litAt = rest.findIndex((turn) => !tryTurn(world, turn) || !isInTheDark(world));
  world.rollBack(mark);
  const groping = rest.slice(0, litAt + 1);
  const lighting = groping.slice(groping.findLastIndex(isWalk) + 1);
  if (lighting.length === 0) return undefined;
  const reordered = [...lighting, ...groping.slice(0, -lighting.length)];
  const sees = arrives(world, reordered, (after) => !isInTheDark(after));
  return sees ? [...reordered, ...rest.slice(groping.length)] : undefined;
}

/** A search does not care whether the lamp is lit before the cellar or in it. A player does. */
export function litBeforehand(world: World, found: readonly Turn[], aim: Aim): Turn[] {
  const [path, start] = [[...found], world.journal.length];
  for (let at = 0; at < path.length; at++) {
    const turn = path[at] ?? [];
    const entersDark = isWalk(turn) && !isInTheDark(world) && arrives(world, [turn], isInTheDark);
    const rest = entersDark ? withLightFirst(world, path.slice(at)) : undefined;
    if (rest && arrives(world, rest, aim)) path.splice(at, rest.length, ...rest);
    tryTurn(world, path[at] ?? turn);
  }
  world.rollBack(start);
  return path;
}
