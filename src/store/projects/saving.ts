import { string } from 'valibot';
import { create } from 'zustand';
import type { Compilation } from '../../../engine/compilation';
import { type Bundle, mediaIn, pack, unpack } from '../../storage/bundle';
import { download } from '../../storage/download';
import { type Contents, sameFiles } from '../../storage/files';
import { explain } from '../../storage/format';
import { withoutExtension } from '../../storage/paths';
import { loadProject, markProject, saveProject, type StoredProject } from '../../storage/projects';
import { newId, type Summary } from '../../storage/records';
import { findRescue, leaveRescue } from '../../storage/rescue';
import { browserVault, memoryVault, type Vault } from '../../storage/vault';
import { addVersion } from '../../storage/versions';

import { loadDocument, setMediaPaths, useDocument } from '../document';
import { flushDrafts } from '../drafts';
import { replaceSources } from '../edit';
import { later } from '../later';
import { dismissNotice, showNotice, toast } from '../notices';
import { definePreference, type Preference } from '../preferences';
import { useProject } from './project';

export interface SaveState {
  /** `saved` only once the write has committed. `unstored` where the browser keeps nothing. */
  readonly status: 'saved' | 'saving' | 'failed' | 'unstored';
  /** Counts committed writes. */
  readonly saves: number;
}

const SAVE_DELAY_MS = 250;
const RETRY_MS = 5000;

export const useSaving = create<SaveState>(() => ({ status: 'saved', saves: 0 }));
export const lastProject: Preference<string> = definePreference('project', string(), '');

const withZip = later(() => import('../../storage/zip'));

let isStored = true;
let opening: Promise<Vault> | undefined;
let open:
  | (Pick<Bundle, 'encodings' | 'sidePath'> & {
      id: string;
      revision: string | undefined;
      saved: Contents | undefined;
      name: string | undefined;
    })
  | undefined;
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let isLoading = false;
const tabs = new BroadcastChannel('fretboard');

export function vault(): Promise<Vault> {
  return (opening ??= browserVault().catch((error: unknown) => {
    isStored = false;
    useSaving.setState({ status: 'unstored' });
    showNotice({
      id: 'storage',
      tone: 'danger',
      fixed: true,
      message: `This browser is storing nothing, so your work lasts only as long as this page. ${explain(error)}`,
      actions: [{ label: 'Download the project', run: downloadProject }],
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

/** The open project as files. */
export function currentContents(): Contents {
  const { sources, side } = useDocument.getState();
  return pack({
    sources,
    side: { ...side },
    encodings: open!.encodings,
    sidePath: open!.sidePath,
    others: useProject.getState().files,
  });
}

export function hasUnsavedWork(): boolean {
  return (
    open !== undefined &&
    (!open.saved || open.name !== useProject.getState().name || !sameFiles(open.saved.files, currentContents().files))
  );
}

export function noteCopiedOut(): void {
  void saveNow()
    .then(async () => markProject(await vault(), open!.id, { copiedOut: open!.revision }))
    .catch(() => undefined);
}

export function downloadProject(): void {
  flushDrafts();
  const { main, files } = currentContents();
  withZip(({ writeZip }) => {
    download(`${withoutExtension(main)}.zip`, writeZip(files));
    noteCopiedOut();
  });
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
    useProject.setState({ id, name, files: others });
  } finally {
    isLoading = false;
  }
  open = { id, encodings, sidePath, revision: stored?.revision, saved: undefined, name: stored?.name };
  if (stored && contents === stored) open.saved = currentContents();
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
      if (
        !(await saveProject(await vault(), { ...contents, id: project.id, name, summary, revision }, project.revision))
      )
        return forkFromOtherTab(summary);
      Object.assign(project, { revision, saved: contents, name });
      leaveRescue(project.id, undefined);
      tabs.postMessage(project.id);
    }
    dismissNotice('save');
    useSaving.setState(({ saves }) => ({
      status: !isStored ? 'unstored' : timer === undefined ? 'saved' : 'saving',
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
      actions: [{ label: 'Download the project', run: downloadProject }],
    });
    timer ??= setTimeout(saveNow, RETRY_MS);
    return false;
  }
}

/** Two tabs changed one project at once. Neither overwrites the other: this one carries on in a copy. */
function forkFromOtherTab({ title }: Summary): Promise<boolean> {
  const name = `${useProject.getState().name ?? title} (this tab’s copy)`;
  const id = newId();
  open = { ...open!, id, revision: undefined, saved: undefined };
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

export async function openStored(id: string): Promise<boolean> {
  const stored = await loadProject(await vault(), id);
  if (!stored) return false;
  show(id, stored, stored);
  const rescue = findRescue(id);
  const { sources } = useDocument.getState();
  if (!rescue || rescue.texts.every(([path, text]) => sources.files.get(path) === text)) return true;
  const rescued = { ...sources, files: new Map([...sources.files, ...rescue.texts]) };
  if (rescue.follows === stored.revision) replaceSources(rescued, { label: 'Recover typing' });
  else
    await addVersion(await vault(), id, pack({ ...unpack(stored), sources: rescued }), {
      kind: 'named',
      label: 'Typing from a tab that closed',
    }).then(() => leaveRescue(id, undefined));
  toast(
    rescue.follows === stored.revision
      ? 'Your last typing was recovered.'
      : 'Typing from a tab that closed is kept in History.',
  );
  return true;
}

function rescue(): boolean {
  flushDrafts();
  if (!hasUnsavedWork()) return isStored;
  void saveNow();
  return (
    isStored &&
    open!.revision !== undefined &&
    leaveRescue(open!.id, { follows: open!.revision, texts: [...useDocument.getState().sources.files] })
  );
}

export function startSaving(): void {
  useDocument.subscribe(
    (state, previous) => (state.sources !== previous.sources || state.side !== previous.side) && schedule(),
  );
  useProject.subscribe((state, previous) => {
    const [media, known] = [mediaIn(state.files), useDocument.getState().sources.media];
    if (!isLoading && (media.size !== known?.size || [...media].some((path) => !known.has(path)))) setMediaPaths(media);
    if (state.files !== previous.files || state.name !== previous.name) schedule();
  });
  addEventListener('pagehide', rescue);
  addEventListener('beforeunload', (event) => rescue() || event.preventDefault());
  document.addEventListener('visibilitychange', () => document.hidden && rescue());
  tabs.onmessage = async ({ data }): Promise<void> => {
    flushDrafts();
    const stored =
      data === open?.id && !hasUnsavedWork()
        ? await loadProject(await vault(), open!.id).catch(() => undefined)
        : undefined;
    if (!stored || stored.id !== open?.id || stored.revision === open.revision || hasUnsavedWork()) return;
    show(stored.id, stored, stored);
    toast('This project was changed in another tab, and is up to date here.');
  };
}
