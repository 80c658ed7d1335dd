import { create } from 'zustand';
import type { Files } from '../../storage/files';

export interface ProjectState {
  /** Tells projects apart, whatever their titles. There is none until the first one has opened. */
  readonly id: string | undefined;
  /** What the project list calls it, where the designer has chosen a name other than the story's title. */
  readonly name: string | undefined;
  /** Every file that the document does not hold: sounds, images, tests, and whatever could not be read. */
  readonly files: Files;
}

/** The open project. `id` and `files` change together, just after its document has loaded. */
export const useProject = create<ProjectState>(() => ({ id: undefined, name: undefined, files: new Map() }));

export function projectId(): string | undefined {
  return useProject.getState().id;
}
