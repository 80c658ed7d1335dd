import * as Y from 'yjs';
import { type Edit, replace } from '../../../engine/compiler/text/change';
import type { Sources } from '../../../engine/compiler/text/sources';
import { mergeTexts } from '../../../engine/editing/merge-text';
import type { Bundle } from '../../storage/bundle';
import { blocksIn, headingOf } from '../../team/blocks';
import type { ProjectDocument } from '../document/document';
import { FROM_TEAM } from './ferry';
import { type PlacedBlock, placedBlocks } from './placed-blocks';

/**
 * Deleting a block deletes only the letters that its deleter had. What was written in it meanwhile stays, and so joins the
 * block above, often as a sound story. Only a page that had those words sees it happen.
 */

export interface Stranding {
  /** The deleted blocks, as they stood here. */
  readonly blocks: readonly string[];
  /** What is left of them. */
  readonly words: string;
  /** The first line of the block that has them now. */
  readonly joined: string;
  /** Whether they still lie in the block that they joined. */
  isStanding(now: Sources): boolean;
  /** Takes the words from where they fell, and puts their blocks at the end of the file. */
  repair(now: Sources): Edit | undefined;
}

export interface StrandedOptions {
  readonly document: ProjectDocument;
  readonly signal: AbortSignal;
  readonly onStranded: (stranding: Stranding, before: Bundle) => void;
}

/** A run of the letters that stood before a transaction, and their place then. */
interface Run {
  readonly fate: 'kept' | 'deleted';
  readonly start: number;
  readonly end: number;
  /** Where it is in the text afterwards. */
  readonly at: number;
  readonly id: Y.ID;
}

function runsOf(event: Y.YTextEvent): Run[] {
  const runs: Run[] = [];
  let [start, at] = [0, 0];
  for (let item = event.target._start; item; item = item.right) {
    if (!event.adds(item) && (!item.deleted || event.deletes(item))) {
      runs.push({ fate: item.deleted ? 'deleted' : 'kept', start, end: start + item.length, at, id: item.id });
      start += item.length;
    }
    if (!item.deleted) at += item.length;
  }
  return runs;
}

function within(runs: readonly Run[], fate: Run['fate'], from: number, to: number): Run[] {
  return runs
    .filter((run) => run.fate === fate && run.start < to && run.end > from)
    .map((run) => {
      const start = Math.max(run.start, from);
      return { ...run, start, end: Math.min(run.end, to), at: run.at + start - run.start };
    });
}

/** What outlived a block that went. Nothing if it was renamed, or lost its first line alone, as when that is retyped. */
function leftOf({ start, end, text }: PlacedBlock, runs: readonly Run[]): Run[] {
  const headed = start + headingOf(text).length;
  const deleted = within(runs, 'deleted', start - 2, end + 2).reduce((sum, run) => sum + run.end - run.start, 0);
  const isGone = deleted > headed - start + 1 && within(runs, 'kept', start, headed).length === 0;
  return isGone ? within(runs, 'kept', headed, end) : [];
}

function strandingIn(file: string, before: Sources, event: Y.YTextEvent, isOwn: (run: Run) => boolean): Stranding[] {
  const runs = runsOf(event);
  if (!runs.some(({ fate }) => fate === 'deleted')) return [];
  const after = event.target.toString();
  const headings = new Set(blocksIn(after).map(headingOf));
  const textOf = ({ at, start, end }: Run): string => after.slice(at, at + end - start);
  const found = placedBlocks(before)
    .filter((block) => block.file === file && !headings.has(headingOf(block.text)))
    .map((block) => ({ block: block.text, left: leftOf(block, runs) }))
    .filter(({ left }) => left.some((run) => isOwn(run) && textOf(run).trim() !== ''));
  if (found.length === 0) return [];
  const [blocks, left] = [found.map(({ block }) => block), found.flatMap((one) => one.left)];
  const cleared = left.reduceRight(
    (text, run) => text.slice(0, run.at) + text.slice(run.at + run.end - run.start),
    after,
  );
  function repair({ files }: Sources): Edit | undefined {
    const now = files.get(file);
    const standing = new Set(blocksIn(now ?? '').map(headingOf));
    if (now === undefined || blocks.some((block) => standing.has(headingOf(block)))) return undefined;
    const rest = mergeTexts(after, cleared, now).text.trimEnd();
    return replace({ file, start: 0, end: now.length }, `${[rest, ...blocks].join('\n\n')}\n`);
  }
  const first = left.find((run) => textOf(run).trim() !== '');
  const line = headingOf(first ? textOf(first).trim() : '');
  const joined = headingOf(blocksIn(after.slice(0, first && first.at + first.end - first.start)).at(-1) ?? '');
  const isStanding = ({ files }: Sources): boolean =>
    blocksIn(files.get(file) ?? '').some((block) => headingOf(block) === joined && block.includes(line));
  return [{ blocks, words: left.map(textOf).join('').trim().replaceAll(/\s+/g, ' '), joined, isStanding, repair }];
}

export function watchForStranded({ document, signal, onStranded }: StrandedOptions): void {
  const { doc, shared } = document;
  // Each opening writes under a new id, so whatever was here by then may be this browser's own.
  const opened = Y.decodeStateVector(Y.encodeStateVector(doc));
  const isOwn = ({ id }: Run): boolean => id.client === doc.clientID || id.clock < (opened.get(id.client) ?? 0);
  function look(events: readonly unknown[], { origin, deleteSet }: Y.Transaction): void {
    if (origin !== FROM_TEAM || deleteSet.clients.size === 0) return;
    const before = document.getState();
    for (const event of events)
      if (event instanceof Y.YTextEvent)
        for (const found of strandingIn(String(event.path[0]), before.sources, event, isOwn)) onStranded(found, before);
  }
  shared.sources.observeDeep(look);
  signal.addEventListener('abort', () => shared.sources.unobserveDeep(look));
}
