import type { ArcStatus } from '../runtime/schedule/arcs';

/** As much of an arc's status as a list of goals shows. */
export interface ArcGoals extends Pick<ArcStatus, 'index' | 'steps'> {
  readonly arc: {
    readonly name: string;
    readonly chapters: readonly { readonly key: string; readonly title: string }[];
  };
  readonly chapter: { readonly title: string; readonly steps: readonly { readonly pool?: string }[] } | undefined;
}
