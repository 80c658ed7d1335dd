import type { Connection } from '../connection';
import type { ProjectDocument } from '../document/document';
import type { Drafts } from '../drafts';
import type { Edits } from '../edits';
import type { Notices } from '../notices';
import type { Story } from '../story/story';
import type { UndoHistory } from '../undo';
import type { Workspace } from '../workspace';

/** What syncing needs of a project. */
export interface TeamParts {
  readonly id: string;
  readonly signal: AbortSignal;
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly notices: Notices;
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly drafts: Drafts;
  readonly edits: Edits;
  readonly history: UndoHistory;
}
