import type { Command } from '../shell/contributions';
import { openDialog } from '../shell/dialogs';
import { lazyComponent } from '../ui/lazy';

const Export = lazyComponent(() => import('./Export'));
const Publish = lazyComponent(() => import('./Publish'));

export const openExport = (): void => openDialog(<Export />);
export const openPublish = (): void => openDialog(<Publish />);

export default [
  { id: 'export', label: 'Export or convert', group: 'Share', keywords: 'chord sharpee dialect 4.2', run: openExport },
  { id: 'publish', label: 'Publish', group: 'Share', keywords: 'html game', run: openPublish },
] satisfies Command[];
