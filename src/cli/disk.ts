import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { compile, type Problem, type Story } from '../../engine';
import { decodeIncoming } from '../storage/incoming-story';
import { DEFAULT_ENCODING, type Encoding, MAX_STORY_BYTES, tooLargeMessage } from '../storage/story-file';
import { Failure, reasonOf } from './failure';
import { formatProblem } from './terminal';

export interface StoryOnDisk {
  readonly story: Story | undefined;
  readonly diagnostics: readonly Problem[];
  /** The main file's name, and those of all the files that the story is made of. */
  readonly main: string;
  readonly inputs: ReadonlySet<string>;
  readonly encoding: Encoding;
  /** A project file's path as the user would type it. */
  readonly pathOf: (file: string) => string;
  /** Nothing for a file that is missing, or that a link leads outside the story's folder. */
  readonly find: (file: string) => string | undefined;
}

export function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.size > MAX_STORY_BYTES) throw new Error(tooLargeMessage(stats.size));
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${reasonOf(error).replace(/\.$/, '')}.`, 2);
  }
}

function readText(path: string, mayBeEmpty: boolean): { text: string; encoding: Encoding } {
  const decoded = decodeIncoming(readBytes(path));
  if (decoded.ok) return decoded;
  if (mayBeEmpty && decoded.code === 'empty') return { text: '', encoding: DEFAULT_ENCODING };
  throw new Failure(`${path}: ${decoded.message}`, 2);
}

/** Reads a story with the files that it imports, and looks for its sounds and images. */
export function readStory(path: string, { hints = false }: { readonly hints?: boolean } = {}): StoryOnDisk {
  const main = basename(path);
  const { text, encoding } = readText(path, false);
  const root = realpathSync(dirname(path));
  const pathOf = (file: string): string => (file === main ? path : join(dirname(path), file));
  const find = (file: string): string | undefined => {
    try {
      const real = realpathSync(pathOf(file));
      return real.startsWith(root.endsWith(sep) ? root : root + sep) && statSync(real).isFile() ? real : undefined;
    } catch {
      return undefined;
    }
  };
  const inputs = new Set([main]);
  const include = (file: string): boolean => {
    if (find(file)) inputs.add(file);
    return inputs.has(file);
  };
  const files = (file: string): string | undefined => (include(file) ? readText(pathOf(file), true).text : undefined);
  return { ...compile(text, { name: main, files, hasMedia: include, hints }), main, inputs, encoding, pathOf, find };
}

/** Ends the command with the story's errors, if it has any. */
export function validStory({ story, diagnostics, pathOf }: StoryOnDisk): Story {
  if (story) return story;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Failure(errors.map((error) => formatProblem(error, pathOf)).join('\n'), 1);
}
