import { createStore, type StoreApi } from 'zustand';
import { type Branches, grow, inputsOf, linesOf, NO_BRANCHES, pathTo, prune } from '../../engine/playtest/branches';
import { firstDifference, Run, type Turn } from '../../engine/playtest/run';
import type { Game } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import type { World } from '../../engine/runtime/state/world';
import { messageOf } from '../storage/format';
import type { SavedPlay } from '../storage/play-tree';
import { createJob } from './jobs';
import type { Story, ValidCompilation } from './story';
import type { Workspace } from './workspace';

export interface PlayState {
  /** The story being played: the last that had no error. Events' sites belong to it. */
  readonly story: ValidCompilation | undefined;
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
  /** Why a story with no errors could not be played all the same. */
  readonly problem: string | undefined;
}

export type ActivePlay = PlayState & { readonly story: ValidCompilation; readonly run: Run };

export interface Play extends StoreApi<PlayState> {
  send(input: string): void;
  /** Goes back to just after this many commands. What followed stays as a branch. */
  rewind(step: number): void;
  goToBranch(leaf: number): void;
  dropBranch(leaf: number): void;
  /** Plays commands from the start, as a branch of their own. */
  playThrough(inputs: readonly string[], seed: number): void;
  /** Plays commands one by one from the start, until the designer does anything else in the pane. */
  playGhost(inputs: readonly string[], seed: number): void;
  /** Shows as much as a long replay has reached. */
  stopReplay(): void;
  setSeed(seed: number): void;
  addSeat(): void;
  /** Where play stands, or will once a replay that is still going has finished. */
  place(): SavedPlay;
}

interface Parts {
  readonly story: Story;
  readonly workspace: Workspace;
  readonly signal: AbortSignal;
}

export const CAPABILITIES: readonly string[] = ['sound', 'music', 'images', 'sidebar', 'author-channels'];
const MOST_LINES = 50;
const GHOST_STEP_MS = 600;
const UNPLAYED = { run: undefined, turns: [], differsAt: undefined, isReplaying: false, isLive: false };
const START: SavedPlay = { branches: NO_BRANCHES, seed: 1, seat: 1, isShown: false };

export function worldOf({ run, seat }: Pick<PlayState, 'run' | 'seat'>): World | undefined {
  return (run?.party.sessions[seat - 1] ?? run?.party.host)?.world;
}

const seatIn = (run: Run, seat: number): number => (run.party.sessions[seat - 1] ? seat : 1);

function withCommand(branches: Branches, line: string): Branches {
  const grown = grow(branches, [line]);
  const leaves = branches.current < branches.twigs.length - 1 ? linesOf(grown).map(({ leaf }) => leaf) : [];
  return leaves.length > MOST_LINES ? prune(grown, leaves.slice(-MOST_LINES)) : grown;
}

function withoutLine(branches: Branches, leaf: number): Branches {
  const others = linesOf(branches).flatMap((line) => (line.leaf === leaf ? [] : [line.leaf]));
  return prune(pathTo(branches, leaf).includes(branches.current) ? { ...branches, current: 0 } : branches, others);
}

/** The store, and the replaying that takes it to any place in the tree. */
interface Replayer extends Pick<Play, 'place' | 'stopReplay'> {
  readonly store: StoreApi<PlayState>;
  replay(changes: Partial<SavedPlay>): void;
}

function createReplayer({ story: source, signal }: Parts, saved: SavedPlay): Replayer {
  const store = createStore<PlayState>(() => ({ ...UNPLAYED, ...saved, story: undefined, problem: undefined }));
  const job = createJob(signal);
  let loaded: { readonly story: ValidCompilation; readonly game: Game } | undefined;
  let pending: { readonly place: SavedPlay; readonly show: () => void } | undefined;

  function place(): SavedPlay {
    const { branches, seed, seat, isShown } = pending?.place ?? store.getState();
    return { branches, seed, seat, isShown };
  }

  /** `before` are the turns to compare with, after an edit. */
  function replay(changes: Partial<SavedPlay>, before?: readonly Turn[]): void {
    const next = { ...place(), ...changes };
    const story = source.getState().lastValid;
    const giveUp = (problem?: string): void => {
      pending = undefined;
      store.setState({ ...UNPLAYED, ...next, story, problem });
    };
    if (!story) return giveUp();
    let done = 0;
    const show = (run: Run): void => {
      pending = undefined;
      store.setState({
        ...UNPLAYED,
        ...next,
        story,
        run,
        turns: [...run.turns],
        branches: { ...next.branches, current: pathTo(next.branches)[done - 1] ?? 0 },
        seat: seatIn(run, next.seat),
        differsAt: before && firstDifference(before, run.turns),
        problem: undefined,
      });
    };
    function* work(played: ValidCompilation): Generator<void, Run> {
      if (loaded?.story !== played)
        loaded = { story: played, game: loadGame(played.program, { capabilities: CAPABILITIES }) };
      const run = new Run(loaded.game, next.seed);
      pending = { place: next, show: () => show(run) };
      for (const input of inputsOf(next.branches)) {
        yield;
        run.send(input);
        done++;
      }
      return run;
    }
    job.inSlices(work(story), show, {
      onPause: () => void (store.getState().isReplaying || store.setState({ isReplaying: true })),
      onError: (error) => giveUp(messageOf(error)),
    });
  }

  function stopReplay(): void {
    job.cancel();
    pending?.show();
  }

  source.subscribe(({ lastValid }, previous) => lastValid !== previous.lastValid && replay({}, store.getState().turns));
  replay({});
  return { store, place, replay, stopReplay };
}

export function createPlay(parts: Parts, saved: SavedPlay = START): Play {
  const { store, place, replay, stopReplay } = createReplayer(parts, saved);
  const ghost = createJob(parts.signal);

  function send(input: string): void {
    stopReplay();
    const { run, branches, seat } = store.getState();
    if (!run || input.trim() === '') return;
    const line = seat > 1 && !input.startsWith('@') ? `@${seat} ${input.trim()}` : input.trim();
    run.send(line);
    store.setState({
      turns: [...run.turns],
      branches: withCommand(branches, line),
      seat: seatIn(run, seat),
      isLive: true,
    });
  }

  function playThrough(inputs: readonly string[], seed: number): void {
    parts.workspace.showPlay();
    replay({ branches: grow(place().branches, inputs, 0), seed, seat: 1, isShown: true });
  }

  function sendSlowly([input, ...rest]: readonly string[]): void {
    if (input === undefined) return;
    const { turns } = store.getState();
    ghost.after(GHOST_STEP_MS, () => {
      if (store.getState().turns !== turns) return;
      send(input);
      sendSlowly(rest);
    });
  }

  return {
    ...store,
    place,
    send,
    stopReplay,
    playThrough,
    rewind(step) {
      const { branches, isShown } = store.getState();
      replay({ branches: { ...branches, current: pathTo(branches)[step - 1] ?? 0 }, isShown: isShown && step > 0 });
    },
    goToBranch: (leaf) => replay({ branches: { ...store.getState().branches, current: leaf } }),
    dropBranch: (leaf) => replay({ branches: withoutLine(store.getState().branches, leaf) }),
    playGhost(inputs, seed) {
      playThrough([], seed);
      stopReplay();
      sendSlowly(inputs);
    },
    setSeed: (seed) => replay({ seed }),
    addSeat() {
      const sessions = store.getState().run?.party.sessions ?? [];
      const seat = sessions.findIndex((session) => !session) + 1 || sessions.length + 1;
      send(`@${seat} /join`);
      if (store.getState().run?.party.sessions[seat - 1]) store.setState({ seat });
    },
  };
}
