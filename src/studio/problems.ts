import { createStore, type StoreApi } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import type { Diagnostic } from '../../engine/compiler/text/diagnostic';
import { startOf } from '../../engine/compiler/text/span';
import type { ProjectDocument } from './document/document';
import { createJob } from './jobs';
import { lazyModule } from './lazy';
import type { Notices } from './notices';
import type { Story } from './story';

export interface ProblemsState {
  readonly story: Compilation;
  readonly diagnostics: readonly Diagnostic[];
}

/** The compiler's diagnostics, and a moment later the hints about Sharpee, which are not worth a keystroke's time. */
export interface Problems extends StoreApi<ProblemsState> {
  /** Hints are looked for only while something shows them. Returns the way to stop watching. */
  watch(): () => void;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

const HINT_PAUSE_MS = 250;
const withHints = lazyModule(() => import('../../engine/export/sharpee/hints'));

/** Gives the hint at its place in whatever the text has become, and without its fix, which would no longer fit. */
function follow(document: ProjectDocument, hint: Diagnostic): () => Diagnostic[] {
  const { file } = hint.span;
  const from = document.referTo(startOf(hint.span));
  const to = document.referTo({ file, offset: hint.span.end }, 'before');
  return () => {
    const [start, end] = [from && document.resolve(from), to && document.resolve(to)];
    if (!start || !end) return [];
    return [{ ...hint, fix: undefined, span: { file, start: start.offset, end: Math.max(start.offset, end.offset) } }];
  };
}

export function createProblems({ document, story, notices, signal }: Parts): Problems {
  const job = createJob(signal);
  /** The last hints stand in for the next ones, so that the list does not blink at each edit. */
  let lastHints: readonly (() => Diagnostic[])[] = [];
  let watchers = 0;

  function problemsNow(): ProblemsState {
    const current = story.current();
    const hints = current.program ? lastHints.flatMap((hint) => hint()) : [];
    return { story: current, diagnostics: [...current.diagnostics, ...hints] };
  }
  const store = createStore(problemsNow);

  function addHints(): void {
    withHints({ notices }, ({ problemsInSteps }) => {
      const current = story.current();
      if (!current.program) return;
      job.inSlices(problemsInSteps(current), (diagnostics) => {
        const compiled = new Set(current.diagnostics);
        const hints = diagnostics.filter((found) => found.severity === 'hint' && !compiled.has(found));
        lastHints = hints.map((hint) => follow(document, hint));
        store.setState({ story: current, diagnostics });
      });
    });
  }

  story.subscribe(() => {
    job.cancel();
    if (watchers > 0) job.after(HINT_PAUSE_MS, addHints);
    else lastHints = [];
    store.setState(problemsNow());
  });

  return {
    ...store,
    watch() {
      if (watchers++ === 0) job.after(0, addHints);
      return () => void watchers--;
    },
  };
}
