import { createStore, type StoreApi } from 'zustand';
import { remembering } from '../../engine/compiler/text/remembering';
import { type Filter, NO_FILTER, type Order } from '../../engine/script/arranging';
import type { Project } from '../../src/studio/project';

/** How the designer is looking at the script. It outlasts a visit to a card. */
export interface Viewpoint {
  readonly order: Order;
  readonly filter: Filter;
  /** The language beside the original. */
  readonly locale: string | undefined;
}

interface Looking extends StoreApi<Viewpoint> {
  /** The key of the list's top item when it was left. */
  top?: string;
}

export const viewpointOf: (project: Project) => Looking = remembering((_: Project): Looking =>
  createStore<Viewpoint>(() => ({ order: 'place', filter: NO_FILTER, locale: undefined })),
);
