import { fromByteText } from '../../storage/byte-text';
import * as Y from 'yjs';
import { isRefusal } from '../../../engine/editing/gesture';
import type { Intent } from '../../../engine/service/protocol';
import { isRef } from '../../../engine/service/references';
import { pack, unpack } from '../../storage/bundle';
import { sameFiles } from '../../storage/files';
import type { LocalRecord } from '../../storage/local';
import type { Rescue } from '../../storage/rescue';
import { sidecarFrom } from '../../storage/sidecar';
import { resolveRefs } from '../document/anchored';
import type { Blobs } from '../document/blobs';
import type { ProjectDocument } from '../document/document';
import { encodeState } from '../document/loading';
import { type SharedTypes, sharedTypesOf, writeFiles } from '../document/shared-types';
import type { Project } from '../project';
import { replaceContents } from '../replacing';
import { keepInHistory, keepWords } from './unplaced';

/** How long a tab that left a rescue, and is still open, is given to send the files that only it has. */
const OTHER_TAB_MS = 500;
/** The fields of an intent that hold no new words. */
const NOT_TYPED = new Set(['gesture', 'base', 'form', 'key', 'kind']);

function pathsWithoutContent({ others }: SharedTypes, blobs: Blobs): string[] {
  return [...others].filter(([, print]) => !blobs.has(print)).map(([path]) => path);
}

/** The document as an update would leave it. Nothing if the update is damaged, or builds on work that is not here. */
function tryUpdate({ doc }: ProjectDocument, update: Uint8Array): SharedTypes | undefined {
  const copy = new Y.Doc();
  try {
    for (const part of [encodeState(doc), update]) Y.applyUpdate(copy, part);
  } catch {
    return undefined;
  }
  return copy.store.pendingStructs ? undefined : sharedTypesOf(copy);
}

/** Says whether the rescue could be merged, as another tab's edits are. */
async function mergeUpdate({ document, edits }: Project, { update }: Rescue): Promise<boolean> {
  if (update?.seed !== document.seed) return false;
  const { doc, shared, blobs } = document;
  const bytes = fromByteText(atob(update.base64));
  const trial = tryUpdate(document, bytes);
  if (!trial) return false;
  if (pathsWithoutContent(trial, blobs).length > 0) await new Promise((resolve) => setTimeout(resolve, OTHER_TAB_MS));
  const before = document.getState().others;
  Y.applyUpdate(doc, bytes);
  // A rescue has no room for sounds, images and tests, so those that it names stay as they were stored.
  const asStored = pathsWithoutContent(shared, blobs).map((path) => [path, before.get(path)] as const);
  if (!edits.isReadOnly()) doc.transact(() => writeFiles(shared, blobs, asStored));
  return true;
}

/** For a rescue that cannot be merged: its whole files go into the project, or into History if that has moved on. */
async function takeFiles(project: Project, { follows, texts, side }: Rescue): Promise<void> {
  const { document, saving, notices } = project;
  const bundle = unpack(document.contents());
  const sources = { ...bundle.sources, files: new Map([...bundle.sources.files, ...texts]) };
  const rescued = pack({ ...bundle, sources, sidecar: side ? sidecarFrom(side) : bundle.sidecar });
  if (sameFiles(rescued.files, document.contents().files)) return;
  if (follows === saving.getState().saved?.revision && !saving.hasUnsavedWork() && !project.edits.isReadOnly())
    return replaceContents(project, rescued, 'Recover the last changes');
  await keepInHistory(project, rescued, 'Changes from a tab that closed');
  notices.show({ id: 'rescue', tone: 'warning', message: 'Changes from a tab that closed are kept in History.' });
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [] : [value];
  if (typeof value !== 'object' || value === null || isRef(value)) return [];
  return Object.entries(value).flatMap(([field, part]) => (NOT_TYPED.has(field) ? [] : wordsIn(part)));
}

/** Makes the gestures that the page could not wait for, and gives the words of those that cannot be made. */
async function makeGestures(project: Project, { intents = [] }: Rescue, isMerged: boolean): Promise<string[]> {
  const { document, revisions, story } = project;
  const unmade = intents.map(async (anchored) => {
    // In a document of another seed, an anchor would hold to the wrong words.
    const intent = isMerged ? resolveRefs<Intent>(document, revisions.current(), anchored) : undefined;
    return intent && !isRefusal(await story.attempt(intent, { keepSelection: true })) ? [] : wordsIn(anchored);
  });
  return (await Promise.all(unmade)).flat();
}

/** A record goes once its work is safe. */
async function takeIn(project: Project, records: readonly LocalRecord<Rescue>[]): Promise<void> {
  const { document, closing, saving, notices, signal } = project;
  const before = document.contents();
  const taken: { record: LocalRecord<Rescue>; rescue: Rescue; isMerged: boolean }[] = [];
  for (const record of records) {
    const rescue = record.read();
    if (!rescue || signal.aborted) continue;
    const isMerged = await mergeUpdate(project, rescue);
    if (!isMerged) await takeFiles(project, rescue);
    taken.push({ record, rescue, isMerged });
  }
  // Gestures come last, so that none is made in a block that another record deletes.
  const words: string[] = [];
  for (const { rescue, isMerged } of taken) words.push(...(await makeGestures(project, rescue, isMerged)));
  if (signal.aborted) return;
  if (!sameFiles(before.files, document.contents().files)) notices.toast('Your last changes were recovered.');
  if (words.length > 0) await keepWords(project, words, 'What was being typed when the page closed');
  if (closing.leaveRescue() || (await saving.saveNow())) for (const { record } of taken) record.write(undefined);
}

/** Takes in what closing pages left of a project that has just been opened. Of tabs that open together, one does. */
export function recoverRescues(project: Project, records: readonly LocalRecord<Rescue>[]): Promise<void> {
  return project.connection.exclusively(`fretboard.rescue.${project.id}`, () => takeIn(project, records));
}
