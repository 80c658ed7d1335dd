import { create } from 'zustand';
import type { Bundle } from '../../storage/bundle';
import type { Bytes, Files } from '../../storage/files';

/** How the document is written as files. */
export type Packing = Pick<Bundle, 'encodings' | 'sidePath'>;

export interface ProjectState {
  /** Tells projects apart, whatever their titles. There is none until the first one has opened. */
  readonly id: string | undefined;
  /** What the project list calls it, where the designer has chosen a name other than the story's title. */
  readonly name: string | undefined;
  /** Every file that the document does not hold: sounds, images, tests, and whatever could not be read. */
  readonly files: Files;
  readonly packing: Packing;
}

/** The open project. `id` and `files` change together, just after its document has loaded. */
export const useProject = create<ProjectState>(() => ({
  id: undefined,
  name: undefined,
  files: new Map(),
  packing: { encodings: new Map(), sidePath: 'story.fretboard.json' },
}));

export function projectId(): string | undefined {
  return useProject.getState().id;
}

/** One invertible change of the files that the document does not hold. An undefined value removes its file. */
export interface FilesStep {
  readonly kind: 'other-files';
  readonly files: ReadonlyMap<string, Bytes | undefined>;
  readonly packing?: Packing;
}

/** For the history alone: applies a step, and returns its inverse. */
export function takeFilesStep(step: FilesStep): FilesStep {
  const before = useProject.getState();
  const files = new Map(before.files);
  for (const [path, bytes] of step.files) {
    if (bytes) files.set(path, bytes);
    else files.delete(path);
  }
  useProject.setState({ files, packing: step.packing ?? before.packing });
  return {
    kind: 'other-files',
    files: new Map([...step.files.keys()].map((path) => [path, before.files.get(path)])),
    packing: step.packing && before.packing,
  };
}

/** Counted in full, one replaced sound would push all the typing out of the undo history. */
const BYTES_PER_CHARACTER = 32;

export function sizeOfFilesStep({ files }: FilesStep): number {
  return [...files.values()].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0) / BYTES_PER_CHARACTER;
}
