import { decodeIncoming } from './incoming-story';
import type { Bytes, Contents, Files } from './files';
import { FileError, refuse, type Report } from './format';
import { kindOf, withoutExtension } from './paths';

/** Whether a text has a story's header. Only a compiler can say. */
export type HeaderTest = (text: string) => Promise<boolean>;

/** The first of these files that is a story, though none is called `.story`. */
export async function findStory(
  files: Iterable<readonly [string, Bytes]>,
  hasHeader: HeaderTest,
): Promise<string | undefined> {
  for (const [path, bytes] of files) {
    const decoded = decodeIncoming(bytes);
    if (decoded.ok && (await hasHeader(decoded.text))) return path;
  }
  return undefined;
}

/** Every `.story`. Failing that, one file: the first with a story's header, or else the first that may be text. */
async function mainsAmong(files: Files, hasHeader: HeaderTest): Promise<string[]> {
  const paths = [...files.keys()];
  const stories = paths.filter((path) => kindOf(path) === 'story');
  if (stories.length > 0) return stories;
  const texts = [...files].filter(([path]) => ['other', 'chord'].includes(kindOf(path)));
  const main =
    (await findStory(texts, hasHeader)) ?? paths.find((path) => /\.(chord|txt)$/i.test(path) || files.size === 1);
  return main === undefined ? [] : [main];
}

/**
 * The projects among some files: each `.story`, with what lies in and under its folder.
 * With `onRefused`, one that is no story is reported and the rest are given.
 */
export async function projectsAmong(
  files: Files,
  hasHeader: HeaderTest,
  onRefused: Report = refuse,
): Promise<Contents[]> {
  const mains = await mainsAmong(files, hasHeader);
  if (mains.length === 0) throw new FileError('There is no .story file among these.');
  return [...files].flatMap(([path, story]) => {
    if (!mains.includes(path)) return [];
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const decoded = decodeIncoming(story);
    if (!decoded.ok) {
      onRefused(`“${path}” was not opened. ${decoded.message}`);
      return [];
    }
    const isOthers = (other: string): boolean =>
      mains.some(
        (main) =>
          main !== path &&
          (other.startsWith(`${withoutExtension(main)}.`) ||
            (main.lastIndexOf('/') >= folder.length && other.startsWith(main.slice(0, main.lastIndexOf('/') + 1)))),
      );
    return {
      main: path.slice(folder.length),
      files: new Map(
        [...files]
          .filter(([other]) => other.startsWith(folder) && (other === path || !isOthers(other)))
          .map(([other, bytes]) => [other.slice(folder.length), bytes]),
      ),
    };
  });
}
