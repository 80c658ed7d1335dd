import { dropping } from '../actions/dropping';
import { waiting } from '../actions/waiting';
import type { Turn } from '../audit/lists';
import { tryTurn } from '../audit/shortening';
import type { Causes } from '../causes/causes';
import { SILENT } from '../runtime/events';
import type { Thing, World } from '../runtime/game';
import { contentsOf, here, isFull, isLit, playerOf } from '../runtime/scope';
import { perform, unseenIn } from '../runtime/turn';
import { isWalk } from './legs';
import { load, type Position, worldAt } from './position';
import type { Aim, Route } from './route';

/** For this many turns of a chase, it matters when a room is reached. */
const CHASE_TURNS = 8;
const PLACES_PER_PAUSE = 100;

/** Takes the fewest steps that lead somewhere as things stand, and gives them. One who is chased may also be waited for. */
function* walkTo(causes: Causes, world: World, isThere: Aim, isChase: boolean): Generator<void, Turn[] | undefined> {
  const start = world.state.slice();
  const placeAfter = (turns: number): string => `${here(world).id} ${isChase ? Math.min(turns, CHASE_TURNS) : 0}`;
  const reached = new Map([[placeAfter(0), { position: start, path: [] as Turn[] }]]);
  let tried = 0;
  for (const { position, path } of reached.values()) {
    load(world, position);
    if (isThere(world)) return path;
    const walks = causes.playerActions[0]?.walksFrom(here(world)).map(({ command }) => command) ?? [];
    for (const command of isChase ? [{ action: waiting.name }, ...walks] : walks) {
      const place = tryTurn(world, [command]) && placeAfter(path.length + 1);
      if (place && !reached.has(place))
        reached.set(place, { position: world.state.slice(), path: [...path, [command]] });
      world.rollBack(0);
    }
    if (++tried % PLACES_PER_PAUSE === 0) yield;
  }
  load(world, start);
  return undefined;
}

/** Something that full hands can do without: it gives no light, and the route never names it. */
function spareIn(world: World, route: Route): Thing | undefined {
  const named = new Set(route.flatMap(({ turn }) => turn.flatMap(({ noun, second }) => [noun, second])));
  const held = isFull(world, playerOf(world)) ? contentsOf(world, playerOf(world)) : [];
  return held.findLast((thing) => !named.has(thing.id) && !world.is(thing.worn) && !isLit(world, thing));
}

/** Does a deed, with something put down first if it needs a free hand. It gives the turns, or none if the deed fails. */
function attempted(world: World, deed: Turn, route: Route, aim: Aim): Turn[] {
  const [[command], spare] = [deed, spareIn(world, route)];
  if (!command || world.is(world.game.ending) || unseenIn(world, playerOf(world), command)) return [];
  const afterDropping = spare ? [[[{ action: dropping.name, noun: spare.id }], deed]] : [];
  for (const turns of [[deed], ...afterDropping]) {
    if (turns.every((turn) => perform(world, turn, SILENT)) || aim(world)) return turns;
    world.rollBack(0);
  }
  return [];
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
    const walk = yield* walkTo(causes, world, isThere, isForPerson);
    path.push(...(walk ?? []));
    if (walk && !walks) path.push(...attempted(world, turn, route, aim));
    if (aim(world)) return path;
    yield;
  }
  return undefined;
}
