import type { StoreApi } from 'zustand';
import type { Bests } from '../../engine/rewards/bests';
import { unpack } from '../storage/bundle';
import type { Contents } from '../storage/files';
import { playRecord } from '../storage/play-tree';
import type { StoredProject } from '../storage/projects';
import type { DocumentRecord } from '../storage/records';
import { type Audit, createAudit } from './audit';
import type { Connection } from './connection';
import { type Dialogs, dialogsUntil } from './dialogs';
import { createDocument, type ProjectDocument } from './document/document';
import { documentFor } from './document/loading';
import { connectTabs } from './document/tabs';
import { createDrafts, type Drafts } from './drafts';
import { createEdits, type Edits } from './edits';
import { createMedia, type Media } from './media';
import { createNotices, type Notices } from './notices';
import { createPlay, type Play } from './play';
import { keepPlaySaved } from './play-saving';
import { createProblems, type Problems } from './problems';
import { type Closing, createClosing } from './projects/closing';
import { downloadAction } from './projects/downloads';
import { createFolderState, type FolderState } from './projects/folder-state';
import { createSaving, type Saving } from './projects/saving';
import { createQueue } from './queue';
import { followRenames } from './renames';
import { bestsFor } from './rewards';
import { createSelection, type SelectionStore } from './selection';
import type { StartService } from './service';
import { createRevisions, type Revisions } from './story/revisions';
import { openStory, type Story } from './story/story';
import type { Membership } from './team/membership';
import { createTeam, type Team } from './team/team';
import { createTests, type Tests } from './tests';
import { createUndoHistory, type UndoHistory } from './undo';
import type { Workspace } from './workspace';

/** What a studio lends to each of its projects. */
export interface Host {
  readonly service: StartService;
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly dialogs: Dialogs;
  /** For what must still be read once the project has closed. */
  readonly studioNotices: Notices;
  /** What was last copied from a canvas, for as long as the system's clipboard may not have it. */
  readonly clipboard: { text: Promise<string> | undefined; isShared: boolean };
}

/** An open project. Nothing in it knows of any other, and all of it ends when `signal` aborts. */
export interface Project extends Host {
  readonly id: string;
  readonly signal: AbortSignal;
  readonly notices: Notices;
  readonly drafts: Drafts;
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly selection: SelectionStore;
  readonly history: UndoHistory;
  readonly edits: Edits;
  readonly story: Story;
  readonly problems: Problems;
  readonly media: Media;
  readonly play: Play;
  readonly tests: Tests;
  readonly audit: Audit;
  readonly bests: Bests;
  readonly saving: Saving;
  readonly closing: Closing;
  readonly folder: StoreApi<FolderState>;
  readonly team: Team;
  close(): void;
}

export interface Opening {
  readonly id: string;
  /** With the document that they were read from, where that is a team's. */
  readonly contents: Contents & { readonly document?: DocumentRecord };
  readonly name: string | undefined;
  /** For a copy of a team's project, so that its link's limits hold from the start. */
  readonly membership?: Membership;
  /** What storage holds of it, if anything. */
  readonly stored?: StoredProject;
  /** Asks for the project to be opened afresh from storage. */
  readonly reopen?: () => void;
}

async function assemble(
  host: Host,
  { id, contents, name, stored, reopen, membership }: Opening,
  life: AbortController,
): Promise<Project> {
  const { service, connection, workspace, clipboard, studioNotices } = host;
  const { signal } = life;
  const [notices, queue] = [createNotices(), createQueue()];
  const drafts = createDrafts(queue);
  const { warnings } = unpack(contents);
  if (warnings.length > 0) notices.show({ id: 'files', tone: 'warning', message: warnings.join(' ') });

  const document = createDocument(documentFor(stored ?? contents), contents);
  const revisions = createRevisions(document);
  const media = createMedia(document, signal);
  const selection = createSelection(document, revisions);
  const isReadOnly = (): boolean => team.getState().membership?.role === 'comment';
  const history = createUndoHistory({ document, selection, drafts, queue, notices, isReadOnly });
  const edits = createEdits(document, history, isReadOnly);
  const story = await openStory({ service, document, revisions, queue, edits, selection, notices, signal });
  followRenames({ document, revisions, history, story, signal });
  const parts = { id, signal, connection, workspace, notices, drafts, document, revisions, history, edits, story };
  const team: Team = createTeam(parts);
  if (membership) team.belongTo(membership);

  const played = playRecord(connection.local, id);
  const play = createPlay(parts, played.read());
  const [problems, tests, audit] = [createProblems(parts), createTests({ ...parts, play }), createAudit(parts)];

  // Only a project that has come this far is ever stored, or heard of by another tab.
  const download = downloadAction(() => ({ ...parts, saving }));
  const saving: Saving = createSaving({ ...parts, studioNotices, name, stored, download, reopen });
  keepPlaySaved(play, played, parts);
  connectTabs(document, id, connection, signal);

  return {
    ...parts,
    service,
    clipboard,
    studioNotices,
    dialogs: dialogsUntil(signal, host.dialogs),
    selection,
    problems,
    media,
    play,
    tests,
    audit,
    bests: bestsFor(connection.local, id),
    saving,
    closing: createClosing({ ...parts, saving }),
    folder: createFolderState(),
    team,
    close: () => life.abort(),
  };
}

/** Gives a whole project or rejects, and touches no other either way. */
export async function createProject(host: Host, opening: Opening): Promise<Project> {
  const life = new AbortController();
  try {
    return await assemble(host, opening, life);
  } catch (error) {
    life.abort();
    throw error;
  }
}
