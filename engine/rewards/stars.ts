import type { Owner, Program } from '../compiler/program/program';
import { byId } from '../compiler/program/ids';
import { counted } from '../compiler/text/wording';

/** The percent of the best score that earns each star. */
export type Thresholds = readonly [number, number, number];
export const DEFAULT_THRESHOLDS: Thresholds = [50, 75, 90];

export function pointsForStars(best: number, thresholds: Thresholds): number[] {
  return thresholds.map((percent) => Math.ceil((best * percent) / 100));
}

export function starsFor(score: number, best: number, thresholds: Thresholds): number {
  return pointsForStars(best, thresholds).filter((points) => score >= points).length;
}

/** "2 points from three stars", when the next star is within a tenth of the best score. */
export function nearMiss(score: number, best: number, thresholds: Thresholds): string | undefined {
  const stars = starsFor(score, best, thresholds);
  const missing = (pointsForStars(best, thresholds)[stars] ?? Infinity) - score;
  return missing <= best / 10
    ? `${counted(missing, 'point')} from ${['one star', 'two stars', 'three stars'][stars]}`
    : undefined;
}

export interface Bar {
  readonly label: string;
  readonly got: number;
  readonly most: number;
}

const FEW_OWNERS = 4;

function namesOf({ entities, traits, actions }: Program, owner: Owner): { name: string; group: string } {
  switch (owner.kind) {
    case 'story':
      return { name: 'Story', group: 'Story' };
    case 'trait':
      return { name: byId(traits, owner.trait).name, group: 'Traits' };
    case 'action':
      return { name: byId(actions, owner.action).name, group: 'Actions' };
    case 'entity': {
      const { name, kind } = byId(entities, owner.entity);
      if (kind === 'person') return { name, group: 'People' };
      return { name, group: kind === 'room' || kind === 'region' ? 'Places' : 'Things' };
    }
  }
}

/** One bar for each owner where there are few, and otherwise for each kind of owner. */
export function barsFor(program: Program, earned: readonly string[]): Bar[] {
  const isFew = new Set(program.scores.map(({ owner }) => JSON.stringify(owner))).size <= FEW_OWNERS;
  const bars = new Map<string, Bar>();
  for (const { id, worth, owner } of program.scores) {
    const { name, group } = namesOf(program, owner);
    const label = isFew ? name : group;
    const { got = 0, most = 0 } = bars.get(label) ?? {};
    bars.set(label, { label, got: got + (earned.includes(id) ? worth : 0), most: most + worth });
  }
  return [...bars.values()];
}
