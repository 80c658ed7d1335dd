import type { StepStatus } from '../runtime/schedule/arcs';

/** Whom an open step waits for, or whose count it shows. There is nothing to say to someone who plays alone. */
export function partyNote({ shares, lacking, got }: StepStatus, pool: string | undefined): string | undefined {
  if (shares.filter((share) => share !== undefined).length < 2) return undefined;
  if (lacking.length > 0) return `waiting for seat${lacking.length > 1 ? 's' : ''} ${lacking.join(', ')}`;
  return pool === 'world' && got !== null ? 'the host’s count' : undefined;
}
