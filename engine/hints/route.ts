import { talking } from '../actions/talking';
import { waiting } from '../actions/waiting';
import type { Turn } from '../audit/lists';
import { shortening, tryTurn } from '../audit/shortening';
import { spell } from '../audit/witness';
import type { Game, Thing, World } from '../runtime/game';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import { load, type Position, worldAt } from './position';

/** One turn on the way to a win. */
export interface Step {
  readonly turn: Turn;
  /** What the player types. */
  readonly input: string;
  /** The rooms in which it begins and ends. */
  readonly from: Thing;
  readonly to: Thing;
  /** The line that ends the story in this turn. */
  readonly endingSite: number | undefined;
}

export type Route = readonly Step[];

export type Aim = (world: World) => boolean;

export const isWon: Aim = (world) => world.get(world.game.ending) === 1;

/** Whether some turns meet an aim. The world is left as it was. */
export function arrives(world: World, path: readonly Turn[], aim: Aim): boolean {
  const mark = world.journal.length;
  const hasArrived = path.every((turn) => tryTurn(world, turn)) && aim(world);
  world.rollBack(mark);
  return hasArrived;
}

/** A search takes any command that lets time pass or opens a talk. These are the ones that a player would use. */
function plainerThan(world: World, [command]: Turn): Turn[] {
  const noun = world.game.things[command?.noun ?? -1];
  const plainer = [
    { action: waiting.name },
    ...(noun?.kind === 'person' ? [{ action: talking.name, noun: noun.id }] : []),
  ];
  return command?.action === waiting.name ? [] : plainer.map((one) => [one]);
}

/** A path that meets an aim, in as few and as plain turns as a little work can make it. */
export function* tidied(world: World, found: readonly Turn[], aim: Aim, mostTurns: number): Generator<void, Turn[]> {
  const path = [...(yield* shortening(world, found, aim, mostTurns))];
  const mark = world.journal.length;
  for (const [at, turn] of path.length ** 2 > mostTurns ? [] : path.entries()) {
    const plain = plainerThan(world, turn).find((other) => arrives(world, [other, ...path.slice(at + 1)], aim));
    tryTurn(world, (path[at] = plain ?? turn));
    yield;
  }
  world.rollBack(mark);
  return path;
}

/** An answer is given in the words that are on offer, if they do the same as the turn. */
function answerFor(world: World, turn: Turn): string | undefined {
  const { cast } = world.game;
  const outcomeOf = (some: Turn): string => {
    const mark = world.journal.length;
    const state = tryTurn(world, some) ? world.state.join() : '';
    world.rollBack(mark);
    return state;
  };
  return cast
    ?.choices(world)
    .map(({ text }) => `say ${text}`)
    .find((input) => {
      const answer = cast.understand(world, input);
      return answer && outcomeOf([answer]) === outcomeOf(turn);
    });
}

/** Types a path into the whole engine, as the player will. Nothing if it cannot be said, or does not meet the aim. */
export function routeAlong(game: Game, position: Position, path: readonly Turn[], aim: Aim): Route | undefined {
  const session = new Session(game);
  const { world } = session;
  const route: Step[] = [];
  load(world, position);
  for (const turn of path) {
    const [input, from] = [answerFor(world, turn) ?? spell(world, turn), here(world)];
    if (input === undefined) return undefined;
    session.send(input);
    route.push({
      turn,
      input,
      from,
      to: here(world),
      endingSite: session.isOver ? world.get(game.endingSite) : undefined,
    });
    if (aim(world)) return route;
  }
  return undefined;
}

/** The shortest end of a route that still meets its aim. So each hint that is followed leaves less to do. */
export function restOf(game: Game, position: Position, route: Route, aim: Aim): Route | undefined {
  const world = worldAt(game, position);
  for (let at = route.length - 1; at >= 0; at--) {
    const rest = route.slice(at);
    const keepsToIt = rest.every(({ turn, from }) => here(world) === from && tryTurn(world, turn)) && aim(world);
    world.rollBack(0);
    const path = rest.map(({ turn }) => turn);
    if (keepsToIt) return routeAlong(game, position, path, aim);
  }
  return undefined;
}

/** The route that some commands take from the opening. */
export function routeTyped(game: Game, seed: number, commands: readonly string[]): Route {
  const session = new Session(game, { seed });
  const { world } = session;
  session.start();
  return commands.map((input) => {
    const from = here(world);
    const turn = session.send(input).commands;
    return { turn, input, from, to: here(world), endingSite: session.isOver ? world.get(game.endingSite) : undefined };
  });
}
