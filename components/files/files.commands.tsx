import { canUseFolders, leaveFolder, openFolder, saveToFolder, useFolder } from '../../src/store/projects/folder';
import { backUp, downloadStory, duplicateProject, importFiles, telling } from '../../src/store/projects/library';
import { keepVersion } from '../../src/store/projects/past';
import { projectId } from '../../src/store/projects/project';
import { downloadProject, saveNow } from '../../src/store/projects/saving';
import { flushDrafts } from '../../src/store/drafts';
import { toast } from '../../src/store/notices';
import type { Command } from '../shell/contributions';
import { askName, openDialog } from '../shell/dialogs';
import { deferred } from '../ui/deferred';

const Projects = deferred(() => import('./Projects'));
const NewStory = deferred(() => import('./NewStory'));
const History = deferred(() => import('./History'));
const ProjectFiles = deferred(() => import('./ProjectFiles'));

export function pickFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => void importFiles([...input.files!]));
  input.click();
}

export const askNewStory = (): void => openDialog(<NewStory />);

export default [
  {
    id: 'projects',
    label: 'Projects',
    group: 'Project',
    keywords: 'open list samples trash',
    run: () => openDialog(<Projects />),
  },
  { id: 'new', label: 'New story', group: 'Project', run: askNewStory },
  {
    id: 'open',
    label: 'Open a file',
    group: 'Project',
    keywords: 'import upload zip',
    shortcut: 'Mod+O',
    whileTyping: true,
    run: pickFiles,
  },
  { id: 'open-folder', label: 'Open a folder', group: 'Project', available: canUseFolders, run: openFolder },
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
    keywords: 'sounds images chord',
    run: () => openDialog(<ProjectFiles />),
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
          void telling(() =>
            keepVersion(name.trim() || 'Named version').then(() =>
              toast('The version is kept in History.', { tone: 'success' }),
            ),
          ),
      }),
  },
  {
    id: 'save',
    label: 'Save now',
    group: 'Keep',
    shortcut: 'Mod+S',
    whileTyping: true,
    run: () => (flushDrafts(), saveNow()),
  },
  {
    id: 'folder',
    label: 'Save to a folder',
    group: 'Keep',
    available: () => canUseFolders() && !useFolder.getState().name,
    run: saveToFolder,
  },
  {
    id: 'leave-folder',
    label: 'Stop saving to the folder',
    group: 'Keep',
    available: () => useFolder.getState().name !== undefined,
    run: leaveFolder,
  },
  { id: 'download', label: 'Download the .story', group: 'Download', keywords: 'export', run: downloadStory },
  { id: 'zip', label: 'Download the project as a zip', group: 'Download', run: downloadProject },
  { id: 'backup', label: 'Back up all projects', group: 'Download', run: backUp },
] satisfies Command[];
