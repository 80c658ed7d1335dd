import type { Locale } from '../compiler/program/program';
import { capitalize } from '../compiler/text/names';
import { usualName } from '../wordings/names';
import { listIn } from '../wordings/prose';
import { pointsIn } from '../wordings/rewards';
import { isOne } from '../wordings/wording';
import { type NamedRoute, type Route, routeKey } from './routes';
import type { BarPlan } from './stars';

// Names are settled before a game is published, so its player holds none of this.

/** What a story's rewards are named from. Each key is symbol keys and words parted by `#`, so that it follows a rename. */
export interface RewardTerms {
  readonly locale?: Locale;
  readonly bars: readonly BarPlan[];
  /** `subject` is what players know the score's owner as, where they know it at all. */
  readonly scores: readonly {
    readonly id: string;
    readonly key: string;
    readonly worth: number;
    readonly subject: string | undefined;
  }[];
  readonly endings: readonly { readonly phrase: string | null; readonly key: string }[];
}

/** The author's own names, by a bar's key and by a route's. */
export type RewardNames = Readonly<Record<'bars' | 'routes', Readonly<Record<string, string>>>>;

export const NO_NAMES: RewardNames = { bars: {}, routes: {} };

const MOST_SUBJECTS = 2;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

const missedBy = ({ scores }: Route, terms: RewardTerms): RewardTerms['scores'] =>
  terms.scores.filter(({ id }) => !scores.includes(id));

/** A rename may change the order of a key's parts. */
export const inOrder = (key: string): string => key.split('#').toSorted().join('#');

/** By its ending and what it leaves out, so that a score which every route earns can be added to the story. */
export function routeNameKey(route: Route, terms: RewardTerms): string {
  const ending = terms.endings.filter(({ phrase }) => phrase === route.ending);
  return inOrder([...ending, ...missedBy(route, terms)].map(({ key }) => key).join('#'));
}

function achievement(route: Route, terms: RewardTerms): string {
  const missed = missedBy(route, terms).filter(({ worth }) => worth > 0);
  const { locale } = terms;
  if (missed.length === 0) return usualName(locale, 'every');
  const subjects = [...new Set(missed.flatMap(({ subject }) => subject ?? []))];
  const count = missed.reduce((sum, { subject, worth }) => sum + (subject ? 0 : worth), 0);
  if (subjects.length === 0 || subjects.length > MOST_SUBJECTS)
    return usualName(locale, 'win', { points: pointsIn(locale, route.score) });
  const rest = count > 0 ? [usualName(locale, isOne(locale, count) ? 'more-point' : 'more-points', { count })] : [];
  return usualName(locale, 'but', { missed: listIn(locale, [...subjects, ...rest], 'and') });
}

function usualNameOf(route: Route, terms: RewardTerms): string {
  const [{ endings, locale }, name] = [terms, achievement(route, terms)];
  if (endings.length < 2) return capitalize(name);
  const at = endings.findIndex(({ phrase }) => phrase === route.ending);
  // Ordinals are spelled out in English alone.
  if (!locale && ORDINALS[at]) return capitalize(`${ORDINALS[at]} ending, ${name}`);
  return capitalize(usualName(locale, 'ending', { number: at + 1, route: name }));
}

/** Routes that would have the same name are numbered, whatever order the search found them in. */
export function nameRoutes(routes: readonly Route[], terms: RewardTerms, names: RewardNames): NamedRoute[] {
  const usual = routes.map((route) => ({ route, key: routeKey(route), name: usualNameOf(route, terms) }));
  return usual.map(({ route, key, name }) => {
    const earlier = usual.filter((other) => other.name === name && other.key < key).length;
    const numbered = earlier > 0 ? `${name} (${earlier + 1})` : name;
    return { ...route, name: names.routes[routeNameKey(route, terms)] ?? numbered };
  });
}

/** Bars that have the same name are one bar. */
export function nameBars({ bars }: RewardTerms, names: RewardNames): BarPlan[] {
  const named = new Map<string, BarPlan>();
  for (const { key, label: usual, scores } of bars) {
    const label = names.bars[key] ?? usual;
    named.set(label, { key, label, scores: [...(named.get(label)?.scores ?? []), ...scores] });
  }
  return [...named.values()];
}
