import { importCandidates, readFiles } from '../compiler/analysis/imports';
import { mediaCandidates } from '../compiler/analysis/media';
import type { Compilation } from '../compiler/compilation';
import { compile as compileSources } from '../compiler/compile';
import { hasRole, type Node } from '../compiler/syntax/tree';
import type { Diagnostic } from '../compiler/text/diagnostic';
import { lineEnd, lineStart, plainLines } from '../compiler/text/lines';
import { type Locator, locatorOf, type Sources, textOf, UNNAMED_STORY } from '../compiler/text/sources';
import { startOf } from '../compiler/text/span';
import { problemsOf } from '../export/sharpee/hints';
import { createStory, type Place, type Story } from './story';

export interface CompileOptions {
  /** The main file's name in diagnostics and exports. It is `story.story` unless given. */
  readonly name?: string;
  /** The files that the story imports, by their paths from its folder. A function gives nothing for a missing one. */
  readonly files?:
    Readonly<Record<string, string>> | ReadonlyMap<string, string> | ((path: string) => string | undefined);
  /** Whether a sound or an image exists. Without this, none is reported missing. */
  readonly hasMedia?: (path: string) => boolean;
  /** False leaves out the hints of what Sharpee would refuse or play another way, which take time to find. */
  readonly hints?: boolean;
}

export interface Problem extends Place {
  readonly severity: 'error' | 'warning' | 'hint';
  /** Stable from one release to the next, which `message` is not. */
  readonly code: string;
  readonly message: string;
  /** Counted from 1, in UTF-16 units. */
  readonly column: number;
  /** How much text it is about. This may run past the line's end. */
  readonly length: number;
  /** The whole of its line. */
  readonly source: string;
  /** The title of the fix that the studio offers. */
  readonly fix?: string;
}

export interface CompileResult {
  /** Nothing if any diagnostic is an error. */
  readonly story: Story | undefined;
  /** In file and line order. */
  readonly diagnostics: readonly Problem[];
}

function readerOf(files: CompileOptions['files'] = {}): (path: string) => string | undefined {
  if (typeof files === 'function') return files;
  const byPath: ReadonlyMap<string, string> = files instanceof Map ? files : new Map(Object.entries(files));
  return (path) => byPath.get(path);
}

function sourceText(text: unknown, path: string): string {
  if (typeof text !== 'string') throw new TypeError(`The text of ${path} must be a string.`);
  return plainLines(text);
}

/** A story that names no other file is compiled once. Any other is parsed until no import is new, and compiled again. */
function compileWithFiles(text: string, { name: main = UNNAMED_STORY, files, hasMedia }: CompileOptions): Compilation {
  const read = readerOf(files);
  const texts = new Map([[main, sourceText(text, main)]]);
  const media = new Set<string>();
  const sources = (): Sources => ({ main, files: new Map(texts), media: hasMedia && new Set(media) });
  const addImports = (declarations: readonly Node[]): boolean => {
    const known = texts.size;
    for (const node of declarations) {
      for (const path of node.form === 'import' ? importCandidates(main, node) : []) {
        const found = texts.has(path) ? undefined : read(path);
        if (found !== undefined) texts.set(path, sourceText(found, path));
      }
    }
    return texts.size > known;
  };
  const alone = compileSources(sources());
  let { declarations } = alone.model;
  while (addImports(declarations)) ({ declarations } = readFiles(sources()));
  for (const node of declarations)
    if (hasMedia && hasRole(node, 'asset') && node.holes.path)
      for (const path of mediaCandidates(main, node.holes.path.text)) if (hasMedia(path)) media.add(path);
  return texts.size === 1 && media.size === 0 ? alone : compileSources(sources());
}

function problemOf(sources: Sources, locate: Locator, { severity, code, message, span, fix }: Diagnostic): Problem {
  const text = textOf(sources, span.file);
  return {
    severity,
    code,
    message,
    file: span.file,
    ...locate(startOf(span)),
    length: span.end - span.start,
    source: text.slice(lineStart(text, span.start), lineEnd(text, span.start)),
    ...(fix && { fix: fix.title }),
  };
}

/** Reads Chord of any dialect. A mistake in the text is a diagnostic, and is never thrown. */
export function compile(text: string, options: CompileOptions = {}): CompileResult {
  const compilation = compileWithFiles(text, options);
  const { sources, program } = compilation;
  const locate = locatorOf(sources);
  const diagnostics = options.hints === false ? compilation.diagnostics : problemsOf(compilation);
  return {
    story: program && createStory({ compilation, program, locate }),
    diagnostics: diagnostics.map((diagnostic) => problemOf(sources, locate, diagnostic)),
  };
}
