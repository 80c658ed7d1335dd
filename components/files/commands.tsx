import { lazyModule } from '../../src/studio/lazy';
import type { Project } from '../../src/studio/project';
import { downloadProject, isOneFile, startDownload } from '../../src/studio/projects/downloads';
import { canUseFolders } from '../../src/studio/projects/folder-state';
import type { Arrival } from '../../src/studio/projects/importing';
import type { Studio } from '../../src/studio/studio';
import { askName } from '../shell/ask-name';
import type { Command } from '../studio/commands';
import { lazyComponent } from '../ui/lazy';
import { pickFiles } from './pick';

const Projects = lazyComponent(() => import('./Projects'));
const Samples = lazyComponent(() => import('./Samples'));
const NewStory = lazyComponent(() => import('./NewStory'));
const History = lazyComponent(() => import('./History'));
const ProjectFiles = lazyComponent(() => import('./ProjectFiles'));

const withOpening = lazyModule(() => import('./opening'));
const withList = lazyModule(() => import('../../src/studio/projects/project-list'));
const withFolder = lazyModule(() => import('../../src/studio/projects/folder'));
const withVersions = lazyModule(() => import('../../src/studio/projects/versions'));
const withExport = lazyModule(() => import('../../src/studio/export'));
const withBackups = lazyModule(() => import('../../src/studio/projects/backups'));

export function takeFiles(studio: Studio, files: readonly File[], how: Arrival): void {
  void withOpening(studio, ({ openFiles }) => openFiles(studio, files, how, () => showProjects(studio)));
}

const askForFiles = (studio: Studio): void => pickFiles((files) => takeFiles(studio, files, 'opened'));
const askNewStory = ({ dialogs }: Studio): void => dialogs.open(<NewStory />);
const showSamples = ({ dialogs }: Studio): void => dialogs.open(<Samples />);
const showProjectFiles = ({ dialogs }: Project): void => dialogs.open(<ProjectFiles />);

function showProjects(studio: Studio): void {
  studio.dialogs.open(
    <Projects
      onNewStory={() => askNewStory(studio)}
      onOpenFile={() => askForFiles(studio)}
      onSamples={() => showSamples(studio)}
      reopen={() => showProjects(studio)}
    />,
  );
}

function askVersionName(project: Project): void {
  askName(project, {
    title: 'Keep a named version',
    verb: 'Keep',
    onSubmit: (name) => withVersions(project, ({ keepNamedVersion }) => void keepNamedVersion(project, name)),
  });
}

async function saveNow({ drafts, saving }: Project): Promise<void> {
  await drafts.flush();
  await saving.saveNow();
}

export const FILE_COMMANDS: readonly Command[] = [
  {
    id: 'projects',
    label: 'Projects',
    group: 'Project',
    keywords: 'open list trash',
    run: (_, studio) => showProjects(studio),
  },
  { id: 'new', label: 'New story', group: 'Project', run: (_, studio) => askNewStory(studio) },
  {
    id: 'samples',
    label: 'Samples',
    group: 'Project',
    keywords: 'gallery examples demo games',
    run: (_, studio) => showSamples(studio),
  },
  {
    id: 'open',
    label: 'Open a file',
    group: 'Project',
    keywords: 'import upload zip',
    shortcut: 'Mod+O',
    whileTyping: true,
    run: (_, studio) => askForFiles(studio),
  },
  {
    id: 'open-folder',
    label: 'Open a folder',
    group: 'Project',
    available: canUseFolders,
    run: (_, studio) => withFolder(studio, ({ openFolder }) => openFolder(studio)),
  },
  {
    id: 'duplicate-project',
    label: 'Duplicate this project',
    group: 'Project',
    run: ({ id }, studio) => withList(studio, ({ duplicateProject }) => duplicateProject(studio, id)),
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
    run: ({ dialogs }) => dialogs.open(<History />),
  },
  {
    id: 'version',
    label: 'Keep a named version',
    group: 'Keep',
    run: askVersionName,
  },
  {
    id: 'save',
    label: 'Save now',
    group: 'Keep',
    shortcut: 'Mod+S',
    whileTyping: true,
    run: saveNow,
  },
  {
    id: 'folder',
    label: 'Save to a folder',
    group: 'Keep',
    available: ({ folder }) => canUseFolders() && !folder.getState().link,
    run: (project) => withFolder(project, ({ saveToFolder }) => saveToFolder(project)),
  },
  {
    id: 'leave-folder',
    label: 'Stop saving to the folder',
    group: 'Keep',
    available: ({ folder }) => folder.getState().link !== undefined,
    run: (project) => withFolder(project, ({ leaveFolder }) => leaveFolder(project)),
  },
  {
    id: 'download',
    label: 'Download the .story',
    group: 'Download',
    keywords: 'export',
    // With more files than that, the zip is the only whole copy.
    available: ({ document }) => isOneFile(document.getState()),
    run: (project) => withExport(project, ({ downloadAsWritten }) => downloadAsWritten(project)),
  },
  {
    id: 'zip',
    label: 'Download the project as a zip',
    group: 'Download',
    keywords: 'download the .story export',
    run: (project) => startDownload(project.notices, () => downloadProject(project)),
  },
  {
    id: 'backup',
    label: 'Back up all projects',
    group: 'Download',
    run: (_, studio) => withBackups(studio, ({ backUp }) => backUp(studio)),
  },
];
