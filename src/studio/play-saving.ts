import { type Branches, linesOf, type Step, twigsTo, withLines } from '../../engine/playtest/branches';
import type { LocalRecord } from '../storage/local';
import type { SavedPlay } from '../storage/play-tree';
import type { Drafts } from './drafts';
import { createJob } from './jobs';
import type { Notices } from './notices';
import type { Play } from './play';

/** A long game is slow to store, so that waits until the turn has been drawn. */
const DELAY_MS = 200;
const UNSTORED =
  'The browser did not store your latest play, so it will not outlast a reload. Forgetting some branches makes room.';

interface Parts {
  readonly drafts: Drafts;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

/** `mine`, with the lines that another tab has played since storage held `known`. */
function withOtherTabs(mine: Branches, known: Branches | undefined, stored: Branches | undefined): Branches {
  if (!stored || JSON.stringify(stored.twigs) === JSON.stringify(known?.twigs)) return mine;
  const isNew = (line: readonly Step[]): boolean =>
    !known || withLines(known, [line]).twigs.length > known.twigs.length;
  const lines = linesOf(stored).map(({ leaf }) => twigsTo(stored, leaf));
  return withLines(mine, lines.filter(isNew));
}

const isSamePlace = (a: SavedPlay, b: SavedPlay): boolean =>
  a.branches.twigs === b.branches.twigs &&
  a.branches.current === b.branches.current &&
  a.seed === b.seed &&
  a.seat === b.seat;

/** Stores a project's whole tree of play, and its place in it, whenever they change. */
export function keepPlaySaved(play: Play, record: LocalRecord<SavedPlay>, { drafts, notices, signal }: Parts): void {
  const job = createJob(signal);
  let saved: SavedPlay = play.getState();
  let known = record.read()?.branches;

  function save(): void {
    job.cancel();
    const place = play.getState();
    if (isSamePlace(place, saved)) return;
    const branches = withOtherTabs(place.branches, known, record.read()?.branches);
    saved = { ...place, branches };
    if (record.write(saved)) {
      known = branches;
      notices.dismiss('play');
    } else notices.show({ id: 'play', tone: 'warning', message: UNSTORED });
    // The line being played is the same, so the service need not be told.
    if (branches !== place.branches) play.setState({ branches });
  }

  play.subscribe(() => job.isPending() || job.after(DELAY_MS, save));
  drafts.hold(save);
  signal.addEventListener('abort', save);
}
