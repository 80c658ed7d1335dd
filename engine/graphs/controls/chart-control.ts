import type { Promised } from '../../chart/plan';

export type MilestoneKind = 'get' | 'reach' | 'do' | 'learn' | 'win' | 'lose';

interface Ends {
  readonly before: string;
  readonly after: string;
}

/** The puzzle chart's controls. They name milestones by their ids, and `puzzles/controls.ts` has the code for each. */
export interface ChartControls {
  /** What is known of it so far. It takes the place of an `idea`, and is then wired to the card `before` or `after` it. */
  newMilestone: Partial<Ends> & {
    readonly kind?: MilestoneKind;
    readonly name?: string | undefined;
    readonly action?: string;
    readonly topic?: string;
    readonly idea?: string;
  };
  newChapter: { readonly milestones: readonly string[] };
  /** With a `chapter`, by its symbol's key, it joins that one at once. */
  chapterOf: { readonly id: string; readonly chapter?: string };
  extend: { readonly id: string; readonly by: 'text' | 'points' };
  playTo: { readonly id: string };
  leadsTo: { readonly id: string };
  comesAfter: { readonly id: string };
  /** `isMending` a wire that is drawn already, and can be skipped. With `or`, it is an either-or. */
  obstacle: Ends & { readonly isMending?: boolean; readonly or?: readonly string[] };
  trader: Ends;
  /** Of an either-or, `only` some of the alternatives may go. */
  cutWire: { readonly promise: Promised; readonly only: readonly string[] };
  cutCard: { readonly id: string };
  cutIdea: { readonly id: string };
}
