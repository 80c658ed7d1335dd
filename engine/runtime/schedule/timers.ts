import type { BoundTimer, World } from '../game';

/** A timer is `fresh` for the rest of the turn that started it. */
export const PHASES = ['unstarted', 'fresh', 'running', 'held', 'expired'] as const;
export const [UNSTARTED, FRESH, RUNNING, HELD, EXPIRED] = [0, 1, 2, 3, 4] as const;

export function stageOf(world: World, { timer, phase, stage }: BoundTimer): string | undefined {
  return world.get(phase) === EXPIRED ? undefined : timer.stages[world.get(stage) - 1]?.word;
}

export function expire(world: World, bound: BoundTimer): void {
  world.set(bound.phase, EXPIRED);
  world.set(bound.stage, 0);
  world.game.hooks.notify(
    world,
    ({ trigger }) => trigger.kind === 'timer' && world.game.timers[trigger.timer] === bound,
  );
}

export function workTimer(
  world: World,
  bound: BoundTimer,
  verb: 'start' | 'stop' | 'restart' | 'reset' | 'interrupt',
): void {
  const phase = world.get(bound.phase);
  const isGoing = phase === FRESH || phase === RUNNING;
  if (verb === 'interrupt') return isGoing || phase === HELD ? expire(world, bound) : undefined;
  if (verb === 'stop') return isGoing ? world.set(bound.phase, HELD) : undefined;
  if (verb === 'start' && isGoing) return;
  if (verb !== 'start' || phase !== HELD) world.set(bound.stage, 0);
  world.set(bound.phase, verb === 'reset' ? UNSTARTED : FRESH);
}
