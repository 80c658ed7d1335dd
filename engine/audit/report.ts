import type { Site } from '../compiler/program/ids';
import type { Route } from '../rewards/routes';
import type { EndingSite, Milestone } from './puzzles';

export interface Answer {
  /** `found` has been replayed through the whole engine. `impossible` comes only from a finished search that lost nothing. */
  readonly verdict: 'found' | 'impossible' | 'unknown';
  readonly commands?: readonly string[];
}

export interface Finding {
  readonly code: string;
  readonly message: string;
  readonly site?: Site | undefined;
  readonly commands?: readonly string[] | undefined;
}

export interface Reach extends Answer {
  readonly kind: 'room' | 'score' | 'rank' | 'step';
  readonly name: string;
  readonly site: Site;
}

export interface AuditReport {
  readonly maxScore: number;
  readonly win: Answer & { readonly shortest?: boolean };
  readonly best: { readonly score: number; readonly proved: boolean; readonly commands: readonly string[] };
  readonly stuck: Answer;
  readonly endings: readonly (EndingSite & Answer)[];
  readonly reach: readonly Reach[];
  readonly routes: readonly Route[];
  readonly routesComplete: boolean;
  readonly findings: readonly Finding[];
  readonly puzzles: readonly Milestone[];
  readonly seed: number;
  readonly searched: { readonly states: number; readonly turns: number; readonly finished: boolean };
}

/** The score that stars are measured against. */
export function starBasis({ best, maxScore }: Pick<AuditReport, 'best' | 'maxScore'>): number {
  return best.proved ? best.score : maxScore;
}
