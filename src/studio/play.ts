import { createStore, type StoreApi } from 'zustand';
import {
  grow,
  growSteps,
  inputsOf,
  linesOf,
  markShown,
  NO_BRANCHES,
  pathTo,
  prune,
  twigsTo,
  withLines,
} from '../../engine/playtest/branches';
import { lineFrom, readLine } from '../../engine/playtest/seats';
import type { Files } from '../storage/files';
import { kindOf } from '../storage/paths';
import type { SavedPlay } from '../storage/play-tree';
import { createJob } from './jobs';
import type { Notices } from './notices';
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
  /** Forgets a line, and offers to bring it back. What has been played on the way to the present place stays. */
  dropBranch(leaf: number): void;
  /** Plays commands from the start, as a branch of their own. */
  playThrough(inputs: readonly string[], seed: number): void;
  /** Plays commands one by one, after the first `skipped`, until the designer plays or edits. */
  playGhost(inputs: readonly string[], seed: number, skipped?: number): void;
  setSeed(seed: number): void;
  setSeat(seat: number): void;
  addSeat(): void;
  leaveSeat(seat: number): void;
}

interface Parts {
  readonly story: Story;
  readonly workspace: Workspace;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

const GHOST_STEP_MS = 600;
const START: SavedPlay = { branches: NO_BRANCHES, seed: 1, seat: 1 };

export const holdsTranslation = (files: Files): boolean =>
  [...files.keys()].some((path) => kindOf(path) === 'translation');

export function createPlay({ story, workspace, notices, signal }: Parts, saved: SavedPlay = START): Play {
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
    const steps = inputs.map((input) => ({ input, isShown: true }));
    jump({ branches: growSteps(now().branches, steps, 0), seed, seat: 1 });
  }

  function typeSlowly([input, ...rest]: readonly string[]): void {
    if (input === undefined) return;
    ghost.after(GHOST_STEP_MS, () => {
      const branches = growSteps(now().branches, [{ input, isShown: true }]);
      // The ghost's ending must not count, even along commands that the designer once typed.
      advance({ branches: rest.length > 0 ? branches : markShown(branches) });
      typeSlowly(rest);
    });
  }

  function history(): string[] {
    const { branches, seat } = now();
    const typed = inputsOf(branches)
      .map(readLine)
      .flatMap((line) => (line.seat === seat && line.input) || []);
    // The host cannot leave. In any other seat, what came before was another player's.
    return seat === 1 ? typed : typed.slice(typed.lastIndexOf('/leave') + 1);
  }

  // The line being played is the same before and after, so the service need not be told.
  function dropBranch(leaf: number): void {
    const { branches } = now();
    if (leaf === branches.current)
      return notices.toast('This is the branch being played. Rewind, or go to another, before you forget it.');
    const line = twigsTo(branches, leaf);
    const others = linesOf(branches).flatMap((other) => (other.leaf === leaf ? [] : other.leaf));
    const bringBack = (): void => store.setState({ branches: withLines(now().branches, [line]) });
    store.setState({ branches: prune(branches, others) });
    notices.toast(`The branch that ends with “${line.at(-1)?.input}” was forgotten.`, {
      actions: [{ label: 'Undo', run: bringBack }],
    });
  }

  return {
    ...store,
    ...controls,
    playThrough,
    send: (input) => input.trim() !== '' && type(input.trim()),
    history,
    rewind(step) {
      const { branches } = now();
      jump({ branches: { ...branches, current: pathTo(branches)[step - 1] ?? 0 } });
    },
    goToBranch: (leaf) => jump({ branches: { ...now().branches, current: leaf } }),
    dropBranch,
    playGhost(inputs, seed, skipped = 0) {
      playThrough(inputs.slice(0, skipped), seed);
      typeSlowly(inputs.slice(skipped));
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
