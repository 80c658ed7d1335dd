import { create } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import { problemsInSteps } from '../../engine/export/sharpee/hints';
import { type Change, mapPosition } from '../../engine/compiler/text/change';
import type { Diagnostic } from '../../engine/compiler/text/diagnostic';
import { onTextChange, useDocument } from './document';
import { inSlices, type Job } from './slices';

/**
 * The compiler's diagnostics, and a moment later the hints about Sharpee, which are not worth a keystroke's time.
 * Sharpee's rules are large, so nothing on the first screen may import this.
 */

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

function addHints(story: Compilation, delay?: number): void {
  const show = (diagnostics: readonly Diagnostic[]): void => {
    const compiled = new Set(story.diagnostics);
    standIns = diagnostics
      .filter((found) => found.severity === 'hint' && !compiled.has(found))
      .map((hint) => ({ ...hint, fix: undefined }));
    useProblems.setState({ story, diagnostics });
  };
  job = inSlices(problemsInSteps(story), show, { delay });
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
  if (compilation.program) addHints(compilation, HINT_PAUSE);
});

addHints(useProblems.getState().story);
