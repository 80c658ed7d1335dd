import * as Y from 'yjs';
import type { Bundle } from '../../storage/bundle';
import { type Bytes, utf8 } from '../../storage/files';
import { kindOf } from '../../storage/paths';
import type { ProjectDocument } from '../document/document';
import { writeFiles, writeJson } from '../document/shared-types';
import { FROM_TEAM } from './ferry';
import { mergeJson } from './merge-json';

/**
 * A new story file, any other file, and a section of the side file, is one value to Yjs: of two that are written at
 * once, it keeps one. Whoever had the other merges it back in where it can, and is told where it cannot.
 */

interface Loss<T = string> {
  readonly key: string;
  readonly mine: T;
  /** What the winner started from, if this page has seen it. */
  readonly base: T | undefined;
}

export interface OverruledOptions {
  readonly document: ProjectDocument;
  readonly signal: AbortSignal;
  /** `before` is the project as it was here. */
  readonly onLost: (names: readonly string[], before: Bundle) => void;
  /** A story file takes with it whatever was typed there unseen by its remover. */
  readonly onRemoved: (paths: readonly string[], before: Bundle) => void;
}

/** Yjs forgets a value once it is replaced, so each is noted while it stands. */
function lossFinder<T>(doc: Y.Doc, map: Y.Map<T>): (transaction: Y.Transaction) => Loss<T>[] {
  const [values, standing] = [new Map<string, T>(), new Map<string, Y.ID>()];
  const nameOf = (id: Y.ID | null): string => `${id?.client} ${id?.clock}`;
  function note(key: string): void {
    const [item, value] = [map._map.get(key), map.get(key)];
    if (!item || value === undefined) return void standing.delete(key);
    standing.set(key, item.lastId);
    values.set(nameOf(item.lastId), value);
  }
  for (const key of map.keys()) note(key);
  return ({ changed, origin }) =>
    [...changed]
      .flatMap(([type, keys]) => (Object.is(type, map) ? [...keys] : []))
      .flatMap((key) => {
        if (key === null) return [];
        const id = standing.get(key);
        note(key);
        const item = id && origin === FROM_TEAM ? Y.getItem(doc.store, id) : undefined;
        const [next, mine] = [item?.right, values.get(nameOf(id ?? null))];
        const isOverruled = item?.lastId.clock === id?.clock && next && !Y.compareIDs(next.origin, id ?? null);
        return isOverruled && mine !== undefined && mine !== map.get(key)
          ? [{ key, mine, base: values.get(nameOf(next.origin)) }]
          : [];
      });
}

function parsed(text: string | Bytes | undefined): unknown {
  try {
    return JSON.parse(typeof text === 'string' ? text : new TextDecoder().decode(text));
  } catch {
    return undefined;
  }
}

/** Each of these says whether all of the loser's work is in the result. */
function mergeSection({ shared: { settings } }: ProjectDocument, { key, mine, base }: Loss): boolean {
  const { value, isWhole } = mergeJson(parsed(base), parsed(mine), parsed(settings.get(key)));
  writeJson(settings, [[key, value]]);
  return isWhole;
}

function mergeFile({ shared, blobs }: ProjectDocument, { key, mine, base }: Loss): boolean {
  if (kindOf(key) !== 'translation') return false;
  const [old, own, other] = [base, mine, shared.others.get(key)].map((print) => parsed(blobs.get(print ?? '')));
  if (own === undefined || other === undefined) return false;
  const { value, isWhole } = mergeJson(old, own, other);
  writeFiles(shared, blobs, [[key, utf8(`${JSON.stringify(value, undefined, 2)}\n`)]]);
  return isWhole;
}

export function watchForOverruled({ document, signal, onLost, onRemoved }: OverruledOptions): void {
  const { doc, shared } = document;
  const [inSettings, inFiles] = [lossFinder(doc, shared.settings), lossFinder(doc, shared.others)];
  const inSources = lossFinder(doc, shared.sources);
  function look(transaction: Y.Transaction): void {
    const [sections, files, before] = [inSettings(transaction), inFiles(transaction), document.getState()];
    const removed = [...before.sources.files.keys()].filter((path) => !shared.sources.has(path));
    if (transaction.origin === FROM_TEAM && removed.length > 0) onRemoved(removed, before);
    const texts = inSources(transaction).filter(
      ({ key }) => before.sources.files.get(key) !== shared.sources.get(key)?.toString(),
    );
    if (sections.length + files.length + texts.length === 0) return;
    // The change that was just made has to be sent on, and read, before there is another.
    queueMicrotask(() => {
      const lost = doc.transact(() => [
        ...texts,
        ...sections.filter((loss) => !mergeSection(document, loss)),
        ...files.filter((loss) => !mergeFile(document, loss)),
      ]);
      if (lost.length > 0)
        onLost(
          lost.map(({ key }) => key),
          before,
        );
    });
  }
  doc.on('afterTransaction', look);
  signal.addEventListener('abort', () => doc.off('afterTransaction', look));
}
