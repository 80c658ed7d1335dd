import { kindOf, withoutExtension } from '../../storage/paths';
import type { Project } from '../project';

export type NamedKind = 'sound' | 'image' | 'chord';

/** A file's path as a story names it: an import has no extension, and media is looked for in `assets/`. */
export function spellPath(project: Project, path: string): string {
  if (kindOf(path) === 'chord') return withoutExtension(path);
  const short = path.replace(/^assets\//, '');
  return project.media.read(short) ? path : short;
}

/** The open project's files of one kind, as a story names them. */
export function pathsToName(project: Project, kind: NamedKind): string[] {
  const { main, files, media = [] } = project.document.getState().sources;
  return [...files.keys(), ...media]
    .filter((path) => path !== main && kindOf(path) === kind)
    .map((path) => spellPath(project, path))
    .sort();
}

/** A name typed without its extension stands for the one file of that kind that has it. */
export function completePath(project: Project, kind: NamedKind, typed: string): string {
  const [only, ...others] = pathsToName(project, kind).filter(
    (path) => withoutExtension(path).toLowerCase() === typed.toLowerCase(),
  );
  return kind !== 'chord' && only !== undefined && others.length === 0 ? only : typed;
}
