import { type Context, createContext, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Marks } from '../../../engine/graphs/marks';
import type { Args } from '../../../engine/service/protocol';
import type { Project } from '../../../src/studio/project';
import { useProject } from '../../studio/context';
import type { CanvasRequest } from './board';

export interface CanvasMarks extends Marks {
  readonly hasArrived: boolean;
  /** The act of selecting that `chosen` answers to. */
  readonly serial: number | undefined;
}

export type MarksStore = StoreApi<CanvasMarks>;

const NONE: CanvasMarks = {
  chosen: undefined,
  marks: new Map(),
  inPlay: new Map(),
  hasArrived: false,
  serial: undefined,
};

export const MarksContext: Context<MarksStore | undefined> = createContext<MarksStore | undefined>(undefined);

/** Each item watches its own, so a turn redraws only what it touched. */
export function useMarks<T>(selector: (marks: CanvasMarks) => T): T {
  const store = use(MarksContext);
  if (!store) throw new Error('This component is outside any canvas.');
  return useStore(store, selector);
}

/** An item's marks, as class names. */
export function useMark(id: string): string {
  return useMarks(({ marks }) => marks.get(id)?.join(' ') ?? '');
}

interface MarksWatch {
  readonly stop: () => void;
  /** For a request that changes while the board stays the same one. */
  readonly follow: (request: CanvasRequest) => void;
}

function watchMarks(
  { story, selection, tests, workspace }: Project,
  first: CanvasRequest,
  store: MarksStore,
): MarksWatch {
  let request = first;
  const argsNow = (): Args<'mapMarks' | 'viewMarks'> => {
    const { reached, revision } = tests.getState();
    const coverage =
      workspace.shadesUntested.get() && reached && revision !== undefined ? { reached, revision } : undefined;
    return request.view === 'world' ? { coverage } : { request, coverage };
  };
  // What was chosen on another board says nothing of where to open this one.
  store.setState(NONE);
  const watch = story.watch(request.view === 'world' ? 'mapMarks' : 'viewMarks', argsNow(), {
    onAnswer: (marks) => store.setState({ ...marks, hasArrived: true, serial: selection.getState().selection?.serial }),
  });
  // This also drops an answer that is on its way, so every one that arrives is for the selection as it is.
  const askAfresh = (): void => watch.setArgs(argsNow());
  const stops = [
    watch.stop,
    selection.subscribe((now, previous) => now.selection?.serial !== previous.selection?.serial && askAfresh()),
    tests.subscribe(
      (now, previous) => now.reached !== previous.reached && workspace.shadesUntested.get() && askAfresh(),
    ),
    workspace.shadesUntested.subscribe(askAfresh),
  ];
  return {
    stop: () => stops.forEach((stop) => stop()),
    follow(next) {
      if (next === request) return;
      request = next;
      askAfresh();
    },
  };
}

/** A store for one canvas, which follows the selection, play and the tests. */
export function useMarksStore(request: CanvasRequest): MarksStore {
  const project = useProject();
  const [store] = useState(() => createStore(() => NONE));
  const watch = useRef<MarksWatch>(undefined);
  const start = useEffectEvent(() => (watch.current = watchMarks(project, request, store)).stop);
  const follow = useEffectEvent(() => watch.current?.follow(request));
  // Moving or collapsing the map's cards changes none of its marks.
  const key = request.view === 'world' ? request.view : JSON.stringify(request);
  const board = request.view === 'puzzles' ? request.view : key;
  useEffect(() => start(), [board]);
  useEffect(() => follow(), [key]);
  return store;
}
