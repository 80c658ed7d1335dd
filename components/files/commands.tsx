import { askName } from '../shell/ask-name';
import { flushDrafts } from '../../src/studio/drafts';
import { later } from '../../src/studio/later';
import { toast } from '../../src/studio/notices';
import { isOneFile } from '../../src/studio/projects/contents';
import { canUseFolders, useFolder } from '../../src/studio/projects/folder-state';
import { duplicateProject, telling } from '../../src/studio/projects/library';
import { projectId } from '../../src/studio/projects/project';
import { downloadProject, startDownload, saveNow } from '../../src/studio/projects/saving';
import type { Command } from '../shell/contributions';
import { openDialog } from '../shell/dialogs';
import { lazyComponent } from '../ui/lazy';
import { pickFiles } from './pick';

const Projects = lazyComponent(() => import('./Projects'));
const NewStory = lazyComponent(() => import('./NewStory'));
const History = lazyComponent(() => import('./History'));
const ProjectFiles = lazyComponent(() => import('./ProjectFiles'));

const withOpening = later(() => import('./opening'));
const withFolder = later(() => import('../../src/studio/projects/folder'));
const withPast = later(() => import('../../src/studio/projects/past'));
const withExport = later(() => import('../../src/studio/export'));
const withBackups = later(() => import('../../src/studio/projects/backups'));

export function takeFiles(files: readonly File[], how: 'opened' | 'dropped'): void {
  void withOpening(({ openFiles }) => openFiles(files, how, showProjects));
}

export const askForFiles = (): void => pickFiles((files) => takeFiles(files, 'opened'));
export const showProjects = (): void =>
  openDialog(<Projects onNewStory={askNewStory} onOpenFile={askForFiles} reopen={showProjects} />);
export const showProjectFiles = (): void => openDialog(<ProjectFiles />);
export const askNewStory = (): void => openDialog(<NewStory />);

export default [
  {
    id: 'projects',
    label: 'Projects',
    group: 'Project',
    keywords: 'open list samples trash',
    run: showProjects,
  },
  { id: 'new', label: 'New story', group: 'Project', run: askNewStory },
  {
    id: 'open',
    label: 'Open a file',
    group: 'Project',
    keywords: 'import upload zip',
    shortcut: 'Mod+O',
    whileTyping: true,
    run: askForFiles,
  },
  {
    id: 'open-folder',
    label: 'Open a folder',
    group: 'Project',
    available: canUseFolders,
    run: () => withFolder(({ openFolder }) => openFolder()),
  },
  {
    id: 'duplicate-project',
    label: 'Duplicate this project',
    group: 'Project',
    run: () => duplicateProject(projectId()!),
  },
  {
    id: 'project-files',
    label: 'Files in this project',
    group: 'Keep',
    keywords: 'add replace sounds images media chord',
    run: showProjectFiles,
  },
  {
    id: 'history',
    label: 'History',
    group: 'Keep',
    keywords: 'versions restore diff',
    run: () => openDialog(<History />),
  },
  {
    id: 'version',
    label: 'Keep a named version',
    group: 'Keep',
    run: () =>
      askName({
        title: 'Keep a named version',
        verb: 'Keep',
        onSubmit: (name) =>
          void withPast(({ keepVersion }) =>
            telling(async () => {
              await keepVersion(name.trim() || 'Named version');
              toast('The version is kept in History.', { tone: 'success' });
            }),
          ),
      }),
  },
  {
    id: 'save',
    label: 'Save now',
    group: 'Keep',
    shortcut: 'Mod+S',
    whileTyping: true,
    run: () => {
      flushDrafts();
      saveNow();
    },
  },
  {
    id: 'folder',
    label: 'Save to a folder',
    group: 'Keep',
    available: () => canUseFolders() && !useFolder.getState().name,
    run: () => withFolder(({ saveToFolder }) => saveToFolder()),
  },
  {
    id: 'leave-folder',
    label: 'Stop saving to the folder',
    group: 'Keep',
    available: () => useFolder.getState().name !== undefined,
    run: () => withFolder(({ leaveFolder }) => leaveFolder()),
  },
  {
    id: 'download',
    label: 'Download the .story',
    group: 'Download',
    keywords: 'export',
    // With more files than that, the zip is the only whole copy.
    available: isOneFile,
    run: () => withExport(({ downloadAsWritten }) => downloadAsWritten()),
  },
  {
    id: 'zip',
    label: 'Download the project as a zip',
    group: 'Download',
    keywords: 'download the .story export',
    run: () => startDownload(downloadProject),
  },
  { id: 'backup', label: 'Back up all projects', group: 'Download', run: () => withBackups(({ backUp }) => backUp()) },
] satisfies Command[];
