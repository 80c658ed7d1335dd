import { byId } from '../compiler/program/ids';
import type { TurnEvent } from '../runtime/events';
import type { World } from '../runtime/game';
import { shownStatus } from '../runtime/status';
import type { Result } from './plan';

// Apart from the plan, which the studio's page reads and which must not bring the runtime there.

export function resultOf(world: World, events: readonly TurnEvent[]): Result {
  const { program, earned } = world.game;
  return {
    ...shownStatus(world),
    phrase: events.findLast((event) => event.kind === 'ending')?.phrase ?? null,
    scores: program.scores.filter((_, at) => world.is(byId(earned, at))).map(({ id }) => id),
  };
}
