import { createStore, type StoreApi } from 'zustand';
import type { Manifest } from '../../storage/files';
import type { Folder, FolderCache } from '../../storage/folder';

export interface Link {
  readonly handle: Folder;
  readonly cache: FolderCache;
  /** The files as they were when the folder and the project last agreed. */
  agreed: Manifest;
  /** The digest of the agreement in storage, as this tab last read or wrote it. */
  stored: string | undefined;
}

/** The folder that a project saves to. `folder.ts`, which the first screen does without, does the saving. */
export interface FolderState {
  readonly link: Link | undefined;
  /** Whether the folder holds the latest work. */
  readonly isCurrent: boolean;
  readonly isBusy: boolean;
}

export function createFolderState(): StoreApi<FolderState> {
  return createStore<FolderState>(() => ({ link: undefined, isCurrent: false, isBusy: false }));
}

export function canUseFolders(): boolean {
  return 'showDirectoryPicker' in window;
}
