import * as Y from 'yjs';
import { createStore, type StoreApi } from 'zustand';
import { type Contents, digestOf, manifestOf } from '../../storage/files';
import { explain } from '../../storage/format';
import {
  loadForEditing,
  markProject,
  nameOf,
  saveProject,
  saveSummary,
  type StoredProject,
  storedRevision,
} from '../../storage/projects';
import { newId, type Summary } from '../../storage/records';
import { addVersion } from '../../storage/versions';
import type { Connection } from '../connection';
import type { ProjectDocument } from '../document/document';
import { blobsOf, documentFor, encodeState } from '../document/loading';
import type { Drafts } from '../drafts';
import { createJob } from '../jobs';
import type { NoticeAction, Notices } from '../notices';
import { createQueue } from '../queue';
import type { Story } from '../story/story';

/** What storage holds of the project. */
export interface Saved {
  readonly revision: string;
  readonly name: string | undefined;
  readonly summary: Summary;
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
  /** Resolves to whether the document is stored. Flush the drafts first, for what is still in a field. */
  saveNow(): Promise<boolean>;
  /** Takes in what other tabs have stored, and then saves. */
  catchUp(): Promise<boolean>;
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
  readonly studioNotices: Notices;
  readonly connection: Connection;
  readonly signal: AbortSignal;
  readonly download: NoticeAction;
  /** Storage holds a document that this one cannot merge with, and nothing here is unsaved. */
  readonly reopen: (() => void) | undefined;
}

const SAVE_DELAY_MS = 250;
const RETRY_MS = 5000;

const digestOfContents = ({ files }: Contents): string => digestOf(manifestOf(files));

/** Whether what is saved is known to exist outside the browser too. */
export function hasOutsideCopy({ saved, outsideCopy }: SaveState): boolean {
  return saved !== undefined && outsideCopy === digestOfContents(saved.contents);
}

function savedFrom({ revision, name, summary, main, files }: StoredProject, snapshot: Y.Snapshot): Saved {
  return { revision, name, summary, contents: { main, files }, snapshot };
}

function hasUnsavedWork({ document }: Parts, { saved, name }: SaveState): boolean {
  return !saved || name !== saved.name || !Y.equalSnapshots(saved.snapshot, Y.snapshot(document.doc));
}

/** Takes in whatever another tab has stored since this one last looked. */
async function mergeStored(parts: Parts, store: StoreApi<SaveState>): Promise<void> {
  const { id, document, connection } = parts;
  const storage = await connection.projects();
  if ((await storedRevision(storage, id)) === store.getState().saved?.revision) return;
  const stored = await loadForEditing(storage, id, document.blobs);
  if (!stored) return;
  const theirs = documentFor(stored);
  const saved = savedFrom(stored, theirs.snapshot);
  if (theirs.seed === document.seed) {
    for (const [print, bytes] of blobsOf(stored)) document.blobs.set(print, bytes);
    Y.applyUpdate(document.doc, theirs.state);
  } else {
    // A release that knows of no documents has saved, so there is no telling which edits are whose.
    await parts.drafts.flush();
    if (!hasUnsavedWork(parts, store.getState())) return parts.reopen?.();
    await addVersion(storage, id, stored, { kind: 'named', label: 'Changes from another tab' });
    const message = `Another tab changed “${nameOf(stored)}” in a way that cannot be merged. Its version is kept in History.`;
    parts.studioNotices.show({ id: 'tabs', tone: 'warning', message });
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
  const [bundle, snapshot] = [document.getState(), Y.snapshot(document.doc)];
  const record = { seed: document.seed, state: encodeState(document.doc) };
  // This wait also keeps a large story from being encoded and packed in one hold of the page.
  const latest = await storedRevision(storage, id);
  const { name, outsideCopy, saved } = store.getState();
  if (latest !== undefined && latest !== saved?.revision) return false;
  const [contents, summary, revision] = [document.contents(bundle), story.getState().listing, newId()];
  const next = { ...contents, id, name, summary, revision, outsideCopy, document: record };
  if (!(await saveProject(storage, next, saved?.revision))) return false;
  store.setState({ saved: { revision, name, summary, contents, snapshot } });
  if (saved) connection.askToPersist();
  connection.announceSave(id);
  return true;
}

function isSameSummary(a: Summary, b: Summary): boolean {
  return a.title === b.title && a.storyId === b.storyId && a.description === b.description && a.rooms === b.rooms;
}

/** The listing trails the text, so it may arrive after the save that it belongs to. */
async function writeListing({ id, story, connection }: Parts, store: StoreApi<SaveState>): Promise<void> {
  const [{ saved }, { listing }] = [store.getState(), story.getState()];
  if (!saved || isSameSummary(saved.summary, listing)) return;
  await saveSummary(await connection.projects(), id, saved.revision, listing);
  store.setState({ saved: { ...saved, summary: listing } });
}

export function createSaving(parts: Parts): Saving {
  const { id, name, stored, document, story, notices, connection, signal } = parts;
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
  const queue = createQueue();
  const saveNow = (): Promise<boolean> => queue.add(save);

  async function save(): Promise<boolean> {
    timer.cancel();
    try {
      while (isUnsaved() && !(await write(parts, store))) await mergeStored(parts, store);
      // It is no work of the designer's, and the next save tries again.
      await writeListing(parts, store).catch(() => undefined);
      notices.dismiss('save');
      const isMoreToCome = timer.isPending() || story.pendingIntents().length > 0;
      const status = isMoreToCome && settled() === 'saved' ? 'saving' : settled();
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

  function schedule(): void {
    if (store.getState().status === 'saved') store.setState({ status: 'saving' });
    if (!timer.isPending()) timer.after(SAVE_DELAY_MS, saveNow);
  }

  function catchUp(): Promise<boolean> {
    // If storage cannot be read now, the next save meets the same fault and tells of it.
    queue.add(() => mergeStored(parts, store)).catch(() => undefined);
    return saveNow();
  }

  document.doc.on('update', schedule);
  story.onPendingChange(schedule);
  story.subscribe(({ listing }, previous) => {
    if (!isSameSummary(listing, previous.listing) && !timer.isPending()) void saveNow();
  });
  connection.onSaveElsewhere(id, catchUp, signal);
  if (!stored) schedule();

  return {
    ...store,
    saveNow,
    catchUp,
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
