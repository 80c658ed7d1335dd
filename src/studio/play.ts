import { createStore, type StoreApi } from 'zustand';
import { type Branches, grow, inputsOf, linesOf, NO_BRANCHES, pathTo, prune } from '../../engine/playtest/branches';
import { lineFrom, readLine } from '../../engine/playtest/seats';
import type { SavedPlay } from '../storage/play-tree';
import { createJob } from './jobs';
import { followPlay, type PaneFollower, type PlayState, SILENT } from './play-pane';
import type { Story } from './story/story';
import type { Workspace } from './workspace';

/** Everything that was typed at the story, and where the designer stands in it. The story service does the playing. */
export interface Play extends StoreApi<PlayState>, Omit<PaneFollower, 'advance' | 'jump'> {
  send(input: string): void;
  /** What the designer's seat has typed on the way here. */
  history(): string[];
  /** Goes back to just after this many commands. What followed stays as a branch. */
  rewind(step: number): void;
  goToBranch(leaf: number): void;
  dropBranch(leaf: number): void;
  /** Plays commands from the start, as a branch of their own. */
  playThrough(inputs: readonly string[], seed: number): void;
  /** Plays commands one by one from the start, until the designer plays or edits. */
  playGhost(inputs: readonly string[], seed: number): void;
  setSeed(seed: number): void;
  setSeat(seat: number): void;
  addSeat(): void;
  leaveSeat(seat: number): void;
}

interface Parts {
  readonly story: Story;
  readonly workspace: Workspace;
  readonly signal: AbortSignal;
}

const GHOST_STEP_MS = 600;
const START: SavedPlay = { branches: NO_BRANCHES, seed: 1, seat: 1, isShown: false };

function withoutLine(branches: Branches, leaf: number): Branches {
  const others = linesOf(branches).flatMap((line) => (line.leaf === leaf ? [] : [line.leaf]));
  return prune(pathTo(branches, leaf).includes(branches.current) ? { ...branches, current: 0 } : branches, others);
}

export function createPlay({ story, workspace, signal }: Parts, saved: SavedPlay = START): Play {
  const store = createStore<PlayState>(() => ({
    ...saved,
    ...SILENT,
    pane: undefined,
    isReplaying: false,
    problem: undefined,
  }));
  const now = store.getState;
  const { advance, jump: moveTo, ...controls } = followPlay(story, store);
  const ghost = createJob(signal);
  /** With those that have been asked for and are not in the pane yet. */
  let seats: readonly number[] = [1];

  store.subscribe(({ pane }, previous) => {
    if (pane && pane !== previous.pane) seats = pane.seats;
    if (pane?.revision !== previous.pane?.revision) ghost.cancel();
  });

  function jump(changes: Partial<SavedPlay>): void {
    ghost.cancel();
    moveTo(changes);
  }

  function type(input: string, seat = now().seat): void {
    ghost.cancel();
    advance({ branches: grow(now().branches, [lineFrom(now().seat, input)]), seat });
  }

  function playThrough(inputs: readonly string[], seed: number): void {
    workspace.showPlay();
    jump({ branches: grow(now().branches, inputs, 0), seed, seat: 1, isShown: true });
  }

  function typeSlowly([input, ...rest]: readonly string[]): void {
    if (input === undefined) return;
    ghost.after(GHOST_STEP_MS, () => {
      type(input);
      typeSlowly(rest);
    });
  }

  return {
    ...store,
    ...controls,
    playThrough,
    send: (input) => input.trim() !== '' && type(input.trim()),
    history: () =>
      inputsOf(now().branches)
        .map(readLine)
        .flatMap(({ seat, input }) => (seat === now().seat && input) || []),
    rewind(step) {
      const { branches, isShown } = now();
      jump({ branches: { ...branches, current: pathTo(branches)[step - 1] ?? 0 }, isShown: isShown && step > 0 });
    },
    goToBranch: (leaf) => jump({ branches: { ...now().branches, current: leaf } }),
    dropBranch: (leaf) => jump({ branches: withoutLine(now().branches, leaf) }),
    playGhost(inputs, seed) {
      playThrough([], seed);
      typeSlowly(inputs);
    },
    setSeed: (seed) => jump({ seed }),
    setSeat: (seat) => advance({ seat }),
    addSeat() {
      let seat = 1;
      while (seats.includes(seat)) seat++;
      seats = [...seats, seat];
      type(lineFrom(seat, '/join'), seat);
    },
    leaveSeat: (seat) => type(lineFrom(seat, '/leave'), 1),
  };
}
