import type { Promised } from '../chart/plan';
import type { Site } from '../compiler/program/ids';
import type { Route } from '../rewards/routes';
import type { Link } from './because/link';
import type { EndingSite, Goal } from './goals';
import type { UndoneSteps } from './missed-steps';

export interface Answer {
  /** `found` has been replayed through the whole engine. `impossible` comes from the check, or from a finished search that lost nothing. */
  readonly verdict: 'found' | 'impossible' | 'unknown';
  readonly commands?: readonly string[];
  /** For what is impossible, and for a dead end. */
  readonly because?: readonly Link[];
}

export interface Finding {
  readonly code: string;
  readonly message: string;
  readonly site?: Site | undefined;
  readonly commands?: readonly string[] | undefined;
  readonly because?: readonly Link[] | undefined;
  /** For a dead end or a step that can be missed: what the author marks it by, and whether they have. */
  readonly key?: string;
  readonly isMeant?: boolean;
  /** Where its commands need other dice than the report's. */
  readonly seed?: number;
}

export interface Reach extends Answer {
  readonly kind: Goal['kind'];
  readonly name: string;
  readonly site: Site;
}

/** `holds` is proved. A promise is `dropped` where one of its milestones is no longer in the story. */
export interface OrderVerdict extends Promised {
  readonly verdict: 'holds' | 'broken' | 'unknown' | 'dropped';
  /** The shortcut, and the dice that it takes. */
  readonly commands?: readonly string[];
  readonly seed?: number;
}

export interface AuditReport {
  readonly maxScore: number;
  readonly win: Answer & { readonly shortest?: boolean };
  readonly best: { readonly score: number; readonly proved: boolean; readonly commands: readonly string[] };
  /** `areAllMeant` where every dead end has been found, and the author means each. */
  readonly stuck: Answer & { readonly areAllMeant?: boolean; readonly seed?: number };
  /** Where the win with most points ends with steps still open. */
  readonly undone?: { readonly chapters: readonly UndoneSteps[]; readonly commands: readonly string[] };
  readonly endings: readonly (EndingSite & Answer)[];
  readonly reach: readonly Reach[];
  readonly routes: readonly Route[];
  readonly routesComplete: boolean;
  readonly findings: readonly Finding[];
  /** While anything is unknown: what turned the search back most often. */
  readonly obstacles: readonly Link[];
  /** One for each wire that the designer has drawn. */
  readonly order: readonly OrderVerdict[];
  readonly seed: number;
  /** `isSpent` where it has nothing left to try, whether or not that proves anything. */
  readonly searched: {
    readonly states: number;
    readonly turns: number;
    readonly finished: boolean;
    readonly isSpent: boolean;
  };
}

/** The score that stars are measured against. */
export function starBasis({ best, maxScore }: Pick<AuditReport, 'best' | 'maxScore'>): number {
  return best.proved ? best.score : maxScore;
}
