import { compile } from '../../engine/compiler/compile';
import { decodeStory } from './story-file';
import type { Bytes, Contents, Files } from './files';
import { FileError, refuse, type Report } from './format';
import { kindOf, withoutExtension } from './paths';

/** Whether a file that is not called `.story` is one all the same. */
export function holdsStory(bytes: Bytes): boolean {
  const decoded = decodeStory(bytes);
  return decoded.ok && compile(decoded.text).model.header !== undefined;
}

/** Every `.story`. Failing that, one file: the first with a story's header, or else the first that may be text. */
function mainsAmong(files: Files): string[] {
  const paths = [...files.keys()];
  const stories = paths.filter((path) => kindOf(path) === 'story');
  if (stories.length > 0) return stories;
  const main =
    [...files].find(([path, bytes]) => ['other', 'chord'].includes(kindOf(path)) && holdsStory(bytes))?.[0] ??
    paths.find((path) => /\.(chord|txt)$/i.test(path) || files.size === 1);
  return main === undefined ? [] : [main];
}

/**
 * The projects among some files: each `.story`, with what lies in and under its folder.
 * With `onRefused`, one that is no story is reported and the rest are given.
 */
export function projectsAmong(files: Files, onRefused: Report = refuse): Contents[] {
  const mains = mainsAmong(files);
  if (mains.length === 0) throw new FileError('There is no .story file among these.');
  return [...files].flatMap(([path, story]) => {
    if (!mains.includes(path)) return [];
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const decoded = decodeStory(story);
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
