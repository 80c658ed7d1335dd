import { array, number, object, string } from 'valibot';
import { create } from 'zustand';
import { remembering } from '../../engine/compiler/text/remembering';
import { type Branches, grow, inputsOf, linesOf, NO_BRANCHES, pathTo, prune } from '../../engine/playtest/branches';
import { firstDifference, Run, type Turn } from '../../engine/playtest/run';
import type { World } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import { isLarge, isSound, prepareWith, type SoundCompilation, useDocument } from './document';
import { holdDraft } from './drafts';
import { definePreference } from './preferences';
import { inSlices, type Job } from './slices';
import { showPlay } from './workspace';

export interface PlayState {
  /** The story being played: the last that had no error. Events' sites belong to it. */
  readonly story: SoundCompilation | undefined;
  readonly run: Run | undefined;
  readonly turns: readonly Turn[];
  readonly branches: Branches;
  readonly seed: number;
  readonly seat: number;
  /** The first step that the last edit changed. */
  readonly differsAt: number | undefined;
  readonly isReplaying: boolean;
  /** The audit or the ghost gave these commands, so they earn no best and no route. */
  readonly isShown: boolean;
  /** The last turn was just typed, so its sounds play. */
  readonly isLive: boolean;
}

export type SoundPlay = PlayState & { readonly story: SoundCompilation; readonly run: Run };

export const CAPABILITIES: readonly string[] = ['sound', 'music', 'images', 'sidebar', 'author-channels'];
const MOST_LINES = 50;
const MOST_REMEMBERED = 5000;
const REMEMBER_MS = 200;

export const usePlay = create<PlayState>(() => ({
  story: undefined,
  run: undefined,
  turns: [],
  branches: NO_BRANCHES,
  seed: 1,
  seat: 1,
  differsAt: undefined,
  isReplaying: false,
  isShown: false,
  isLive: false,
}));

const lastPlace = definePreference('place', object({ project: string(), seed: number(), inputs: array(string()) }), {
  project: '',
  seed: 1,
  inputs: [],
});
const gameOf = remembering(({ program }: SoundCompilation) => loadGame(program, { capabilities: CAPABILITIES }));
let job: Job | undefined;
let stop: (() => void) | undefined;

export function worldOf({ run, seat }: Pick<PlayState, 'run' | 'seat'>): World | undefined {
  return run?.party.worldOf(seat);
}

let rememberTimer: ReturnType<typeof setTimeout> | undefined;

/** A long game's place is slow to store, so that waits until the turn has been drawn. */
function rememberSoon(): void {
  rememberTimer ??= setTimeout(remember, REMEMBER_MS);
}

holdDraft(() => rememberTimer !== undefined && remember());

function remember(): void {
  rememberTimer = void clearTimeout(rememberTimer);
  const { branches, seed, isShown } = usePlay.getState();
  lastPlace.set({
    project: useDocument.getState().id ?? '',
    seed,
    inputs: isShown ? [] : inputsOf(branches).slice(0, MOST_REMEMBERED),
  });
}

function replay(changes: Partial<PlayState>, before?: readonly Turn[]): void {
  job?.cancel();
  const { story, branches, seed, seat } = { ...usePlay.getState(), ...changes };
  if (!story) return usePlay.setState({ ...changes, run: undefined, turns: [], isReplaying: false });
  let begun: Run | undefined;
  const begin = (): Run => (begun ??= new Run(gameOf(story), seed));
  const path = pathTo(branches);
  let done = 0;
  const show = (): void => {
    const [run, current] = [begin(), path[done - 1] ?? 0];
    usePlay.setState({
      ...changes,
      run,
      turns: [...run.turns],
      branches: { ...branches, current },
      seat: run.party.sessions[seat - 1] ? seat : 1,
      differsAt: before && firstDifference(before, run.turns),
      isReplaying: false,
      isLive: false,
    });
    if (!before) remember();
  };
  function* work(): Generator<void, void> {
    const run = begin();
    yield;
    for (const twig of path) {
      run.send(branches.twigs[twig]!.input);
      done++;
      yield;
    }
  }
  stop = show;
  pending = changes;
  const onPause = (): void => void (usePlay.getState().isReplaying || usePlay.setState({ isReplaying: true }));
  // After an edit, a large game starts in a task of its own: the canvas has enough to do in this one.
  const waits = before !== undefined && isLarge(story.sources);
  if (waits) onPause();
  job = inSlices(work(), show, { onPause, delay: waits ? 0 : undefined });
}

/** What a replay that is still going will change, for the next one to carry on. */
let pending: Partial<PlayState> = {};
const carried = (): Partial<PlayState> => (usePlay.getState().isReplaying ? pending : {});

export function stopReplay(): void {
  job?.cancel();
  stop?.();
}

export function send(input: string): void {
  if (usePlay.getState().isReplaying) stopReplay();
  const { run, branches, seat } = usePlay.getState();
  if (!run || input.trim() === '') return;
  const line = seat > 1 && !input.startsWith('@') ? `@${seat} ${input.trim()}` : input.trim();
  run.send(line);
  const grown = grow(branches, [line]);
  const lines = branches.current < branches.twigs.length - 1 ? linesOf(grown) : [];
  usePlay.setState({
    turns: [...run.turns],
    branches:
      lines.length > MOST_LINES
        ? prune(
            grown,
            lines.slice(-MOST_LINES).map(({ leaf }) => leaf),
          )
        : grown,
    seat: run.party.sessions[seat - 1] ? seat : 1,
    isLive: true,
  });
  rememberSoon();
}

/** Goes back to just after this many commands. What followed stays as a branch. */
export function rewind(step: number): void {
  const { branches, isShown } = usePlay.getState();
  replay({ branches: { ...branches, current: pathTo(branches)[step - 1] ?? 0 }, isShown: isShown && step > 0 });
}

export function goToBranch(leaf: number): void {
  replay({ branches: { ...usePlay.getState().branches, current: leaf } });
}

export function dropBranch(leaf: number): void {
  const { branches } = usePlay.getState();
  const others = linesOf(branches)
    .map((line) => line.leaf)
    .filter((other) => other !== leaf);
  replay({
    branches: prune(pathTo(branches, leaf).includes(branches.current) ? { ...branches, current: 0 } : branches, others),
  });
}

/** Plays commands from the start, as a branch of their own. */
export function playThrough(inputs: readonly string[], seed: number = usePlay.getState().seed): void {
  showPlay();
  replay({ branches: grow(usePlay.getState().branches, inputs, 0), seed, seat: 1, isShown: true });
}

const GHOST_STEP_MS = 600;

/** Plays commands one by one from the start, until the designer does anything else in the pane. */
export function haunt(inputs: readonly string[], seed: number): void {
  playThrough([], seed);
  const step = (at: number): void => {
    const { turns } = usePlay.getState();
    setTimeout(() => {
      if (usePlay.getState().turns !== turns) return;
      send(inputs[at]!);
      if (at + 1 < inputs.length) step(at + 1);
    }, GHOST_STEP_MS);
  };
  if (inputs.length > 0) step(0);
}

export function setSeed(seed: number): void {
  replay({ seed });
}

export function addSeat(): void {
  const sessions = usePlay.getState().run?.party.sessions ?? [];
  const seat = sessions.findIndex((session) => !session) + 1 || sessions.length + 1;
  send(`@${seat} /join`);
  if (usePlay.getState().run?.party.sessions[seat - 1]) usePlay.setState({ seat });
}

prepareWith(function* (story) {
  yield;
  if (isSound(story)) gameOf(story);
});
useDocument.subscribe(({ sound, id }, previous) => {
  if (id !== previous.id) {
    const place = lastPlace.get();
    const isSame = place.project === id;
    replay({
      story: sound,
      branches: grow(NO_BRANCHES, isSame ? place.inputs : []),
      seed: isSame ? place.seed : 1,
      seat: 1,
      isShown: false,
    });
  } else if (sound && sound !== previous.sound) replay({ ...carried(), story: sound }, usePlay.getState().turns);
});
