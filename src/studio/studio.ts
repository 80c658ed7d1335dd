import { createStore, type StoreApi } from 'zustand';
import type { StudioStorage } from '../storage/studio-storage';
import { createConnection } from './connection';
import { createDialogs } from './dialogs';
import { createNotices, type Notices } from './notices';
import { createProject, type Host, type Opening, type Project } from './project';
import { downloadAction, downloadProject } from './projects/downloads';
import { createQueue } from './queue';
import type { StartService } from './service';
import { createWorkspace } from './workspace';

export interface StudioState {
  /** There is none until the first has opened. */
  readonly project: Project | undefined;
  /** How many have been opened, so that the screen can start afresh with each. */
  readonly opened: number;
  /** Settles once the first project has opened, or has failed to. */
  readonly starting: Promise<unknown> | undefined;
}

/** One tab's worth of Fretboard. It shares nothing with another but its storage. */
export interface Studio extends StoreApi<StudioState>, Host {
  readonly signal: AbortSignal;
  /** What concerns no one project. */
  readonly notices: Notices;
  /** Builds a project, and only then leaves the open one for it. If that throws, the open one is as it was. */
  open(opening: Opening): Promise<Project>;
  /** Saves the open project. Work that cannot be stored is downloaded, so that it can be left. */
  secureWork(): Promise<void>;
  /** Calls `listener` with the open project, and with each that follows it. */
  eachProject(listener: (project: Project) => void): void;
  close(): void;
}

export interface StudioOptions {
  readonly storage: StudioStorage;
  readonly service: StartService;
}

export function createStudio({ storage, service }: StudioOptions): Studio {
  const store = createStore<StudioState>(() => ({ project: undefined, opened: 0, starting: undefined }));
  const life = new AbortController();
  const { signal } = life;
  const current = (): Project | undefined => store.getState().project;
  const notices = createNotices();
  const download = downloadAction(current);
  const host: Host = {
    service,
    connection: createConnection({ storage, notices, signal, download, hasProject: () => current() !== undefined }),
    workspace: createWorkspace(storage.local),
    dialogs: createDialogs(() => void current()?.drafts.flush()),
    studioNotices: notices,
    clipboard: { text: undefined, isShared: true },
  };
  const openings = createQueue();

  async function secureWork(): Promise<void> {
    const project = current();
    if (!project || (await project.closing.saveAll())) return;
    await project.drafts.flush();
    // Typing can go on while the zip is made.
    while (!project.saving.isCopiedOut()) {
      await downloadProject({ ...project, notices });
      notices.toast('The project you were in could not be saved, so it has been downloaded.', { tone: 'warning' });
      await project.drafts.flush();
    }
  }

  async function open(opening: Opening): Promise<Project> {
    const project = await createProject(host, opening);
    try {
      await secureWork();
      signal.throwIfAborted();
    } catch (error) {
      project.close();
      throw error;
    }
    current()?.close();
    store.setState(({ opened }) => ({ project, opened: opened + 1 }));
    host.workspace.lastProject.set(project.id);
    return project;
  }

  return {
    ...store,
    ...host,
    signal,
    notices,
    secureWork,
    open: (opening) => openings.add(() => open(opening)),
    eachProject(listener) {
      store.subscribe(({ project }, previous) => project && project !== previous.project && listener(project));
      const project = current();
      if (project) listener(project);
    },
    close() {
      current()?.close();
      life.abort();
    },
  };
}
