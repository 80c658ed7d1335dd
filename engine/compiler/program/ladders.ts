import type { Program, Rung } from './program';

/** A rank or a band of hunger whose text no player reads, and why. */
export interface SilentRung extends Rung {
  readonly why: string;
}

/** A rung speaks when it is climbed to. Neither the total nor hunger is ever below 0. */
export const isHeldFromStart = (at: number): boolean => at <= 0;

export function silentRungsOf({ ranks, hunger }: Pick<Program, 'ranks' | 'hunger'>): SilentRung[] {
  return [ranks, hunger].flatMap((ladder) =>
    (ladder?.rungs ?? []).flatMap((rung) => {
      if (isHeldFromStart(rung.at)) return { ...rung, why: 'it is held from the start' };
      return ladder?.announce === 'silent' ? { ...rung, why: 'nothing is announced' } : [];
    }),
  );
}
