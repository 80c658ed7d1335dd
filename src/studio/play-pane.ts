import type { StoreApi } from 'zustand';
import { inputsOf, pathTo } from '../../engine/playtest/branches';
import type { Pane, Progress } from '../../engine/playtest/pane';
import type { PlayLanguage, PlayPlace } from '../../engine/playtest/replayer';
import type { MediaEvent } from '../../engine/runtime/events';
import { messageOf } from '../storage/format';
import type { SavedPlay } from '../storage/play-tree';
import type { Story } from './story/story';

/** The tree and the place change at once. The rest follows when the service has played that far. */
export interface PlayState extends SavedPlay {
  /** There is none at first, or until the story has been valid. */
  readonly pane: Pane | undefined;
  /** The translation that is being played. */
  readonly language?: PlayLanguage | undefined;
  readonly isReplaying: boolean;
  /** The pane's last turn was just typed, and not replayed. */
  readonly isLive: boolean;
  /** A new list each time that typed turns arrive, of their cues. There is none after a rewind or an edit. */
  readonly cues: readonly MediaEvent[] | undefined;
  /** Why a story with no errors could not be played all the same. */
  readonly problem: string | undefined;
}

/** Keeps the service at the store's place, and the store's pane up to date with the service. */
export interface PaneFollower {
  /** Goes on by commands that were typed. */
  advance(changes: Partial<SavedPlay>): void;
  /** Goes anywhere, in silence. */
  jump(changes: Partial<SavedPlay>): void;
  setLanguage(language: PlayLanguage | undefined): void;
  /** Ends a long replay where it has got to. The rest stays as a branch. */
  stopReplay(): void;
  showEarlierTurns(): void;
  /** Takes in the turns back to the first that an edit changed. */
  showFirstChange(): void;
}

/** How many turns are shown until earlier ones are asked for. */
const PAGE = 25;
export const SILENT = { isLive: false, cues: undefined };

function placeOf({ branches, seed, seat }: SavedPlay): PlayPlace {
  return { inputs: inputsOf(branches), seed, seat };
}

/** A turn that is the same object as before is not drawn again. */
function sharingTurns(pane: Pane, last: Pane | undefined): Pane {
  const known = new Map(last?.turns.map((turn) => [turn.index, turn]));
  return { ...pane, turns: pane.turns.map((turn) => known.get(turn.index) ?? turn) };
}

function cuesAfter({ turns }: Pane, heard: number): MediaEvent[] {
  return turns.flatMap(({ step, passages }) => (step > heard ? passages.filter((it) => it.kind === 'media') : []));
}

export function followPlay(story: Story, store: StoreApi<PlayState>): PaneFollower {
  let place = placeOf(store.getState());
  let turns = PAGE;
  /** The steps up to this one have had their sounds, or were replayed and get none. */
  let heard = place.inputs.length;
  let pauses = 0;
  let [hasJumped, isStopping] = [false, false];

  story.setPlay(place, store.getState().language);
  const watch = story.watch(
    'playPane',
    { steps: heard, turns },
    {
      onAnswer,
      onError: (error) => store.setState({ ...SILENT, pane: undefined, isReplaying: false, problem: messageOf(error) }),
    },
  );

  /** New arguments drop the answer on its way, so every answer that arrives is for the place as it is. */
  function askFor(count: number): void {
    turns = count;
    watch.setArgs({ steps: place.inputs.length, turns });
  }

  function advance(changes: Partial<SavedPlay>): void {
    place = placeOf({ ...store.getState(), ...changes });
    isStopping = false;
    story.setPlay(place, store.getState().language);
    askFor(turns);
    store.setState(changes);
  }

  function jump(changes: Partial<SavedPlay>): void {
    store.setState(SILENT);
    [heard, turns, hasJumped] = [pathTo(changes.branches ?? store.getState().branches).length, PAGE, true];
    advance(changes);
  }

  function show(pane: Pane, played: number): void {
    const last = store.getState().pane;
    const isEdited = last !== undefined && last.revision !== pane.revision;
    const typed = played > heard && { isLive: true, cues: cuesAfter(pane, heard) };
    const shown = isEdited || hasJumped ? pane : sharingTurns(pane, last);
    [heard, hasJumped] = [played, false];
    if (isEdited) store.setState(SILENT);
    store.setState({ ...typed, pane: shown, isReplaying: false, problem: undefined });
    if (pane.seat !== place.seat) advance({ seat: pane.seat });
    else if (isEdited && turns > PAGE) askFor(PAGE);
  }

  function onAnswer(progress: Progress | undefined): void {
    if (!progress) return store.setState({ ...SILENT, pane: undefined, isReplaying: false });
    const { branches, isReplaying } = store.getState();
    if (progress.pane) {
      // Other queries may have seen the replay when it was part done.
      if (progress.pauses !== pauses) story.setPlay(place, store.getState().language);
      pauses = progress.pauses;
      show(progress.pane, progress.played);
    } else if (isStopping) {
      jump({ branches: { ...branches, current: pathTo(branches)[progress.played - 1] ?? 0 } });
    } else {
      watch.refresh();
      if (!isReplaying) store.setState({ isReplaying: true });
    }
  }

  return {
    advance,
    jump,
    setLanguage(language) {
      if (language === store.getState().language) return;
      store.setState({ language });
      jump({});
    },
    // The service is already past its last answer, and could go back only by starting again.
    stopReplay: () => (isStopping = store.getState().isReplaying),
    showEarlierTurns: () => askFor(turns + 4 * PAGE),
    showFirstChange: () => askFor(store.getState().pane?.earlierChange?.count ?? turns),
  };
}
