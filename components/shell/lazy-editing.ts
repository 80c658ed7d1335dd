import { type LazyModule, lazyModule } from '../../src/studio/lazy';

/** What can be done to the selection. */
export const withEditing: LazyModule<typeof import('./editing')> = lazyModule(() => import('./editing'));
