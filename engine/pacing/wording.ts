import type { Spread, Summary } from './summary';

const percent = (share: number): string => `${share > 0 && share < 0.005 ? '<1' : Math.round(share * 100)}%`;

export function outcomesInWords({ won, lost, playing }: Summary, turns: number): string {
  const runs = won + lost + playing;
  return `${percent(won / runs)} win · ${percent(lost / runs)} lose · ${percent(playing / runs)} still playing at turn ${turns}`;
}

/** “by turn 14 (8 to 24), for 62%”. */
export function spreadInWords({ share, p10, p50, p90 }: Spread): string {
  if (p50 === null) return 'by nobody';
  const range = p10 === p90 ? '' : ` (${p10} to ${p90})`;
  return `${p90 === 0 ? 'from the start' : `by turn ${p50}${range}`}${share < 1 ? `, for ${percent(share)}` : ''}`;
}
