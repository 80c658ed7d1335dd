import type { Diagnostic } from '../compiler/text/diagnostic';
import { locatorOf } from '../compiler/text/sources';
import { startOf } from '../compiler/text/span';
import type { QueryContext } from '../service/context';
import { unwrittenTexts, unwrittenWarning } from './unwritten';

export interface Problem extends Diagnostic {
  /** "line 12", or "cellar.chord, line 12". */
  readonly place: string;
}

export interface Problems {
  readonly revision: number;
  readonly problems: readonly Problem[];
}

/** The hints about Sharpee take longer than a compile, and their rules are large, so they come only when asked for. */
export async function problems(
  { story }: QueryContext,
  { withHints }: { readonly withHints: boolean },
): Promise<Problems> {
  const { model } = story;
  const reported = withHints ? (await import('../export/sharpee/hints')).problemsOf(story) : story.diagnostics;
  const files = [...model.trees.keys()];
  const found = [...reported, ...unwrittenTexts(model).map((text) => unwrittenWarning(model, text))].sort(
    (a, b) => files.indexOf(a.span.file) - files.indexOf(b.span.file) || a.span.start - b.span.start,
  );
  const locate = locatorOf(story.sources);
  const placeOf = ({ span }: Diagnostic): string =>
    `${span.file === story.sources.main ? '' : `${span.file}, `}line ${locate(startOf(span)).line}`;
  return { revision: story.revision, problems: found.map((problem) => ({ ...problem, place: placeOf(problem) })) };
}
