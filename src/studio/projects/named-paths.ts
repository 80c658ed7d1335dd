import { kindOf, withoutExtension } from '../../storage/paths';
import { useDocument } from '../document';
import { readFile } from './files';

export type NamedKind = 'sound' | 'image' | 'chord';

/** A file's path as a story names it: an import has no extension, and media is looked for in `assets/`. */
export function spellPath(path: string): string {
  if (kindOf(path) === 'chord') return withoutExtension(path);
  const short = path.replace(/^assets\//, '');
  return readFile(short) ? path : short;
}

/** The open project's files of one kind, as a story names them. */
export function pathsToName(kind: NamedKind): string[] {
  const { main, files, media = [] } = useDocument.getState().sources;
  return [...files.keys(), ...media]
    .filter((path) => path !== main && kindOf(path) === kind)
    .map(spellPath)
    .sort();
}

/** A name typed without its extension stands for the one file of that kind that has it. */
export function completePath(kind: NamedKind, typed: string): string {
  const [only, ...others] = pathsToName(kind).filter(
    (path) => withoutExtension(path).toLowerCase() === typed.toLowerCase(),
  );
  return kind !== 'chord' && only !== undefined && others.length === 0 ? only : typed;
}
