import type { Compilation } from '../../engine/compiler/compilation';
import { type Gesture, isRefusal, type Outcome } from '../../engine/editing/gesture';
import { recompile, rehearse } from '../../engine/compiler/recompile';
import { applyChange, type Change, changeBetween } from '../../engine/compiler/text/change';
import { isError } from '../../engine/compiler/text/diagnostic';
import type { Paced } from '../../engine/compiler/text/paced';
import type { Sources } from '../../engine/compiler/text/sources';
import { intentFor } from './catching-up';
import { currentStory, isLarge, lag, prepare, useDocument } from './document';
import { record, type RecordOptions, transact } from './history';
import { toast } from './notices';
import { select } from './selection';
import { inSlices } from './slices';

export interface PerformOptions extends Omit<RecordOptions, 'label'> {
  /** Leaves the selection where it is, whatever the gesture would select. */
  readonly keepSelection?: boolean;
}

/** Performs a gesture as one undo entry, and returns whether it was done. A refusal is shown to the designer. */
export function perform<Intent>(gesture: Gesture<Intent>, intent: Intent, options?: PerformOptions): boolean {
  const outcome = attempt(gesture, intent, options);
  if (isRefusal(outcome)) toast(outcome.refused, { tone: 'danger' });
  return !isRefusal(outcome);
}

/** As `perform`, for the end of a drag. In a large story it is taken as done, and checked without holding the page. */
export function performSoon<Intent>(gesture: Gesture<Intent>, intent: Intent, options?: PerformOptions): boolean {
  const { compilation: story, sources } = useDocument.getState();
  if (!isLarge(sources) || story.sources !== sources) return perform(gesture, intent, options);
  inSlices(rehearseGesture(story, gesture, intent), () =>
    useDocument.getState().sources === sources
      ? perform(gesture, intent, options)
      : toast('The story changed before that drag was checked, so it was not made.', { tone: 'warning' }),
  );
  return true;
}

/** Does the slow part of a gesture ahead, and changes nothing. */
export function* rehearseGesture<Intent>(story: Compilation, gesture: Gesture<Intent>, intent: Intent): Paced {
  const result = yield* rehearse(() => {
    const outcome = gesture(story, intent);
    return isRefusal(outcome) || outcome.change.length === 0
      ? undefined
      : recompile(applyChange(story.sources, outcome.change));
  });
  if (result) yield* prepare(result);
}

/** As `perform`, but the caller shows the refusal. A gesture that would break a sound story is refused too. */
export function attempt<Intent>(gesture: Gesture<Intent>, intent: Intent, options: PerformOptions = {}): Outcome {
  const moved = lag();
  const story = currentStory();
  const current = moved ? intentFor(story, intent, moved) : intent;
  if (current === undefined) return { refused: 'That line is no longer there.' };
  const outcome = gesture(story, current);
  if (isRefusal(outcome)) return outcome;
  const { by = 'gesture', merge, keepSelection } = options;
  if (outcome.change.length > 0) {
    const result = recompile(applyChange(story.sources, outcome.change));
    const error = story.program && result.diagnostics.find(isError);
    if (error) return { refused: `That would break the story. ${error.message}` };
    record({ kind: 'text', change: outcome.change }, { label: outcome.label, by, merge }, result);
  }
  if (outcome.select && !keepSelection) select(outcome.select, by);
  return outcome;
}

/** Changes the text as typing does, whether or not the result is sound. */
export function editText(change: Change, options: Partial<RecordOptions> = {}): void {
  if (change.length > 0) record({ kind: 'text', change }, { label: 'Typing', ...options });
}

/** Makes the text files equal to `next` as one undo entry: restoring a version, or adding or removing a file. */
export function replaceSources(next: Sources, options: RecordOptions): void {
  const { sources } = useDocument.getState();
  const files = new Map<string, string | undefined>();
  for (const path of sources.files.keys()) if (!next.files.has(path)) files.set(path, undefined);
  for (const [path, text] of next.files) if (!sources.files.has(path)) files.set(path, text);
  transact(options.label, () => {
    if (files.size > 0 || next.main !== sources.main) record({ kind: 'files', main: next.main, files }, options);
    editText(changeBetween(useDocument.getState().sources, next), options);
  });
}
