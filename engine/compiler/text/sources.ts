import { type LineAndColumn, lineLocator } from './lines';
import type { Position, Span } from './span';

/** A story's text files by their path in the project, each with LF line ends and no byte-order mark. */
export interface Sources {
  readonly main: string;
  readonly files: ReadonlyMap<string, string>;
  /** The paths of the project's sounds and images. Where this is left out, nobody has looked, and none is missed. */
  readonly media?: ReadonlySet<string>;
}

export const UNNAMED_STORY = 'story.story';

export function singleSource(text: string, name: string = UNNAMED_STORY): Sources {
  return { main: name, files: new Map([[name, text]]) };
}

export function textOf(sources: Sources, file: string = sources.main): string {
  return sources.files.get(file) ?? '';
}

export function textAt(sources: Sources, span: Span): string {
  return textOf(sources, span.file).slice(span.start, span.end);
}

export type Locator = (position: Position) => LineAndColumn;

/** Indexes each file once, when it is first asked about. */
export function locatorOf(sources: Sources): Locator {
  const byFile = new Map<string, (offset: number) => LineAndColumn>();
  return ({ file, offset }) => {
    const locate = byFile.get(file) ?? lineLocator(textOf(sources, file));
    byFile.set(file, locate);
    return locate(offset);
  };
}
