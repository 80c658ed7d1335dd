import { tryTurn } from '../audit/shortening';
import { capitalize } from '../compiler/text/names';
import type { Game, World } from '../runtime/game';
import { theName } from '../runtime/narration/english';
import { Session } from '../runtime/session';
import type { HintStep } from './hint';
import { finderFor } from './hints';
import { type Leg, legsOf } from './legs';
import { openingOf, worldAt } from './position';
import { type Route, routeTyped, type Step } from './route';
import { textsFor } from './wording';

/** A milestone as its author sees it, with what hints say of it unless they are reworded. */
export interface HintedMilestone {
  readonly id: string;
  readonly label: string;
  readonly texts: Readonly<Record<HintStep, string>>;
}

export interface BestRun {
  readonly seed: number;
  readonly commands: readonly string[];
}

function labelOf(world: World, { steps, deed, room }: Leg): string {
  const input = steps.find(({ turn }) => deed && turn[0] === deed)?.input;
  return input === undefined ? `Reach ${theName(world, room)}` : capitalize(input);
}

function milestonesAlong(game: Game, seed: number, route: Route): HintedMilestone[] {
  const [session, found] = [new Session(game, { seed }), new Map<string, HintedMilestone>()];
  const { world } = session;
  session.start();
  for (const leg of legsOf(game, route)) {
    const { id, steps } = leg;
    if (!found.has(id)) found.set(id, { id, label: labelOf(world, leg), texts: textsFor(world, leg) });
    for (const { input } of steps) session.send(input);
  }
  return [...found.values()];
}

/** Where hints lead a player who follows them from the opening. A story with no win takes a route for each score. */
function* hintedRoute(game: Game, seed: number, guide: Route): Generator<void, Route> {
  const [finder, world] = [yield* finderFor(game), worldAt(game, openingOf(game, seed))];
  const steps: Step[] = [];
  for (let left = game.program.scores.length; left >= 0; left--) {
    if (!finder.hasWin && world.get(game.score) >= game.maxScore) break;
    const found = yield* finder.find(world.state.slice(), { known: [], guide });
    if (typeof found !== 'object') break;
    for (const { turn } of found) tryTurn(world, turn);
    steps.push(...found);
  }
  return steps;
}

/** Those of the best run in order, and among them any others that hints lead to, since they take the quickest way. */
export function* hintedMilestones(game: Game, { seed, commands }: BestRun): Generator<void, HintedMilestone[]> {
  const best = routeTyped(game, seed, commands);
  const all = milestonesAlong(game, seed, best);
  let last = -1;
  for (const milestone of milestonesAlong(game, seed, yield* hintedRoute(game, seed, best))) {
    const at = all.findIndex(({ id }) => id === milestone.id);
    if (at < 0) all.splice(++last, 0, milestone);
    else [all[at], last] = [milestone, at];
  }
  return all;
}
