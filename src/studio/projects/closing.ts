import { toByteText } from '../../storage/byte-text';
import * as Y from 'yjs';
import { changedPaths, manifestOf } from '../../storage/files';
import { newId } from '../../storage/records';
import { type Rescue, rescueRecord } from '../../storage/rescue';
import { fieldsOf } from '../../storage/sidecar';
import type { Connection } from '../connection';
import { anchorRefs } from '../document/anchored';
import type { ProjectDocument } from '../document/document';
import { encodeState } from '../document/loading';
import type { Drafts } from '../drafts';
import type { Revisions } from '../story/revisions';
import type { Story } from '../story/story';
import type { Saved, Saving } from './saving';

/** Makes a project's work safe before the project or the page goes. */
export interface Closing {
  /** Saves until nothing is left, even of what is typed meanwhile. Resolves to whether that could be done. */
  saveAll(): Promise<boolean>;
  /** Resolves to whether the work would outlast the page: in the browser's storage or, failing that, downloaded. */
  saveForReload(): Promise<boolean>;
  /** Does what can be done at once for a page that may be closing, and says whether it can close with nothing at risk. */
  prepare(): boolean;
  /** Leaves unsaved text, positions, settings and gestures for the next visit, and says whether that is all the work. */
  leaveRescue(): boolean;
}

interface Parts {
  readonly id: string;
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly story: Story;
  readonly drafts: Drafts;
  readonly saving: Saving;
  readonly connection: Connection;
  readonly signal: AbortSignal;
}

type Intents = NonNullable<Rescue['intents']>;

function rescueOf(document: ProjectDocument, saved: Saved, intents: Intents): Rescue {
  const { sources, sidecar } = document.getState();
  const update = encodeState(document.doc, Y.encodeStateVector(saved.snapshot.sv));
  return {
    follows: saved.revision,
    texts: [...sources.files],
    side: fieldsOf(sidecar),
    update: { seed: document.seed, base64: btoa(toByteText(update)) },
    intents,
  };
}

/** A rescue has no room for sounds, images or tests. */
function fitsInRescue(document: ProjectDocument, saved: Saved): boolean {
  const { sources, sidecarPath } = document.getState();
  const changed = changedPaths(manifestOf(saved.contents.files), manifestOf(document.contents().files));
  return changed.every((path) => sources.files.has(path) || path === sidecarPath);
}

export function createClosing({ id, document, revisions, story, drafts, saving, connection, signal }: Parts): Closing {
  const record = rescueRecord(connection.local, id, newId());
  /** The gestures in the record, if there is one, and the revision of the text that they were for. */
  let left: { readonly intents: Intents; readonly revision: number } | undefined;

  /** Those that left the text as it was may have been refused, with nobody there to see it, so they stay. */
  function unmadeIntents(): Intents {
    const pending = story.pendingIntents().flatMap((intent) => anchorRefs(document, { ...intent }) ?? []);
    return pending.length === 0 && left?.revision === revisions.current() ? left.intents : pending;
  }

  function leaveRescue(): boolean {
    const { saved, name } = saving.getState();
    if (!saved) return false;
    const intents = unmadeIntents();
    if (intents.length === 0 && !saving.hasUnsavedWork()) {
      if (left) record.write(undefined);
      left = undefined;
      return true;
    }
    left = { intents, revision: revisions.current() };
    const isLeft = record.write(rescueOf(document, saved, intents));
    return isLeft && name === saved.name && fitsInRescue(document, saved);
  }

  /** The page may not close after all, and then the record must not fall behind. */
  function updateRescue(): void {
    if (left && !signal.aborted) leaveRescue();
  }
  saving.subscribe(({ saves }, previous) => saves !== previous.saves && updateRescue());

  async function saveAll(): Promise<boolean> {
    for (let flushed = drafts.flush(); ;) {
      await flushed;
      if (saving.hasUnsavedWork() && !(await saving.saveNow())) return false;
      flushed = drafts.flush();
      if (story.pendingIntents().length === 0 && !saving.hasUnsavedWork()) return true;
    }
  }

  return {
    saveAll,
    leaveRescue,
    async saveForReload() {
      if ((await saveAll()) && saving.getState().status !== 'unstored') return true;
      await drafts.flush();
      return saving.isCopiedOut();
    },
    prepare() {
      const flushed = drafts.flush();
      const { status } = saving.getState();
      if (status === 'unstored') return false;
      const isPending = story.pendingIntents().length > 0;
      if (isPending) void flushed.then(updateRescue);
      const isRescued = leaveRescue();
      if (!isPending && !saving.hasUnsavedWork()) return !drafts.hasRefused();
      void saving.saveNow();
      // A rescue is no reason to let the page go while storage is in trouble: the next visit may not manage to read it.
      return isRescued && !drafts.hasRefused() && status !== 'failed' && !connection.getState().isSlow;
    },
  };
}

export function guardClosing({ closing, signal }: { readonly closing: Closing; readonly signal: AbortSignal }): void {
  addEventListener('pagehide', closing.prepare, { signal });
  addEventListener('beforeunload', (event) => closing.prepare() || event.preventDefault(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && closing.prepare(), { signal });
}
