import * as Y from 'yjs';
import { type Change, type Edit, mapPosition } from '../../../engine/compiler/text/change';
import { type Span, startOf } from '../../../engine/compiler/text/span';
import { exchangeRefs, type TextRef } from '../../../engine/service/references';
import type { ProjectDocument } from '../document/document';

/** Numbers each state of the text, and follows the service's references from an earlier one to the present. */
export interface Revisions {
  current(): number;
  /** The same data with its references in the text as it is now. Nothing if what one of them names was deleted. */
  follow<T>(value: T): T | undefined;
  /** The changes that lead from a revision to the present. */
  since(revision: number): readonly Change[];
}

/** A reference is held by a screen or a dialog, which this many changes outlast. */
const MOST_CHANGES = 2000;

function editsOf(event: Y.YEvent<Y.AbstractType<unknown>>): Edit[] {
  if (event instanceof Y.YMapEvent)
    return [...event.keysChanged].map((file) => ({ file, start: 0, end: Infinity, text: '' }));
  const [file, edits] = [String(event.path[0]), new Array<Edit>()];
  let at = 0;
  for (const { retain = 0, delete: removed = 0, insert = '' } of event.delta) {
    at += retain;
    // An embed counts as one character.
    if (retain === 0)
      edits.push({ file, start: at, end: at + removed, text: typeof insert === 'string' ? insert : ' ' });
    at += removed;
  }
  return edits;
}

function followSpan<T extends Span>(span: T, change: Change): T | undefined {
  const { file, start, end } = span;
  const touches = (edit: Edit): boolean => edit.file === file && edit.start < end && edit.end > start;
  // An edit that was worked out for some words must not be made to others.
  if ('text' in span && change.some(touches)) return undefined;
  const from = mapPosition(change, startOf(span)).offset;
  if (start === end) return { ...span, start: from, end: from };
  const to = mapPosition(change, { file, offset: end }, 'before').offset;
  return from < to ? { ...span, start: from, end: to } : undefined;
}

/** Create it before anything else listens to the document, so that every listener sees the new number. */
export function createRevisions(document: ProjectDocument): Revisions {
  const log: { readonly from: number; readonly change: Change }[] = [];
  let [revision, oldest] = [1, 1];

  document.shared.sources.observeDeep((events) => {
    log.push({ from: revision, change: events.flatMap(editsOf) });
    for (const { from } of log.splice(0, log.length - MOST_CHANGES)) oldest = from + 1;
  });
  document.subscribe(({ sources }, previous) => sources !== previous.sources && revision++);

  const since: Revisions['since'] = (known) =>
    log.slice(log.findLastIndex(({ from }) => from < known) + 1).map(({ change }) => change);

  function followRef(ref: TextRef): TextRef | undefined {
    let followed = ref.revision < oldest ? undefined : { ...ref, revision };
    for (const change of since(ref.revision)) followed &&= followSpan(followed, change);
    return followed;
  }

  return {
    current: () => revision,
    since,
    follow: <T>(value: T) => exchangeRefs<T>(value, (ref) => (ref.ref === 'symbol' ? ref : followRef(ref))),
  };
}
