import type { StepStatus } from '../runtime/schedule/arcs';

const byNumber = (seats: readonly number[]): string => `seat${seats.length > 1 ? 's' : ''} ${seats.join(', ')}`;

/** Whom an open step waits for, or whose count it shows. There is nothing to say to someone who plays alone. */
export function partyNote(
  { shares, lacking, got }: StepStatus,
  pool: string | undefined,
  named: (seats: readonly number[]) => string = byNumber,
): string | undefined {
  if (shares.filter((share) => share !== undefined).length < 2) return undefined;
  if (lacking.length > 0) return `waiting for ${named(lacking)}`;
  return pool === 'world' && got !== null ? 'the host’s count' : undefined;
}
