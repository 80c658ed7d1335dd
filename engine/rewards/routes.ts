import type { Locale } from '../compiler/program/program';
import { rewardSays } from '../wordings/rewards';

/** A winning ending with the scores earned on the way, where those come to three stars. */
export interface Route {
  /** The ending's phrase key. */
  readonly ending: string | null;
  readonly score: number;
  readonly scores: readonly string[];
  /** Empty for a route that a player found and the audit did not. */
  readonly commands: readonly string[];
}

/** With the name that players know it by. */
export interface NamedRoute extends Route {
  readonly name: string;
}

export const MOST_ROUTES = 24;

type RouteIdentity = Pick<Route, 'ending' | 'scores'>;

export function routeKey({ ending, scores }: RouteIdentity): string {
  return JSON.stringify([ending, ...scores.toSorted()]);
}

/** What sets each route apart, in the author's own terms. It is empty for one that has all that any other has. */
export function routeDifferences(routes: readonly RouteIdentity[]): string[] {
  const all = [...new Set(routes.flatMap(({ scores }) => scores))];
  const varying = all.filter((id) => !routes.every(({ scores }) => scores.includes(id)));
  const last = (id: string): string => id.slice(id.lastIndexOf('.') + 1);
  const say = (ids: readonly string[]): string =>
    ids
      .map(
        (id) =>
          `“${(all.filter((other) => last(other) === last(id)).length > 1 ? id.replaceAll('.', ' ') : last(id)).replaceAll('-', ' ')}”`,
      )
      .join(', ');
  const endingsDiffer = new Set(routes.map(({ ending }) => ending)).size > 1;
  const difference = (scores: readonly string[]): string => {
    const had = varying.filter((id) => scores.includes(id));
    const missed = varying.filter((id) => !scores.includes(id));
    if (missed.length === 0) return '';
    return had.length > 0 && had.length <= missed.length ? `With ${say(had)}` : `Without ${say(missed)}`;
  };
  return routes.map(({ ending, scores }) => {
    return [endingsDiffer ? (ending?.replaceAll('-', ' ') ?? 'a plain win') : '', difference(scores)]
      .filter(Boolean)
      .join(': ');
  });
}

/** The audit's routes, and any others that the player has won by. */
export function collectionOf(known: readonly NamedRoute[], found: readonly string[], locale?: Locale): NamedRoute[] {
  const keys = new Set(known.map(routeKey));
  const others = found
    .filter((key) => !keys.has(key))
    .map((key): NamedRoute => {
      const [ending, ...scores] = JSON.parse(key) as [string | null, ...string[]];
      return { ending, scores, score: 0, commands: [], name: rewardSays(locale, 'own-way') };
    });
  return [...known, ...others];
}

/** A route that a whole list lacks was won in an earlier version of the story. */
export function stillFound(known: readonly Route[], isComplete: boolean, found: readonly string[] = []): string[] {
  return found.filter((key) => !isComplete || known.some((route) => routeKey(route) === key));
}

/** The route that the ghost shows: of those not found, the least like the run just played. */
export function ghostRoute(
  routes: readonly Route[],
  found: readonly string[],
  played: RouteIdentity,
): Route | undefined {
  const distance = ({ ending, scores }: Route): number =>
    Number(ending !== played.ending) +
    scores.filter((id) => !played.scores.includes(id)).length +
    played.scores.filter((id) => !scores.includes(id)).length;
  return routes
    .filter((route) => route.commands.length > 0 && !found.includes(routeKey(route)))
    .toSorted((a, b) => distance(b) - distance(a))[0];
}

const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

export function oneOfThe(count: number, isComplete: boolean, locale?: Locale): string {
  if (count < 2) return rewardSays(locale, isComplete ? 'the-route' : 'a-route');
  return rewardSays(locale, isComplete ? 'one-of' : 'one-of-some', {
    count: locale ? count : (NUMBERS[count - 2] ?? count),
  });
}
