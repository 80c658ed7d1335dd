import { createStore, type StoreApi } from 'zustand';
import { explain } from '../storage/format';
import { memoryProjects, type ProjectStorage } from '../storage/project-storage';
import type { StudioStorage } from '../storage/studio-storage';
import type { NoticeAction, Notices } from './notices';

export interface ConnectionState {
  /** False where the browser keeps nothing. */
  readonly isStored: boolean;
  /** Whether storage is keeping the studio waiting. */
  readonly isSlow: boolean;
}

/** A studio's hold on its storage. */
export interface Connection
  extends StoreApi<ConnectionState>, Pick<StudioStorage, 'local' | 'openChannel' | 'exclusively'> {
  /** Where the browser stores nothing, these last as long as the page. */
  projects(): Promise<ProjectStorage>;
  /** Browsers evict storage that has not been asked to persist. Some put that to the designer, so it waits for work. */
  askToPersist(): void;
  /** Tells other tabs that a project was saved. */
  announceSave(project: string): void;
  onSaveElsewhere(project: string, listener: () => void, signal: AbortSignal): void;
}

interface Parts {
  readonly storage: StudioStorage;
  readonly notices: Notices;
  readonly signal: AbortSignal;
  readonly download: NoticeAction;
  readonly hasProject: () => boolean;
}

export function createConnection({ storage, notices, signal, download, hasProject }: Parts): Connection {
  const store = createStore<ConnectionState>(() => ({ isStored: true, isSlow: false }));
  // Every release speaks on this channel, and says only a project's id.
  const saves = storage.openChannel('fretboard');
  let opening: Promise<ProjectStorage> | undefined;
  let hasAskedToPersist = false;
  signal.addEventListener('abort', () => saves.close());

  function onSlow(isSlow: boolean): void {
    store.setState({ isSlow });
    if (!isSlow) return notices.dismiss('slow');
    notices.show({
      id: 'slow',
      tone: 'warning',
      fixed: true,
      message: 'The browser’s storage is slow to answer, and Fretboard is waiting for it. Closing other tabs may help.',
      actions: hasProject() ? [download] : [],
    });
  }

  function doWithout(error: unknown): ProjectStorage {
    store.setState({ isStored: false });
    notices.show({
      id: 'storage',
      tone: 'danger',
      fixed: true,
      message: `This browser is storing nothing, so your work lasts only as long as this page. ${explain(error)}`,
      actions: [download],
    });
    return memoryProjects();
  }

  return {
    ...store,
    local: storage.local,
    openChannel: storage.openChannel,
    exclusively: storage.exclusively,
    projects: () => (opening ??= storage.openProjects(onSlow).catch(doWithout)),
    askToPersist() {
      if (!hasAskedToPersist && store.getState().isStored) storage.persist();
      hasAskedToPersist = true;
    },
    announceSave: (project) => void (signal.aborted || saves.postMessage(project)),
    onSaveElsewhere: (project, listener, until) =>
      saves.addEventListener('message', ({ data }) => data === project && listener(), { signal: until }),
  };
}
