import { compile } from '../../engine/compiler/compile';
import { type Sources, textOf } from '../../engine/compiler/text/sources';
import type { Answers } from '../../engine/export/conversion';
import { convert, type Target } from '../../engine/export/convert';
import { type ExportReport, reportOn } from '../../engine/export/report';
import { convertedContents } from '../storage/converted';
import type { Contents, Files } from '../storage/files';
import { serve } from './serve';

export interface Exported extends ExportReport {
  /** The converted story's main file. */
  readonly text: string;
  readonly contents: Contents;
}

const converter = {
  /** Gives nothing for a story with errors. */
  exportStory(sources: Sources, tests: Files, to: Target, answers: Answers): Exported | undefined {
    const original = compile(sources);
    if (!original.program) return undefined;
    const converted = convert(original, to, { answers });
    return {
      ...reportOn(original, converted),
      text: textOf(converted.story.sources),
      contents: convertedContents(tests, original, converted.story),
    };
  },
  convertInPlace(sources: Sources, to: Target, answers: Answers): Sources {
    return convert(compile(sources), to, { answers, keepArcs: true }).story.sources;
  },
};

export type Converter = typeof converter;
serve(converter);
