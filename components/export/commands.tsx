import type { Project } from '../../src/studio/project';
import type { Command } from '../studio/commands';
import { lazyComponent } from '../ui/lazy';

const Export = lazyComponent(() => import('./Export'));
const Publish = lazyComponent(() => import('../publish/Publish'));

export const openExport = ({ dialogs }: Project): void => dialogs.open(<Export />);
export const openConversion = ({ dialogs }: Project): void => dialogs.open(<Export first="4.2" />);
export const openPublish = ({ dialogs }: Project): void => dialogs.open(<Publish />);

export const SHARE_COMMANDS: readonly Command[] = [
  { id: 'export', label: 'Export or convert', group: 'Share', keywords: 'chord sharpee dialect 4.2', run: openExport },
  { id: 'publish', label: 'Publish', group: 'Share', keywords: 'html game zip itch.io theme cover', run: openPublish },
];
