import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { importedPath, resolvePath } from '../../engine/compiler/analysis/imports';
import type { Compilation } from '../../engine/compiler/compilation';
import { compile } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import { isError } from '../../engine/compiler/text/diagnostic';
import { decodeStory, type Encoding, MAX_STORY_BYTES, tooLargeMessage } from '../../engine/compiler/text/encoding';
import { Failure, reasonOf } from './failure';
import { formatDiagnostics } from './terminal';

export interface StoryOnDisk {
  readonly story: Compilation;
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

function readText(path: string, mayBeEmpty: boolean): { text: string; encoding?: Encoding } {
  const decoded = decodeStory(readBytes(path));
  if (decoded.ok) return decoded;
  if (mayBeEmpty && decoded.code === 'empty') return { text: '' };
  throw new Failure(`${path}: ${decoded.message}`, 2);
}

/** Reads a story with the files that it imports, and looks for its sounds and images. */
export function readStory(path: string): StoryOnDisk {
  const main = basename(path);
  const { text, encoding } = readText(path, false);
  const files = new Map([[main, text]]);
  const media = new Set<string>();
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
  for (;;) {
    const story = compile({ main, files: new Map(files), media: new Set(media) });
    const known = files.size + media.size;
    for (const node of story.model.declarations) {
      const written = node.holes.path?.text;
      const imported = node.form === 'import' ? importedPath(node) : undefined;
      if (imported && !files.has(imported) && find(imported))
        files.set(imported, readText(pathOf(imported), true).text);
      if (written && node.form.startsWith('define-'))
        for (const file of [written, `assets/${written}`].flatMap((name) => resolvePath(main, name) ?? []))
          if (find(file)) media.add(file);
    }
    if (files.size + media.size === known) return { story, encoding: encoding!, pathOf, find };
  }
}

export function programOf({ story, pathOf }: StoryOnDisk): Program {
  if (story.program) return story.program;
  throw new Failure(formatDiagnostics(story, story.diagnostics.filter(isError), pathOf).join('\n'), 1);
}
