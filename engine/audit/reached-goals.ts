import type { Game, World } from '../runtime/game';
import { rungAt } from '../runtime/schedule/meters';
import { here } from '../runtime/scope';
import type { Space } from './space';
import { type Replay, playPath } from './witness';
import { byId } from '../compiler/program/ids';

interface ReachedGoal {
  readonly space: Space;
  readonly state: number;
  readonly depth: number;
  played?: Replay | null;
}

const MOST_ROUTES_SEEN = 4000;

export function earnedIn(world: World): number[] {
  return world.game.earned.flatMap((slot, score) => (world.is(slot) ? [score] : []));
}

/** The goals that a world has reached, each named by its kind and a site or number. */
export function goalsIn(world: World): string[] {
  const { game } = world;
  const [ending, total] = [world.get(game.ending), world.get(game.score)];
  const steps = game.arcs.flatMap(({ arc, chapter, ticked }) =>
    arc.chapters.flatMap((passed, index) =>
      passed.steps.filter(
        (_, at) => index < world.get(chapter) || (index === world.get(chapter) && world.get(ticked) & (1 << at)),
      ),
    ),
  );
  return [
    `site ${here(world).entity.site}`,
    `total ${total}`,
    ...earnedIn(world).map((score) => `site ${byId(game.program.scores, score).site}`),
    ...(game.program.ranks?.rungs.slice(0, rungAt(game.program.ranks, total) + 1).map(({ site }) => `site ${site}`) ??
      []),
    ...steps.map(({ site }) => `site ${site}`),
    ...(ending > 0 ? [`site ${world.get(game.endingSite)}`] : []),
    ...(ending === 1
      ? ['win', `won ${total}`, `route ${world.get(game.endingSite)} ${earnedIn(world).join(',')}`]
      : []),
  ];
}

/** The shortest way seen to each goal, over all searches. */
export class ReachedGoals {
  private readonly found = new Map<string, ReachedGoal>();
  /** Also those that only lucky dice reach. */
  readonly possible = new Set<string>();
  private routes = 0;

  constructor(
    private readonly game: Game,
    private readonly seed: number,
  ) {}

  watch(space: Space): void {
    const { world, table, options } = space;
    const { game } = this;
    const watched = new Set([
      game.score,
      game.ending,
      ...game.earned,
      ...game.arcs.flatMap(({ chapter, ticked }) => [chapter, ticked]),
    ]);
    const rooms = new Set<number>();
    const local = new Set<string>();
    const isReplayable = options.dice === 'rolled' || space.slice.relevant.rolls.size === 0;
    space.onState = (state) => {
      const isNewRoom = rooms.size < rooms.add(world.get(world.player)).size;
      let isNews = isNewRoom || table.count === 1;
      for (let at = 0; at < world.journal.length && !isNews; at += 2) isNews = watched.has(world.journal[at]!);
      for (const goal of isNews ? goalsIn(world) : []) {
        if (
          local.has(goal) ||
          (goal.startsWith('route') && !this.possible.has(goal) && ++this.routes > MOST_ROUTES_SEEN)
        )
          continue;
        local.add(goal);
        this.possible.add(goal);
        const [known, depth] = [this.found.get(goal), space.depthOf(state)];
        if (isReplayable && (!known || depth < known.depth || known.played === null))
          this.found.set(goal, { space, state, depth });
      }
    };
  }

  get hasEveryRoute(): boolean {
    return this.routes <= MOST_ROUTES_SEEN;
  }

  goals(prefix: string): string[] {
    return [...this.found.keys()].filter((goal) => goal.startsWith(prefix));
  }

  /** The commands for a goal, once the whole engine has been seen to reach it by them. */
  proof(goal: string): Replay | undefined {
    const reached = this.found.get(goal);
    if (reached && reached.played === undefined) {
      const path = reached.space.pathTo(reached.state);
      reached.played = playPath(this.game, this.seed, path, (world) => goalsIn(world).includes(goal)) ?? null;
    }
    return reached?.played ?? undefined;
  }

  /** For a goal reached some other way. */
  record(played: Replay, space: Space): void {
    for (const goal of goalsIn(played.world))
      if (!this.proof(goal) && this.possible.add(goal))
        this.found.set(goal, { space, state: 0, depth: played.commands.length, played });
  }
}
