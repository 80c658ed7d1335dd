import type { TurnEnd } from './session';

/** Whether a line ended on a command that the story has no word for, or no thing. */
export function endsInMiss(turnEnds: readonly TurnEnd[] | undefined): boolean {
  const outcome = turnEnds?.at(-1)?.outcome;
  return outcome === 'not-understood' || outcome === 'unimportant';
}
