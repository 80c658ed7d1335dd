import { textOf } from '../compiler/text/sources';
import { convert } from '../export/convert';
import { isRefused, type Target, TARGETS } from '../export/targets';
import { internalsOf, type Place, type Story } from './story';

/** The versions of Chord that a story can be exported to. */
export const DIALECTS: readonly Target[] = TARGETS;

export interface ExportOptions {
  /** Answers to the result's `questions`, by their keys. */
  readonly answers?: Readonly<Record<string, string>>;
}

/** Something that will not be the same in Sharpee. It has no place if it is about the whole story. */
export interface ExportNote extends Partial<Place> {
  readonly kind: 'lost' | 'differs' | 'chosen' | 'refused';
  readonly message: string;
}

export interface ExportResult {
  /** The main file. There is none if a note is `refused`, since Sharpee would not run it. */
  readonly text: string | undefined;
  /** Every file by its path, the main one included. Empty if a note is `refused`. */
  readonly files: Readonly<Record<string, string>>;
  readonly notes: readonly ExportNote[];
  /** What only the author knows, each with the answer that was used. */
  readonly questions: readonly { readonly key: string; readonly ask: string; readonly answer: string }[];
}

/** Plain Chord that Sharpee runs, with arcs lowered, and with comments and order kept. */
export function exportStory(story: Story | undefined, to: Target, { answers }: ExportOptions = {}): ExportResult {
  const { compilation, locate } = internalsOf(story);
  if (!DIALECTS.includes(to))
    throw new RangeError(`There is no dialect “${String(to)}”. Choose from ${DIALECTS.join(', ')}.`);
  const converted = convert(compilation, to, { answers });
  const sources = isRefused(converted) ? undefined : converted.story.sources;
  return {
    text: sources && textOf(sources),
    files: Object.fromEntries(sources?.files ?? []),
    notes: converted.notes.map(({ kind, message, at }) => ({
      kind,
      message,
      ...(at && { file: at.file, line: locate(at).line }),
    })),
    questions: converted.questions,
  };
}
