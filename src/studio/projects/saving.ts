import * as Y from 'yjs';
import { createStore, type StoreApi } from 'zustand';
import type { Compilation } from '../../../engine/compiler/compilation';
import { type Contents, digestOf, manifestOf } from '../../storage/files';
import { explain } from '../../storage/format';
import { loadForEditing, markProject, saveProject, type StoredProject } from '../../storage/projects';
import { newId, type Summary } from '../../storage/records';
import { rescueRecord } from '../../storage/rescue';
import { addVersion } from '../../storage/versions';
import type { Connection } from '../connection';
import type { ProjectDocument } from '../document/document';
import { blobsOf, documentFor, encodeState, snapshotOf } from '../document/loading';
import type { Drafts } from '../drafts';
import { createJob } from '../jobs';
import type { NoticeAction, Notices } from '../notices';
import type { Story } from '../story';

/** What storage holds of the project. */
export interface Saved {
  readonly revision: string;
  readonly name: string | undefined;
  readonly contents: Contents;
  readonly snapshot: Y.Snapshot;
}

export interface SaveState {
  /** `saved` only once the write has committed. `unstored` where the browser keeps nothing. */
  readonly status: 'saved' | 'saving' | 'failed' | 'unstored';
  /** Counts finished saves. */
  readonly saves: number;
  /** What the project list calls it, where the designer has chosen a name other than the story's title. */
  readonly name: string | undefined;
  readonly saved: Saved | undefined;
  /** The digest of the files as they last left the browser whole, or came from outside it. */
  readonly outsideCopy: string | undefined;
}

export interface Saving extends StoreApi<SaveState> {
  /** Resolves to whether everything is stored. */
  saveNow(): Promise<boolean>;
  hasUnsavedWork(): boolean;
  rename(name: string | undefined): void;
  /** Whether the project, just as it is now, is known to exist outside the browser. */
  isCopiedOut(): boolean;
  /** Records that all these files of the project exist outside the browser. */
  noteOutsideCopy(contents: Contents): Promise<void>;
}

interface Parts {
  readonly id: string;
  readonly name: string | undefined;
  readonly stored: StoredProject | undefined;
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly drafts: Drafts;
  readonly notices: Notices;
  readonly connection: Connection;
  readonly signal: AbortSignal;
  readonly download: NoticeAction;
  /** Storage holds a document that this one cannot merge with, and nothing here is unsaved. */
  readonly reopen: () => void;
}

const SAVE_DELAY_MS = 250;
const RETRY_MS = 5000;

const digestOfContents = ({ files }: Contents): string => digestOf(manifestOf(files));

export function summaryOf({ model }: Compilation): Summary {
  const { about, entities } = model.draft;
  return {
    title: about.title,
    storyId: about.id,
    description: about.description?.text,
    rooms: entities.filter(({ kind }) => kind === 'room').length,
  };
}

/** Whether what is saved is known to exist outside the browser too. */
export function hasOutsideCopy({ saved, outsideCopy }: SaveState): boolean {
  return saved !== undefined && outsideCopy === digestOfContents(saved.contents);
}

function savedFrom({ revision, name, main, files }: StoredProject, snapshot: Y.Snapshot): Saved {
  return { revision, name, contents: { main, files }, snapshot };
}

function hasUnsavedWork({ document }: Parts, { saved, name }: SaveState): boolean {
  return !saved || name !== saved.name || !Y.equalSnapshots(saved.snapshot, Y.snapshot(document.doc));
}

/** Takes in whatever another tab has stored since this one last looked. */
async function mergeStored(parts: Parts, store: StoreApi<SaveState>): Promise<void> {
  const { id, document, connection } = parts;
  const stored = await loadForEditing(await connection.projects(), id, document.blobs);
  if (!stored || stored.revision === store.getState().saved?.revision) return;
  const theirs = documentFor(stored);
  const saved = savedFrom(stored, snapshotOf(theirs));
  if (theirs.seed === document.seed) {
    for (const [print, bytes] of blobsOf(stored)) document.blobs.set(print, bytes);
    Y.applyUpdate(document.doc, theirs.state);
  } else {
    // A release that knows of no documents has saved, so there is no telling which edits are whose.
    parts.drafts.flush();
    if (!hasUnsavedWork(parts, store.getState())) return parts.reopen();
    await addVersion(await connection.projects(), id, stored, { kind: 'named', label: 'Changes from another tab' });
    const message = 'Another tab changed this project in a way that cannot be merged. Its version is kept in History.';
    parts.notices.show({ id: 'tabs', tone: 'warning', message });
  }
  store.setState((state) => ({
    saved,
    name: state.name === state.saved?.name ? stored.name : state.name,
    outsideCopy: state.outsideCopy === digestOfContents(document.contents()) ? state.outsideCopy : stored.outsideCopy,
  }));
}

/** Says whether it was stored. It is not if another tab has saved meanwhile. */
async function write({ id, document, story, connection }: Parts, store: StoreApi<SaveState>): Promise<boolean> {
  const storage = await connection.projects();
  const { name, outsideCopy, saved } = store.getState();
  const record = { seed: document.seed, state: encodeState(document.doc) };
  const snapshot = Y.snapshot(document.doc);
  const [contents, summary, revision] = [document.contents(), summaryOf(story.current()), newId()];
  const next = { ...contents, id, name, summary, revision, outsideCopy, document: record };
  if (!(await saveProject(storage, next, saved?.revision))) return false;
  store.setState({ saved: { revision, name, contents, snapshot } });
  if (saved) connection.askToPersist();
  connection.announceSave(id);
  return true;
}

export function createSaving(parts: Parts): Saving {
  const { id, name, stored, document, notices, connection, signal } = parts;
  const settled = (): SaveState['status'] => (connection.getState().isStored ? 'saved' : 'unstored');
  const store = createStore<SaveState>(() => ({
    status: settled(),
    saves: 0,
    name,
    saved: stored && savedFrom(stored, Y.snapshot(document.doc)),
    outsideCopy: stored?.outsideCopy,
  }));
  const timer = createJob(signal);
  const isUnsaved = (): boolean => hasUnsavedWork(parts, store.getState());
  let queue: Promise<unknown> = Promise.resolve();

  async function save(): Promise<boolean> {
    timer.cancel();
    try {
      if (isUnsaved()) {
        while (isUnsaved() && !(await write(parts, store))) await mergeStored(parts, store);
        if (!isUnsaved()) rescueRecord(connection.local, id).write(undefined);
      }
      notices.dismiss('save');
      const status = timer.isPending() && settled() === 'saved' ? 'saving' : settled();
      store.setState(({ saves }) => ({ status, saves: saves + 1 }));
      return true;
    } catch (error) {
      store.setState({ status: 'failed' });
      const message = `Your latest changes are not saved. ${explain(error)} The last saved copy is whole.`;
      notices.show({ id: 'save', tone: 'danger', fixed: true, message, actions: [parts.download] });
      if (!timer.isPending()) timer.after(RETRY_MS, saveNow);
      return false;
    }
  }

  function saveNow(): Promise<boolean> {
    const saving = queue.then(save);
    queue = saving;
    return saving;
  }

  function schedule(): void {
    if (store.getState().status === 'saved') store.setState({ status: 'saving' });
    if (!timer.isPending()) timer.after(SAVE_DELAY_MS, saveNow);
  }

  function onSaveElsewhere(): void {
    // If storage cannot be read now, the next save meets the same fault and tells of it.
    queue = queue.then(() => mergeStored(parts, store)).catch(() => undefined);
    void saveNow();
  }

  document.doc.on('update', schedule);
  connection.onSaveElsewhere(id, onSaveElsewhere, signal);
  if (!stored) schedule();

  return {
    ...store,
    saveNow,
    hasUnsavedWork: isUnsaved,
    rename(next) {
      store.setState({ name: next });
      schedule();
    },
    isCopiedOut: () => store.getState().outsideCopy === digestOfContents(document.contents()),
    async noteOutsideCopy(contents) {
      const outsideCopy = digestOfContents(contents);
      store.setState({ outsideCopy });
      // If storage refuses, the next save that works carries the mark.
      await markProject(await connection.projects(), id, { outsideCopy, outsideCopyTime: Date.now() }).catch(
        () => undefined,
      );
    },
  };
}
