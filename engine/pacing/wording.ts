import { counted } from '../compiler/text/wording';
import type { Spread, Summary } from './summary';

const percent = (share: number): string => `${share > 0 && share < 0.005 ? '<1' : Math.round(share * 100)}%`;

export function outcomesInWords({ won, lost, playing }: Summary, turns: number): string {
  const shares = [won, lost, playing].map((count) => count / (won + lost + playing));
  // The largest takes up the rounding of the others.
  const largest = shares.indexOf(Math.max(...shares));
  shares[largest] =
    1 - shares.reduce((sum, share, at) => sum + (at === largest ? 0 : Math.round(share * 100) / 100), 0);
  const [wins, losses, rest] = shares.map(percent);
  return `${wins} win · ${losses} lose · ${rest} still playing after ${counted(turns, 'turn')}`;
}

/** “by turn 14 (8 to 24), for 62%”, in the story's own numbers, which begin at `first`. */
export function spreadInWords({ share, p10, p50, p90 }: Spread, first: number): string {
  if (p10 === null || p50 === null || p90 === null) return 'by nobody';
  const range = p10 === p90 ? '' : ` (${p10 + first} to ${p90 + first})`;
  return `${p90 === 0 ? 'from the start' : `by turn ${p50 + first}${range}`}${share < 1 ? `, for ${percent(share)}` : ''}`;
}
