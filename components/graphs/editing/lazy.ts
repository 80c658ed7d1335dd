import { type LazyModule, lazyModule } from '../../../src/studio/lazy';

export type Editor = typeof import('./editor');

/** The first screen only draws the map. All that edits on a canvas comes straight after it. */
export const loadEditor = (): Promise<Editor> => import('./editor');
export const withEditor: LazyModule<Editor> = lazyModule(loadEditor);
