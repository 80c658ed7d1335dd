import { type LazyModule, lazyModule } from '../../../src/studio/lazy';

/** The first screen only draws the map. All that edits on a canvas comes straight after it. */
export const withEditor: LazyModule<typeof import('./editor')> = lazyModule(() => import('./editor'));
