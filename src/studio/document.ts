import { create } from 'zustand';
import type { Compilation } from '../../engine/compiler/compilation';
import { compile, compileInSteps } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import { type Change, mapPosition } from '../../engine/compiler/text/change';
import type { Paced } from '../../engine/compiler/text/paced';
import { singleSource, type Sources } from '../../engine/compiler/text/sources';
import type { Position } from '../../engine/compiler/text/span';
import { type Anchors, anchorsOf, followRenames, mapAnchors } from './anchors';
import { flushDrafts } from './drafts';
import { NO_SIDE_DATA, type SideData } from './side-data';
import { inSlices, type Job } from './slices';
import { applyStep, type Content, invertStep, type Step } from './steps';

export type SoundCompilation = Compilation & { readonly program: Program };

export interface DocumentState extends Content {
  /** The project's id. There is none until the first document has loaded. */
  readonly id: string | undefined;
  /** Counts loads, so that a reload of the same project can be told from an edit. */
  readonly loads: number;
  /** Lags behind `sources` for a moment while a large story is typed in. */
  readonly compilation: Compilation;
  /** The last compilation that had no error. */
  readonly sound: SoundCompilation | undefined;
}

export interface TextEvent {
  readonly change: Change;
  readonly before: Sources;
  readonly after: Sources;
  /** `undo`, `redo`, or what the caller gave, so that an editor can pass over its own edits. */
  readonly by: string;
}

/** Up to this many characters, a compile fits between two keystrokes. */
const SMALL_STORY = 80_000;
/** Longer than a prose field waits between writes. */
const TYPING_PAUSE = 600;

const nothing = singleSource('');

export const useDocument = create<DocumentState>(() => ({
  id: undefined,
  loads: 0,
  sources: nothing,
  side: NO_SIDE_DATA,
  compilation: compile(nothing),
  sound: undefined,
}));

const textListeners = new Set<(event: TextEvent) => void>();
const preparers = new Set<(story: Compilation) => Paced>();
let anchors: Anchors = [];
let uncompiled: { readonly change: Change; readonly inverse: Change }[] = [];
let catchingUp: Job | undefined;

export function useStory(): Compilation {
  return useDocument((state) => state.compilation);
}

/** The compilation of the text as it is now, made first if it lags. */
export function currentStory(): Compilation {
  const state = useDocument.getState();
  if (state.compilation.sources !== state.sources) useDocument.setState(compiled(state));
  return useDocument.getState().compilation;
}

/** As `currentStory`, without holding the page. */
export function currentStorySoon(): Promise<Compilation> {
  const { compilation, sources } = useDocument.getState();
  if (compilation.sources === sources) return Promise.resolve(compilation);
  catchUp(sources, 0);
  return new Promise((resolve) => {
    const stop = useDocument.subscribe((state) => {
      if (state.compilation.sources !== state.sources) return;
      stop();
      resolve(state.compilation);
    });
  });
}

/** Tells of each text change just before the store shows it. Files that come or go show only in `sources`. */
export function onTextChange(listener: (event: TextEvent) => void): () => void {
  textListeners.add(listener);
  return () => void textListeners.delete(listener);
}

/** Replaces the document, and with it the undo history and the selection. */
export function loadDocument(document: { id: string; sources: Sources; side?: SideData }): void {
  flushDrafts();
  const { id, sources, side = NO_SIDE_DATA } = document;
  const compilation = compile(sources);
  catchingUp?.cancel();
  uncompiled = [];
  anchors = anchorsOf(side.layout, compilation.model);
  const sound = isSound(compilation) ? compilation : undefined;
  useDocument.setState(({ loads }) => ({ id, loads: loads + 1, sources, side, compilation, sound }));
}

/** Says which sounds and images the project has. It follows the project's files, and is no step of its own. */
export function setMediaPaths(media: ReadonlySet<string>): void {
  const { sources, side } = useDocument.getState();
  useDocument.setState(compiled({ sources: { ...sources, media }, side }));
}

/** For the history alone: applies a step, and returns its inverse. `known` spares compiling the result again. */
export function takeStep(step: Step, by: string, known?: Compilation): Step {
  // Positions are keyed by name, so any rename that is still uncompiled has to reach them first.
  if (step.kind === 'layout') currentStory();
  const before = useDocument.getState();
  const inverse = invertStep(before, step);
  const after = applyStep(before, step);
  if (step.kind === 'layout') anchors = anchorsOf(after.side.layout, before.compilation.model, anchors);
  if (step.kind === 'text' && inverse.kind === 'text') {
    anchors = mapAnchors(anchors, step.change);
    uncompiled.push({ change: step.change, inverse: inverse.change });
    for (const listener of textListeners)
      listener({ change: step.change, before: before.sources, after: after.sources, by });
  }
  if (after.sources === before.sources) useDocument.setState(after);
  else if (known || !isLarge(after.sources)) useDocument.setState(compiled(after, known));
  else {
    catchUp(after.sources, by === 'undo' || by === 'redo' ? 0 : TYPING_PAUSE);
    useDocument.setState(after);
  }
  return inverse;
}

/** While the compilation lags, the way from a place in its text to the same place in the text as it is now. */
export function lag(): ((position: Position) => Position) | undefined {
  const changes = uncompiled.map(({ change }) => change);
  return changes.length > 0
    ? (position) => changes.reduce((at, change) => mapPosition(change, at), position)
    : undefined;
}

export function toCurrentText(position: Position): Position {
  return lag()?.(position) ?? position;
}

export function toCompiledText(position: Position): Position {
  return uncompiled.reduceRight((at, { inverse }) => mapPosition(inverse, at), position);
}

/** Has some work done on a large story's next compilation before it is shown, a little at a time. */
export function prepareWith(preparer: (story: Compilation) => Paced): () => void {
  preparers.add(preparer);
  return () => void preparers.delete(preparer);
}

function catchUp(sources: Sources, delay: number): void {
  catchingUp?.cancel();
  catchingUp = inSlices(
    compileAndPrepare(sources),
    (compilation) => useDocument.setState(compiled(useDocument.getState(), compilation)),
    { delay },
  );
}

function* compileAndPrepare(sources: Sources): Paced<Compilation> {
  const compilation = yield* compileInSteps(sources);
  yield* prepare(compilation);
  return compilation;
}

export function* prepare(compilation: Compilation): Paced {
  for (const preparer of preparers) {
    yield;
    try {
      yield* preparer(compilation);
    } catch {
      // Whoever needs the result will meet the fault again, inside their own panel's guard.
    }
  }
  yield;
}

function compiled({ sources, side }: Content, known?: Compilation): Partial<DocumentState> {
  const previous = useDocument.getState();
  const compilation = known ?? compile(sources);
  const layout = followRenames(side.layout, anchors, previous.compilation.model, compilation.model);
  catchingUp?.cancel();
  uncompiled = [];
  anchors = anchorsOf(layout, compilation.model, anchors);
  return {
    sources: compilation.sources,
    side: layout === side.layout ? side : { ...side, layout },
    compilation,
    sound: isSound(compilation) ? compilation : previous.sound,
  };
}

/** Whether the work that follows an edit is too much to do between two keystrokes. */
export function isLarge(sources: Sources): boolean {
  return lengthOf(sources) > SMALL_STORY;
}

export function isSound(compilation: Compilation): compilation is SoundCompilation {
  return compilation.program !== undefined;
}

function lengthOf(sources: Sources): number {
  return [...sources.files.values()].reduce((sum, text) => sum + text.length, 0);
}
