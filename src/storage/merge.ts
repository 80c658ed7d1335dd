import { changedPaths, type Files, type Manifest, manifestOf, sameBytes } from './files';

export interface Merge {
  /** Paths that only the other side changed. */
  readonly incoming: readonly string[];
  /** Paths that both sides changed, each in its own way. */
  readonly clashing: readonly string[];
}

/** Compares two descendants of `base`, file by file. */
export function compareWithBase(base: Manifest, mine: Files, theirs: Files): Merge {
  const changedHere = new Set(changedPaths(base, manifestOf(mine)));
  const differing = changedPaths(base, manifestOf(theirs)).filter(
    (path) => !sameBytes(mine.get(path), theirs.get(path)),
  );
  return {
    incoming: differing.filter((path) => !changedHere.has(path)),
    clashing: differing.filter((path) => changedHere.has(path)),
  };
}

/** `mine`, with each of `paths` as it is in `theirs`, present or not. */
export function takeFiles(mine: Files, theirs: Files, paths: readonly string[]): Files {
  const files = new Map(mine);
  for (const path of paths) {
    const bytes = theirs.get(path);
    if (bytes) files.set(path, bytes);
    else files.delete(path);
  }
  return files;
}
