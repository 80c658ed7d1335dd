import type { Slot } from '../shell/contributions';
import PlayPane from './PlayPane';

export default { id: 'The play pane', place: 'play', Component: PlayPane } satisfies Slot;
