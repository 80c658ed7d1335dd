import { branchesOf, statementsIn } from '../compiler/program/walk';
import { MOST_ROUTES, type Route, routeKey } from '../rewards/routes';
import { ENDING_OF, isEndingStatement } from '../runtime/events';
import type { Game } from '../runtime/game';
import type { EndingSite } from './puzzles';
import type { Answer, AuditReport, Reach } from './report';
import { earnedIn, type ReachedGoals } from './reached-goals';
import type { Slice } from './slice';
import type { Replay } from './witness';
import { byId, type Site } from '../compiler/program/ids';

/** The parts of a report, worked out from what the searches have seen. */

/** Each answer costs a replay, so past this many of a kind they are left unknown. */
const MOST_ASKED = 300;

export function endingsOf(game: Game): EndingSite[] {
  const { program } = game;
  const said = statementsIn(branchesOf(program).flatMap(({ body }) => body))
    .filter(isEndingStatement)
    .map(({ site, kind, phrase }): EndingSite => ({ site, kind: ENDING_OF[kind], phrase: phrase ?? null }));
  const barriers = program.entities
    .flatMap(({ barriers: own, passages = [] }) => [...own, ...passages.flatMap((passage) => passage.barriers)])
    .filter(({ kind }) => kind === 'deadly');
  return [
    ...new Map(said.map((ending) => [ending.site, ending])).values(),
    ...barriers.map(({ site, phrase }): EndingSite => ({ site, kind: 'death', phrase })),
    ...(program.hunger?.fatal === undefined
      ? []
      : [{ site: program.hunger.site, kind: 'death' as const, phrase: null }]),
  ];
}

/** A search that merges turns never waits for a deadline, so it cannot rule out the endings that one brings. */
export function lateEndings({ game: { program }, deadlines }: Slice): Set<Site> {
  const timed = program.sequences.filter(({ site }) => deadlines.some((deadline) => deadline.site === site));
  const statements = statementsIn(timed.flatMap(({ steps }) => steps.flatMap(({ body }) => body)));
  return new Set(statements.map(({ site }) => site).concat(program.hunger?.site ?? []));
}

function totalsIn(goals: Iterable<string>): number[] {
  return [...goals]
    .filter((goal) => goal.startsWith('total '))
    .map((goal) => Number(goal.slice('total '.length)))
    .sort((a, b) => b - a);
}

export function bestOf(reached: ReachedGoals, maxScore: number, isProved: boolean): AuditReport['best'] {
  const proofOf = (total: number): Replay | undefined =>
    reached.proof(`won ${total}`) ?? reached.proof(`total ${total}`);
  const score = totalsIn(reached.goals('total ')).find(proofOf) ?? 0;
  return {
    score,
    proved: score === maxScore || (isProved && score === totalsIn(reached.possible)[0]),
    commands: proofOf(score)?.commands ?? [],
  };
}

/** Every room, score, rank and step. No play scores more than `most`; with `canProve`, every rule is simulated. */
export function reachOf(
  game: Game,
  answer: (goal: string, isRuledOut: boolean) => Answer,
  most: number,
  canProve: boolean,
): Reach[] {
  const { entities, scores, ranks, arcs, start } = game.program;
  const ask = (
    kind: Reach['kind'],
    items: readonly { site: Site; name: string }[],
    isRuledOut: (at: number) => boolean = () => false,
  ): Reach[] =>
    items.map(({ site, name }, at) => ({
      kind,
      name,
      site,
      ...(at < MOST_ASKED ? answer(`site ${site}`, isRuledOut(at)) : { verdict: 'unknown' as const }),
    }));
  const statements = statementsIn([...start, ...branchesOf(game.program).flatMap(({ body }) => body)]);
  const awarded = new Set(statements.flatMap((statement) => (statement.kind === 'award' ? [statement.score] : [])));
  const rungs = ranks?.rungs ?? [];
  const rooms = entities.filter(({ kind }) => kind === 'room');
  const points = scores.map(({ site, id }) => ({ site, name: id }));
  const steps = arcs
    .flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.steps))
    .map(({ site, title }) => ({ site, name: title }));
  return [
    ...ask('room', rooms),
    ...ask('score', points, (at) => canProve && !awarded.has(at)),
    ...ask('rank', rungs, (at) => byId(rungs, at).at > most),
    ...ask('step', steps),
  ];
}

/** The wins whose score `isTop`, best first, and whether each that was seen has its commands. */
export function routesOf(
  game: Game,
  reached: ReachedGoals,
  endings: readonly EndingSite[],
  isTop: (score: number) => boolean,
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
    const played = routes.size < MOST_ROUTES ? reached.proof(goal) : undefined;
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
