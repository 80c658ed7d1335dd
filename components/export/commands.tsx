import type { Project } from '../../src/studio/project';
import { ownershipRecord } from '../../src/studio/team/membership';
import type { Command } from '../studio/commands';
import { withTogether } from '../studio/together';
import { lazyComponent } from '../ui/lazy';

const Export = lazyComponent(() => import('./Export'));
const Publish = lazyComponent(() => import('../publish/Publish'));

export const openExport = ({ dialogs }: Project): void => dialogs.open(<Export />);
export const openConversion = ({ dialogs }: Project): void => dialogs.open(<Export first="4.2" />);
export const openPublish = ({ dialogs }: Project): void => dialogs.open(<Publish />);

export const openShare: Command['run'] = (project, studio) =>
  withTogether(studio, (screens) => screens.openShare(project));

export const SHARE_COMMANDS: readonly Command[] = [
  { id: 'share', label: 'Share with a team', group: 'Share', keywords: 'link invite together name', run: openShare },
  {
    id: 'server',
    label: 'Projects on the team’s server',
    group: 'Project',
    available: ({ connection }) => ownershipRecord(connection.local).read() !== undefined,
    run: (_, studio) => withTogether(studio, ({ openServer }) => openServer(studio)),
  },
  { id: 'export', label: 'Export or convert', group: 'Share', keywords: 'chord sharpee dialect 4.2', run: openExport },
  { id: 'publish', label: 'Publish', group: 'Share', keywords: 'html game zip itch.io theme cover', run: openPublish },
];
