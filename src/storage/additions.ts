import { decodeIncoming } from './incoming-story';
import { type Bytes, type Files, sameBytes } from './files';
import { explain, FileError } from './format';
import { checkLimits } from './limits';
import { baseName, freePath, kindOf, mediaExtensions, safeFileName } from './paths';

export interface Addition {
  readonly path: string;
  readonly bytes: Bytes;
  /** `differs` where the project has another file at that path, and `same` where it has this very one. */
  readonly comparison: 'new' | 'same' | 'differs';
}

export interface Additions {
  readonly accepted: readonly Addition[];
  /** A sentence for each file that cannot join the project. */
  readonly refused: readonly string[];
}

export function canJoinProject(name: string): boolean {
  return kindOf(name) !== 'story' && kindOf(name) !== 'other';
}

function checkKind(name: string, bytes: Bytes): void {
  if (kindOf(name) === 'story') throw new FileError('It is a story of its own: use “Open a file”.');
  if (!canJoinProject(name)) {
    const [sounds, images] = [mediaExtensions('sound').join(', '), mediaExtensions('image').join(', ')];
    throw new FileError(`It is not a sound (${sounds}) or an image (${images}).`);
  }
  if (bytes.length === 0) throw new FileError('It is empty.');
  const decoded = kindOf(name) === 'chord' ? decodeIncoming(bytes) : undefined;
  if (decoded && !decoded.ok) throw new FileError(decoded.message);
}

/** A picked file has only a name. It belongs where the story asks for that name, or where the project has it. */
function pathFor(name: string, project: Files, wanted: readonly string[]): string {
  const known = [...project.keys()];
  const safe = safeFileName(name);
  const spellings = new Set([name, name.normalize('NFC'), safe].map((spelling) => spelling.toLowerCase()));
  const isNamed = (path: string): boolean => spellings.has(baseName(path).toLowerCase());
  const path = [...wanted.filter((asset) => !project.has(asset)), ...wanted, ...known].find(isNamed) ?? safe;
  return known.find((other) => other.toLowerCase() === path.toLowerCase()) ?? path;
}

/** Judges each file on its own. `wanted` are the paths of the sounds and images that the story names. */
export function planAdditions(
  picked: Iterable<readonly [name: string, bytes: Bytes]>,
  project: Files,
  wanted: readonly string[],
): Additions {
  const accepted: Addition[] = [];
  const refused: string[] = [];
  const sizes = new Map([...project].map(([path, bytes]) => [path, bytes.length]));
  for (const [name, bytes] of picked) {
    try {
      checkKind(name, bytes);
      const taken = accepted.map(({ path }) => path);
      const path = freePath(pathFor(name, project, wanted), taken);
      // A larger project could be downloaded, but not opened again.
      checkLimits('With it the project', [...new Map(sizes).set(path, bytes.length).values()]);
      sizes.set(path, bytes.length);
      const comparison = sameBytes(project.get(path), bytes) ? 'same' : 'differs';
      accepted.push({ path, bytes, comparison: project.has(path) ? comparison : 'new' });
    } catch (error) {
      refused.push(`“${name}” was not added. ${explain(error)}`);
    }
  }
  return { accepted, refused };
}
