import { type Change, invertChange, mapPosition } from '../../../engine/compiler/text/change';
import type { Sources } from '../../../engine/compiler/text/sources';
import type { Position } from '../../../engine/compiler/text/span';
import { isRefusal } from '../../../engine/editing/gesture';
import { LINE_GONE } from '../../../engine/editing/refusals';
import type { Intent, PlainDone, PlainOutcome } from '../../../engine/service/protocol';
import { messageOf } from '../../storage/format';
import type { ProjectDocument } from '../document/document';
import type { Edits } from '../edits';
import type { Notices } from '../notices';
import type { Queue } from '../queue';
import { READ_ONLY } from '../read-only';
import type { SelectionStore } from '../selection';
import type { ServiceLink } from '../service';
import type { QueryControl } from './queries';
import type { Revisions } from './revisions';

export interface PerformOptions {
  /**
   * For typing in a field. Gestures with one key that follow each other closely are undone as one, and a later one
   * replaces an earlier that has not been made yet.
   */
  readonly merge?: string;
  /** Leaves the selection where it is, whatever the gesture would select. */
  readonly keepSelection?: boolean;
}

/** Gestures are made one at a time, in the order in which they were asked for. None of these rejects. */
export interface Gestures {
  /** Performs a gesture as one step of undo, and says whether it was done. A refusal is shown to the designer. */
  perform(intent: Intent, options?: PerformOptions): Promise<boolean>;
  /** As `perform`, but the caller shows the refusal. It resolves as soon as the text has changed. */
  attempt(intent: Intent, options?: PerformOptions): Promise<PlainOutcome>;
  /** What a gesture would do. */
  preview(intent: Intent): Promise<PlainOutcome>;
  /** What has been asked for and not yet made, with its references in the text as it is now. */
  pendingIntents(): Intent[];
  /** Calls `listener` as each gesture is asked for, and again once it is made or refused. */
  onPendingChange(listener: () => void): void;
}

interface Parts {
  readonly service: () => ServiceLink;
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly queries: QueryControl;
  readonly queue: Queue;
  readonly edits: Edits;
  readonly selection: SelectionStore;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

interface Request {
  intent: Intent;
  readonly options: PerformOptions;
  readonly outcome: Promise<PlainOutcome>;
  /** The serial of the selection when it was asked for. */
  readonly selected: number | undefined;
}

/** Where a gesture's selection lies, given the changes that others made while it was worked out. */
function shifted(select: Position, before: Sources, own: Change, others: readonly Change[]): Position {
  const start = mapPosition(invertChange(before, own), select, 'before');
  const moved = others.reduce((position, change) => mapPosition(change, position), start);
  return { ...select, offset: select.offset + moved.offset - start.offset };
}

export function createGestures(parts: Parts): Gestures {
  const { service, document, revisions, queries, queue, edits, selection, notices, signal } = parts;
  const pending = new Set<Request>();
  const listeners: (() => void)[] = [];
  const announce = (): void => listeners.forEach((listener) => listener());

  async function workOut(intent: Intent): Promise<PlainOutcome> {
    if (edits.isReadOnly()) return { refused: READ_ONLY };
    const current = revisions.follow(intent);
    if (!current) return { refused: LINE_GONE };
    try {
      return await service().perform(current);
    } catch (error) {
      if (!signal.aborted) console.error(error);
      return { refused: `Fretboard failed at that, and has changed nothing. ${messageOf(error)}` };
    }
  }

  function apply({ label, change, select, notices: elsewhere = [] }: PlainDone, { options, selected }: Request): void {
    const { merge, keepSelection } = options;
    if (change.length > 0) {
      edits.changeText(change, { label, merge });
      queries.dropAnswersInFlight();
      queries.invalidate('text', merge !== undefined);
      if (elsewhere.length > 0) notices.toast(elsewhere.join(' '));
    }
    // A field commits as it is left, and what was clicked instead must stay selected.
    const now = selection.getState().selection;
    const hasMovedOn = now !== undefined && now.serial !== selected && now.by !== 'gesture';
    if (select && !keepSelection && !hasMovedOn) selection.select(select, 'gesture');
  }

  /** It is worked out again if the intent was replaced meanwhile, or someone changed the very words that it changes. */
  async function make(request: Request): Promise<PlainOutcome> {
    for (;;) {
      const [{ intent }, { sources }, revision] = [request, document.getState(), revisions.current()];
      const outcome = await workOut(intent);
      if (signal.aborted) return { refused: 'The project was closed.' };
      if (request.intent !== intent) continue;
      if (isRefusal(outcome)) return outcome;
      const change = revisions.follow(outcome.change);
      if (!change) continue;
      const select = outcome.select && shifted(outcome.select, sources, outcome.change, revisions.since(revision));
      pending.delete(request);
      apply({ ...outcome, change, select }, request);
      return outcome;
    }
  }

  const attempt: Gestures['attempt'] = (intent, options = {}) => {
    const earlier = [...pending].find((request) => request.options.merge === options.merge);
    if (options.merge !== undefined && earlier) {
      earlier.intent = intent;
      return earlier.outcome;
    }
    const outcome = queue.add(() =>
      make(request).finally(() => {
        pending.delete(request);
        announce();
      }),
    );
    const request: Request = { intent, options, outcome, selected: selection.getState().selection?.serial };
    pending.add(request);
    announce();
    return outcome;
  };

  return {
    attempt,
    async perform(intent, options) {
      const outcome = await attempt(intent, options);
      if (isRefusal(outcome)) notices.toast(outcome.refused, { tone: 'danger' });
      return !isRefusal(outcome);
    },
    preview: (intent) => queue.add(() => workOut(intent)),
    onPendingChange: (listener) => void listeners.push(listener),
    pendingIntents: () => [...pending].flatMap(({ intent }) => revisions.follow(intent) ?? []),
  };
}
