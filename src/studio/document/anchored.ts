import * as Y from 'yjs';
import { exchangeRefs, type TextRef } from '../../../engine/service/references';
import type { ProjectDocument } from './document';

// A reference is to one revision in one tab. Anchored, it holds in any copy of the document, and is still JSON.

interface AnchoredRef extends TextRef {
  readonly anchors?: readonly [start: unknown, end: unknown];
}

/** The references in `value` must be to the text as it is now. */
export function anchorRefs<T>(document: ProjectDocument, value: T): T | undefined {
  return exchangeRefs<T>(value, (ref) => {
    if (ref.ref === 'symbol') return ref;
    const start = document.anchorAt({ file: ref.file, offset: ref.start });
    const end = ref.start === ref.end ? start : document.anchorAt({ file: ref.file, offset: ref.end }, 'before');
    if (!start || !end) return undefined;
    return { ...ref, anchors: [Y.relativePositionToJSON(start.position), Y.relativePositionToJSON(end.position)] };
  });
}

/** Gives references to the text as it is now, at `revision`, or nothing if what one of them names is gone. */
export function resolveRefs<T>(document: ProjectDocument, revision: number, anchored: unknown): T | undefined {
  return exchangeRefs<T>(anchored, (found) => {
    if (found.ref === 'symbol') return found;
    const { anchors, ...ref }: AnchoredRef = found;
    const [start, end] = (anchors ?? []).map(
      (json) => document.resolve({ file: ref.file, position: Y.createRelativePositionFromJSON(json) })?.offset,
    );
    if (start === undefined || end === undefined || (start >= end && ref.start < ref.end)) return undefined;
    return { ...ref, start, end, revision };
  });
}
