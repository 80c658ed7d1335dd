import { type Later, later } from '../../src/studio/later';

/** What can be done to the selection. */
export const withEditing: Later<typeof import('./editing')> = later(() => import('./editing'));
