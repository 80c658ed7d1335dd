import { string } from 'valibot';
import { create } from 'zustand';
import type { Compilation } from '../../../engine/compiler/compilation';
import { unpack } from '../../storage/bundle';
import { download } from '../../storage/download';
import { type Contents, digestOf, manifestOf, sameFiles } from '../../storage/files';
import { explain } from '../../storage/format';
import { withoutExtension } from '../../storage/paths';
import { loadProject, markProject, saveProject, type StoredProject } from '../../storage/projects';
import { newId, type Summary } from '../../storage/records';
import { leaveRescue } from '../../storage/rescue';
import { browserVault, memoryVault, type Vault } from '../../storage/vault';
import { loadDocument, useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { fetchAfterFirstScreen } from '../later';
import { dismissNotice, showNotice, toast } from '../notices';
import { definePreference, type Preference } from '../preferences';
import { currentContents } from './contents';
import { useProject } from './files';

export interface SaveState {
  /** `saved` only once the write has committed. `unstored` where the browser keeps nothing. */
  readonly status: 'saved' | 'saving' | 'failed' | 'unstored';
  /** Counts committed writes. */
  readonly saves: number;
  /** Whether storage is keeping the studio waiting. */
  readonly isSlow: boolean;
  /** Whether what is saved is known to exist outside the browser too. */
  readonly hasOutsideCopy: boolean;
}

/** What the browser holds of the open project. */
export interface Saved {
  readonly revision: string;
  readonly name: string | undefined;
  readonly contents: Contents;
  /** Of the stored files, which opening may have tidied into slightly different `contents`. */
  readonly digest: string;
}

const SAVE_DELAY_MS = 250;
const RETRY_MS = 5000;

export const useSaving = create<SaveState>(() => ({ status: 'saved', saves: 0, isSlow: false, hasOutsideCopy: false }));
export const lastProject: Preference<string> = definePreference('project', string(), '');

const loadZip = (): Promise<typeof import('../../storage/zip')> => import('../../storage/zip');
fetchAfterFirstScreen(loadZip);

let isStored = true;
let opening: Promise<Vault> | undefined;
let open: { readonly id: string; saved?: Saved; outsideCopy?: string | undefined } | undefined;
let hasAskedToPersist = false;
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let isLoading = false;
const tabs = new BroadcastChannel('fretboard');

const DOWNLOAD = { label: 'Download the project', run: () => startDownload(downloadProject) };

function noteSlowness(isSlow: boolean): void {
  useSaving.setState({ isSlow });
  if (!isSlow) return dismissNotice('slow');
  showNotice({
    id: 'slow',
    tone: 'warning',
    fixed: true,
    message: 'The browser’s storage is slow to answer, and Fretboard is waiting for it. Closing other tabs may help.',
    actions: open ? [DOWNLOAD] : [],
  });
}

/** Browsers evict storage that has not been asked to persist. Some put that to the designer, so it waits for work. */
export function askToPersist(): void {
  if (!hasAskedToPersist && isStored) void navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
}

export function vault(): Promise<Vault> {
  return (opening ??= browserVault(noteSlowness).catch((error: unknown) => {
    isStored = false;
    useSaving.setState({ status: 'unstored' });
    showNotice({
      id: 'storage',
      tone: 'danger',
      fixed: true,
      message: `This browser is storing nothing, so your work lasts only as long as this page. ${explain(error)}`,
      actions: [DOWNLOAD],
    });
    return memoryVault();
  }));
}

export function summaryOf({ model }: Compilation): Summary {
  const { about, entities } = model.draft;
  return {
    title: about.title,
    storyId: about.id,
    description: about.description?.text,
    rooms: entities.filter(({ kind }) => kind === 'room').length,
  };
}

export function lastSaved(): Saved | undefined {
  return open?.saved;
}

export function hasUnsavedWork(): boolean {
  if (!open?.saved) return open !== undefined;
  const { name, contents } = open.saved;
  return name !== useProject.getState().name || !sameFiles(contents.files, currentContents().files);
}

function digestFor({ files }: Contents): string {
  return open?.saved && sameFiles(open.saved.contents.files, files) ? open.saved.digest : digestOf(manifestOf(files));
}

function showOutsideCopy(): void {
  useSaving.setState({ hasOutsideCopy: open?.saved !== undefined && open.outsideCopy === open.saved.digest });
}

/** Whether the open project, just as it is now, is known to exist outside the browser. */
export function isCopiedOut(): boolean {
  return open?.outsideCopy === digestFor(currentContents());
}

/** Records that all these files of the open project exist outside the browser. */
export async function noteOutsideCopy(contents: Contents): Promise<void> {
  if (!open) return;
  const [{ id }, outsideCopy] = [open, digestFor(contents)];
  open.outsideCopy = outsideCopy;
  showOutsideCopy();
  // If storage refuses, the next save that works carries the mark.
  await markProject(await vault(), id, { outsideCopy, outsideCopyTime: Date.now() }).catch(() => undefined);
}

export function confirmDownload(name: string): void {
  toast(`“${name}” is downloading. It leaves History out: a backup has that too.`, { tone: 'success' });
}

/** It takes the project as it is at the call, whatever is opened while the zip is made. */
export async function downloadProject(): Promise<void> {
  flushDrafts();
  const [project, contents] = [open, currentContents()];
  const name = `${withoutExtension(contents.main)}.zip`;
  const { writeProjectZip } = await loadZip();
  download(name, await writeProjectZip(contents));
  confirmDownload(name);
  if (open === project) void noteOutsideCopy(contents);
}

/** For a button, which has nobody to tell of a failure but the designer. */
export function startDownload(work: () => Promise<void>): void {
  work().catch((error: unknown) => toast(`The download could not be made. ${explain(error)}`, { tone: 'danger' }));
}

/** Call it just before showing another project. Work that cannot be stored is only left with a copy of it in hand. */
export async function leaveProject(): Promise<void> {
  flushDrafts();
  // Typing can go on while a slow write is waited for.
  while (hasUnsavedWork() && (await saveNow())) flushDrafts();
  if (!hasUnsavedWork() || isCopiedOut()) return;
  let copied: Contents;
  do {
    copied = currentContents();
    await downloadProject();
    // So can it while the zip is made.
    flushDrafts();
  } while (!sameFiles(copied.files, currentContents().files));
  toast('The project you were in could not be saved, so it has been downloaded.', { tone: 'warning' });
}

/** Shows some files as the open project. `stored` is what the browser holds of it, if anything. */
export function show(
  id: string,
  contents: Contents,
  stored?: StoredProject,
  name: string | undefined = stored?.name,
): void {
  const { sources, side, others, notes, encodings, sidePath } = unpack(contents);
  isLoading = true;
  try {
    loadDocument({ id, sources, side });
    useProject.setState({ id, name, files: others, packing: { encodings, sidePath } });
  } finally {
    isLoading = false;
  }
  open = { id, outsideCopy: stored?.outsideCopy };
  if (stored) {
    const digest = digestOf(manifestOf(stored.files));
    open.saved = { revision: stored.revision, name: stored.name, contents: currentContents(), digest };
  }
  showOutsideCopy();
  lastProject.set(id);
  // Each tab comes back to its own project.
  history.replaceState(null, '', `#${id}`);
  if (notes.length > 0) showNotice({ id: 'files', tone: 'warning', message: notes.join(' ') });
  else dismissNotice('files');
  if (!open.saved) schedule();
}

async function write(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  const project = open;
  if (!project) return true;
  try {
    if (hasUnsavedWork()) {
      const [contents, { name }, revision] = [currentContents(), useProject.getState(), newId()];
      const summary = summaryOf(useDocument.getState().compilation);
      const { id, outsideCopy, saved } = project;
      const next = { ...contents, id, name, summary, revision, outsideCopy };
      if (!(await saveProject(await vault(), next, saved?.revision))) return forkFromOtherTab(summary);
      project.saved = { revision, name, contents, digest: digestOf(manifestOf(contents.files)) };
      if (saved) askToPersist();
      showOutsideCopy();
      leaveRescue(project.id, undefined);
      tabs.postMessage(project.id);
    }
    dismissNotice('save');
    const status = timer === undefined ? 'saved' : 'saving';
    useSaving.setState(({ saves }) => ({
      status: isStored ? status : 'unstored',
      saves: saves + 1,
    }));
    return true;
  } catch (error) {
    useSaving.setState({ status: 'failed' });
    showNotice({
      id: 'save',
      tone: 'danger',
      fixed: true,
      message: `Your latest changes are not saved. ${explain(error)} The last saved copy is whole.`,
      actions: [DOWNLOAD],
    });
    timer ??= setTimeout(saveNow, RETRY_MS);
    return false;
  }
}

/** Two tabs changed one project at once. Neither overwrites the other: this one carries on in a copy. */
function forkFromOtherTab({ title }: Summary): Promise<boolean> {
  const name = `${useProject.getState().name ?? title} (this tab’s copy)`;
  const id = newId();
  open = { id };
  useProject.setState({ id, name });
  lastProject.set(id);
  history.replaceState(null, '', `#${id}`);
  showNotice({
    id: 'tabs',
    tone: 'warning',
    message: `Another tab changed this project at the same time. Both are kept: you are now working in “${name}”.`,
  });
  return write();
}

/** Resolves to whether everything is stored. */
export function saveNow(): Promise<boolean> {
  const written = queue.then(write);
  queue = written;
  return written;
}

function schedule(): void {
  if (isLoading || !open) return;
  if (useSaving.getState().status === 'saved') useSaving.setState({ status: 'saving' });
  timer ??= setTimeout(saveNow, SAVE_DELAY_MS);
}

export function startSaving(): void {
  useDocument.subscribe(
    (state, previous) => (state.sources !== previous.sources || state.side !== previous.side) && schedule(),
  );
  useProject.subscribe((state, previous) => {
    if (state.files !== previous.files || state.name !== previous.name) schedule();
  });
  tabs.onmessage = async ({ data }): Promise<void> => {
    flushDrafts();
    const stored =
      data === open?.id && !hasUnsavedWork()
        ? await loadProject(await vault(), open!.id).catch(() => undefined)
        : undefined;
    if (!stored || stored.id !== open?.id || stored.revision === open.saved?.revision || hasUnsavedWork()) return;
    show(stored.id, stored, stored);
    toast('This project was changed in another tab, and is up to date here.');
  };
}
