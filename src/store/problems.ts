import { create } from 'zustand';
import type { Compilation } from '../../engine/compilation';
import { type Change, mapPosition } from '../../engine/text/change';
import type { Diagnostic } from '../../engine/text/diagnostic';
import { onTextChange, useDocument } from './document';
import { inSlices, type Job } from './slices';

/** The compiler's diagnostics, and a moment later the hints about Sharpee, which are not worth a keystroke's time. */

export interface Problems {
  readonly story: Compilation;
  readonly diagnostics: readonly Diagnostic[];
}

const HINT_PAUSE = 250;

/** The last hints, which stand in for the next ones so that the list does not blink at each edit. */
let standIns: readonly Diagnostic[] = [];
let job: Job | undefined;

function problemsNow(story: Compilation): Problems {
  return { story, diagnostics: story.program ? [...story.diagnostics, ...standIns] : story.diagnostics };
}

export const useProblems = create<Problems>(() => problemsNow(useDocument.getState().compilation));

async function addHints(story: Compilation): Promise<void> {
  const { problemsInSteps } = await import('../../engine/sharpee/hints');
  if (useProblems.getState().story !== story) return;
  job?.cancel();
  const show = (diagnostics: readonly Diagnostic[]): void => {
    const compiled = new Set(story.diagnostics);
    standIns = diagnostics
      .filter((found) => found.severity === 'hint' && !compiled.has(found))
      .map((hint) => ({ ...hint, fix: undefined }));
    useProblems.setState({ story, diagnostics });
  };
  job = inSlices(problemsInSteps(story), show, { delay: HINT_PAUSE });
}

function moved(hint: Diagnostic, change: Change): Diagnostic {
  const { file, start, end } = hint.span;
  const [from, to] = [
    mapPosition(change, { file, offset: start }),
    mapPosition(change, { file, offset: end }, 'before'),
  ];
  return { ...hint, span: { file, start: from.offset, end: Math.max(from.offset, to.offset) } };
}

onTextChange(({ change }) => {
  standIns = standIns.map((hint) => moved(hint, change));
});

useDocument.subscribe(({ compilation, loads }, previous) => {
  if (loads !== previous.loads) standIns = [];
  if (compilation === previous.compilation) return;
  job?.cancel();
  useProblems.setState(problemsNow(compilation));
  if (compilation.program && compilation.model.declarations.length > 0) void addHints(compilation);
});
