import { lazy } from 'react';
import type { Slot } from '../shell/contributions';

export default { id: 'The source', place: 'source', Component: lazy(() => import('./SourcePane')) } satisfies Slot;
