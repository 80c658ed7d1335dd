import './team.css';
import { keepTeamCodeOffline } from '../../src/studio/team/keep-offline';
import { Authors } from './Authors';
import { CanvasPresence } from './CanvasPresence';
import { CollisionNote } from './CollisionNote';
import { FollowBar, RowPresence } from './People';
import { SourcePresence } from './SourcePresence';
import { Status } from './Status';

export { openLink } from './links';
export { openServer } from './Server';
export { openShare } from './Share';

interface Parts {
  readonly status: typeof Status;
  readonly following: typeof FollowBar;
  readonly canvas: typeof CanvasPresence;
  readonly source: typeof SourcePresence;
  readonly row: typeof RowPresence;
  readonly authors: typeof Authors;
  readonly collision: typeof CollisionNote;
}

export const PARTS: Parts = {
  status: Status,
  following: FollowBar,
  canvas: CanvasPresence,
  source: SourcePresence,
  row: RowPresence,
  authors: Authors,
  collision: CollisionNote,
};

keepTeamCodeOffline();
