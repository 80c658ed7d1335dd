import type { Command } from '../shell/contributions';
import { openDialog } from '../shell/dialogs';
import { deferred } from '../ui/deferred';

const Export = deferred(() => import('./Export'));
const Publish = deferred(() => import('./Publish'));

export const openExport = (): void => openDialog(<Export />);
export const openPublish = (): void => openDialog(<Publish />);

export default [
  { id: 'export', label: 'Export or convert', group: 'Share', keywords: 'chord sharpee dialect 4.2', run: openExport },
  { id: 'publish', label: 'Publish', group: 'Share', keywords: 'html game', run: openPublish },
] satisfies Command[];
