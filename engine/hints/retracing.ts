import type { Turn } from '../audit/lists';
import { tryTurn } from '../audit/shortening';
import type { Causes } from '../causes/causes';
import { SILENT } from '../runtime/events';
import type { World } from '../runtime/game';
import { here, playerOf } from '../runtime/scope';
import { perform, unseenIn } from '../runtime/turn';
import { isWalk } from './legs';
import { load, type Position, worldAt } from './position';
import type { Aim, Route } from './route';

/** Takes the fewest steps that lead somewhere as things stand, and gives them. */
function* walkTo({ playerActions }: Causes, world: World, isThere: Aim): Generator<void, Turn[] | undefined> {
  const start = world.state.slice();
  const reached = new Map([[here(world), { position: start, path: [] as Turn[] }]]);
  for (const [from, { position, path }] of reached) {
    load(world, position);
    if (isThere(world)) return path;
    for (const { command } of playerActions[0]?.walksFrom(from) ?? []) {
      if (tryTurn(world, [command]) && !reached.has(here(world)))
        reached.set(here(world), { position: world.state.slice(), path: [...path, [command]] });
      world.rollBack(0);
    }
    if (reached.size % 50 === 0) yield;
  }
  load(world, start);
  return undefined;
}

/**
 * Does what a route does from a place that is not on it, walking to each deed and leaving out those that fail. A player
 * who has only strayed is then led back to the same milestone.
 */
export function* retraced(
  causes: Causes,
  position: Position,
  route: Route,
  aim: Aim,
): Generator<void, Turn[] | undefined> {
  const world = worldAt(causes.game, position);
  const path: Turn[] = [];
  for (const [at, { turn, from, to }] of route.entries()) {
    const [[command], next] = [turn, route[at + 1]];
    const walks = isWalk(turn) && from !== to;
    if (!command || (walks && next && next.to !== from)) continue;
    // A person is sought wherever they have got to.
    const isForPerson = [command.noun, command.second].some(
      (id) => id !== world.player && causes.game.things[id ?? -1]?.kind === 'person',
    );
    const isThere: Aim = () =>
      isForPerson ? !unseenIn(world, playerOf(world), command) : here(world) === (walks ? to : from);
    const walk = yield* walkTo(causes, world, isThere);
    path.push(...(walk ?? []));
    if (walk && !walks && !world.is(world.game.ending) && !unseenIn(world, playerOf(world), command)) {
      if (perform(world, turn, SILENT) || aim(world)) path.push(turn);
      else world.rollBack(0);
    }
    if (aim(world)) return path;
    yield;
  }
  return undefined;
}
