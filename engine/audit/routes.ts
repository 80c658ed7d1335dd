import { byId } from '../compiler/program/ids';
import { MOST_ROUTES, type Route, routeKey } from '../rewards/routes';
import type { Game } from '../runtime/game';
import type { EndingSite } from './goals';
import { earnedIn, type ReachedGoals } from './reached-goals';

/** The wins whose score `isTop`, best first, and whether each that was seen has its commands. */
export function routesOf(
  game: Game,
  reached: ReachedGoals,
  endings: readonly EndingSite[],
  isTop: (score: number) => boolean,
  mayReplay: () => boolean,
): [routes: Route[], hasAll: boolean] {
  const { scores } = game.program;
  const scoreOf = (goal: string): number =>
    goal
      .slice(goal.lastIndexOf(' ') + 1)
      .split(',')
      .filter(Boolean)
      .reduce((sum, at) => sum + byId(scores, Number(at)).worth, 0);
  const routes = new Map<string, Route>();
  let hasAll = reached.hasEveryRoute;
  for (const goal of [...reached.possible].filter((seen) => seen.startsWith('route') && isTop(scoreOf(seen)))) {
    const played =
      routes.size < MOST_ROUTES && (mayReplay() || reached.isChecked(goal)) ? reached.proof(goal) : undefined;
    hasAll &&= played !== undefined;
    if (!played) continue;
    const route = {
      ending: endings.find(({ site }) => site === played.world.get(game.endingSite))?.phrase ?? null,
      score: played.world.get(game.score),
      scores: earnedIn(played.world).map((at) => byId(scores, at).id),
      commands: played.commands,
    };
    if (!routes.has(routeKey(route))) routes.set(routeKey(route), route);
  }
  return [[...routes.values()].sort((a, b) => b.score - a.score || a.commands.length - b.commands.length), hasAll];
}
