import { byId } from '../compiler/program/ids';
import type { Game, Thing, World } from '../runtime/game';
import { rungAt } from '../runtime/schedule/meters';
import { here } from '../runtime/scope';
import type { Turn } from './lists';
import { isStepDone } from './missed-steps';
import { shortened } from './shortening';
import type { Space } from './space';
import { effortOf, playPath, type Replay } from './witness';

/** A way that some search found to a goal. */
interface Way {
  /** Its state in that search, until the path is wanted. */
  path: readonly Turn[] | { readonly space: Space; readonly state: number };
  /** Lower is better. */
  readonly cost: number;
  /** The dice that it was found with, if it was found with any. */
  readonly seed: number | undefined;
  /** Null where it did not arrive. */
  played?: Replay | null;
}

/** Of routes, and of the scores in them all. */
const [MOST_ROUTES_SEEN, MOST_ROUTE_SCORES] = [4000, 400_000];
const MOST_WAYS = 6;
const SEEDS_TRIED = 64;

export function earnedIn(world: World): number[] {
  return world.game.earned.flatMap((slot, score) => (world.is(slot) ? [score] : []));
}

function stepsIn(world: World): string[] {
  const get = (slot: number): number => world.get(slot);
  const steps = world.game.arcs.flatMap((arc) =>
    arc.arc.chapters.flatMap((chapter, index) => chapter.steps.filter((_, at) => isStepDone(get, arc, index, at))),
  );
  return steps.map(({ site }) => `site ${site}`);
}

function endingIn(world: World): string[] {
  const { ending, endingSite, score } = world.game;
  if (!world.is(ending)) return [];
  const wins = ['win', `won ${world.get(score)}`, `route ${world.get(endingSite)} ${earnedIn(world).join(',')}`];
  return [`site ${world.get(endingSite)}`, ...(world.get(ending) === 1 ? wins : [])];
}

function ranksIn({ program: { ranks } }: Game, total: number, from = 0): string[] {
  return ranks?.rungs.slice(from, rungAt(ranks, total) + 1).map(({ site }) => `site ${site}`) ?? [];
}

/** The goals that a world has reached, each named by its kind and a site or number. */
function goalsIn(world: World): string[] {
  const { game } = world;
  return [
    `site ${here(world).entity.site}`,
    `total ${world.get(game.score)}`,
    ...earnedIn(world).map((score) => `site ${byId(game.program.scores, score).site}`),
    ...ranksIn(game, world.get(game.score)),
    ...stepsIn(world),
    ...endingIn(world),
  ];
}

/** Gives the goals that each new state of a search may be the first to reach, going by what its turn wrote. */
function newsIn(world: World): (isStart: boolean) => string[] {
  const { game } = world;
  const arcs = new Set(game.arcs.flatMap(({ chapter, ticked }) => [chapter, ticked]));
  const rooms = new Set<Thing>();
  let rungs = 0;
  return (isStart) => {
    if (isStart) return goalsIn(world);
    const room = here(world);
    const goals = rooms.has(room) ? [] : [`site ${room.entity.site}`];
    rooms.add(room);
    for (let at = 0; at < world.journal.length; at += 2) {
      const slot = world.journal[at] ?? -1;
      const { kind, site } = game.slots.describe(slot);
      if (kind === 'score') goals.push(`site ${site}`);
      else if (slot === game.ending) goals.push(...endingIn(world));
      else if (arcs.has(slot)) goals.push(...stepsIn(world));
      else if (slot === game.score) {
        const ranks = ranksIn(game, world.get(slot), rungs);
        rungs += ranks.length;
        goals.push(`total ${world.get(slot)}`, ...ranks);
      }
    }
    return goals;
  };
}

/** The shortest ways seen to each goal, over all searches. */
export class ReachedGoals {
  private readonly ways = new Map<string, Way[]>();
  /** Also those that only lucky dice reach. */
  readonly possible = new Set<string>();
  /** Spent on replays so far. */
  effort = 0;
  hasEveryRoute = true;
  private readonly routes = { count: 0, length: 0 };

  constructor(
    private readonly game: Game,
    public seed: number,
  ) {}

  /** Gives the goals that the search has seen, as it goes. */
  watch(space: Space): ReadonlySet<string> {
    const { world, options, parents } = space;
    const [news, seen] = [newsIn(world), new Set<string>()];
    const seed = options.dice === 'rolled' ? options.seed : undefined;
    space.onState = (state) => {
      for (const goal of news(parents.at(state) < 0)) {
        if (seen.has(goal) || !this.hasRoomFor(goal)) continue;
        seen.add(goal);
        // A list of nouns is worth typing only to win sooner, or where nothing else gets there.
        const cost = space.depthOf(state) + (goal !== 'win' && space.hasList(state) ? 10_000 : 0);
        this.add(goal, { path: { space, state }, cost, seed });
      }
    };
    return seen;
  }

  private hasRoomFor(goal: string): boolean {
    if (!goal.startsWith('route') || this.possible.has(goal)) return true;
    this.routes.count++;
    this.routes.length += goal.length / 3;
    return (this.hasEveryRoute &&= this.routes.count <= MOST_ROUTES_SEEN && this.routes.length <= MOST_ROUTE_SCORES);
  }

  private add(goal: string, way: Way): void {
    this.possible.add(goal);
    const others = (this.ways.get(goal) ?? []).filter(({ played }) => played !== null);
    this.ways.set(goal, [...others, way].sort((a, b) => a.cost - b.cost).slice(0, MOST_WAYS));
  }

  private pathOf(way: Way): readonly Turn[] {
    if ('space' in way.path) way.path = way.path.space.pathTo(way.path.state);
    return way.path;
  }

  /** Lets go of a search's states. Only the best way to each goal is worth keeping a path for. */
  release(space: Space): void {
    const isFrom = ({ path }: Way): boolean => 'space' in path && path.space === space;
    for (const [goal, ways] of this.ways) {
      const [best] = ways;
      if (best && isFrom(best)) this.pathOf(best);
      this.ways.set(
        goal,
        ways.filter((way) => !isFrom(way)),
      );
    }
  }

  private play(goal: string, way: Way, seed: number): Replay | undefined {
    const arrives = (world: World): boolean => goalsIn(world).includes(goal);
    const path = this.pathOf(way);
    // Only the wins are worth the work, since theirs are the commands that are counted and shown.
    const short = /^(win|won)/.test(goal) && seed === this.seed ? shortened(this.game, seed, path, arrives) : path;
    this.effort += effortOf(this.game, path.length);
    return (
      playPath(this.game, seed, short, arrives) ??
      (short === path ? undefined : playPath(this.game, seed, path, arrives))
    );
  }

  /** The commands for a goal, once the whole engine has been seen to reach it by them. */
  proof(goal: string): Replay | undefined {
    for (const way of this.ways.get(goal) ?? []) {
      if (way.played === undefined) way.played = this.play(goal, way, this.seed) ?? null;
      if (way.played) return way.played;
    }
    return undefined;
  }

  /** Whether asking for its proof would cost no replay. */
  isChecked(goal: string): boolean {
    return this.ways.get(goal)?.[0]?.played !== undefined;
  }

  /** Turns to a seed with which a win that was found by luck can be played. Says whether there is one. */
  takeLuckySeed(): boolean {
    for (const way of this.ways.get('win') ?? []) {
      if (this.unlucky.has(way)) continue;
      const seeds =
        way.seed === undefined ? Array.from({ length: SEEDS_TRIED }, (_, at) => this.seed + at + 1) : [way.seed];
      const seed = seeds.find((one) => this.play('win', way, one));
      if (seed === undefined) this.unlucky.add(way);
      else {
        this.seed = seed;
        for (const other of [...this.ways.values()].flat()) delete other.played;
        return true;
      }
    }
    return false;
  }

  private readonly unlucky = new WeakSet<Way>();

  /** For goals reached some other way. */
  record(path: readonly Turn[], played: Replay): void {
    for (const goal of goalsIn(played.world)) this.add(goal, { path, cost: path.length, seed: this.seed, played });
  }
}
