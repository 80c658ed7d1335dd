import { MEDIA_FAULTS } from '../compiler/analysis/media';
import type { Compilation } from '../compiler/compilation';
import { lineEnd, lineStart } from '../compiler/text/lines';
import { locatorOf, textOf } from '../compiler/text/sources';
import { startOf } from '../compiler/text/span';
import type { Note, Question, Remark } from './conversion';
import type { Converted } from './convert';

export interface PlacedRemark extends Remark, Partial<Pick<Note, 'kind'>> {
  /** The line that `at` lies in. */
  readonly line?: { readonly name: string; readonly text: string };
}

/** What the author is shown of a conversion. It is plain data. */
export interface ExportReport {
  /** Refusals come first. */
  readonly notes: readonly (Note & PlacedRemark)[];
  readonly rewrites: readonly PlacedRemark[];
  readonly questions: readonly Question[];
}

/** The sounds and images that the story names and the export cannot bring. */
function absentMedia({ diagnostics }: Compilation): Note[] {
  return diagnostics
    .filter(({ code }) => MEDIA_FAULTS.some((fault) => fault === code))
    .map(({ message, span }) => ({ kind: 'lost', message, at: startOf(span) }));
}

export function reportOn(original: Compilation, { notes, rewrites, questions }: Converted): ExportReport {
  const { sources } = original;
  const locate = locatorOf(sources);

  function placed<T extends Remark>(remark: T): T & Pick<PlacedRemark, 'line'> {
    const { at } = remark;
    if (!at) return remark;
    const text = textOf(sources, at.file);
    const name = `${at.file === sources.main ? 'Line' : `${at.file}, line`} ${locate(at).line}`;
    return { ...remark, line: { name, text: text.slice(lineStart(text, at.offset), lineEnd(text, at.offset)).trim() } };
  }

  return {
    notes: [...absentMedia(original), ...notes]
      .toSorted((a, b) => Number(b.kind === 'refused') - Number(a.kind === 'refused'))
      .map(placed),
    rewrites: rewrites.map(placed),
    questions,
  };
}
