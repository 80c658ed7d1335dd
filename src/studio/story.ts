import { createStore, type StoreApi } from 'zustand';
import type { StorySymbol } from '../../engine/compiler/analysis/model';
import type { Compilation } from '../../engine/compiler/compilation';
import type { Program } from '../../engine/compiler/program/program';
import type { Node } from '../../engine/compiler/syntax/tree';
import { applyChange } from '../../engine/compiler/text/change';
import { isError } from '../../engine/compiler/text/diagnostic';
import { type Gesture, isRefusal, type Outcome } from '../../engine/editing/gesture';
import type { ProjectDocument } from './document/document';
import type { Edits } from './edits';
import type { Notices } from './notices';
import { nodeAtPosition, type SelectionStore, symbolAround } from './selection';
import type { StoryService } from './service';

export type ValidCompilation = Compilation & { readonly program: Program };

export interface StoryState {
  readonly compilation: Compilation;
  /** The last compilation that had no error. */
  readonly lastValid: ValidCompilation | undefined;
}

export interface PerformOptions {
  /** Gestures with the same key that follow each other closely are undone as one. */
  readonly merge?: string;
  /** Leaves the selection where it is, whatever the gesture would select. */
  readonly keepSelection?: boolean;
}

/** The document as the compiler sees it, and the gestures that change it. */
export interface Story extends StoreApi<StoryState> {
  current(): Compilation;
  /** Performs a gesture as one step of undo, and returns whether it was done. A refusal is shown to the designer. */
  perform<Intent>(gesture: Gesture<Intent>, intent: Intent, options?: PerformOptions): boolean;
  /** As `perform`, but the caller shows the refusal. A gesture that would break a valid story is refused too. */
  attempt<Intent>(gesture: Gesture<Intent>, intent: Intent, options?: PerformOptions): Outcome;
  selectedNode(): Node | undefined;
  selectedSymbol(): StorySymbol | undefined;
}

interface Parts {
  readonly service: StoryService;
  readonly document: ProjectDocument;
  readonly edits: Edits;
  readonly selection: SelectionStore;
  readonly notices: Notices;
}

export function isValid(compilation: Compilation): compilation is ValidCompilation {
  return compilation.program !== undefined;
}

export function createStory({ service, document, edits, selection, notices }: Parts): Story {
  function compiled(lastValid?: ValidCompilation): StoryState {
    const compilation = service.compile(document.getState().sources);
    return { compilation, lastValid: isValid(compilation) ? compilation : lastValid };
  }
  const store = createStore(() => compiled());
  const current = (): Compilation => store.getState().compilation;

  document.subscribe(({ sources }, previous) => {
    if (sources !== previous.sources) store.setState(compiled(store.getState().lastValid));
  });

  const attempt: Story['attempt'] = (gesture, intent, { merge, keepSelection } = {}) => {
    const story = current();
    const outcome = gesture(story, intent);
    if (isRefusal(outcome)) return outcome;
    if (outcome.change.length > 0) {
      const error = story.program && service.compile(applyChange(story.sources, outcome.change)).diagnostics.find(isError);
      if (error) return { refused: `That would break the story. ${error.message}` };
      edits.changeText(outcome.change, { label: outcome.label, merge });
    }
    if (outcome.select && !keepSelection) selection.select(outcome.select, 'gesture');
    return outcome;
  };

  return {
    ...store,
    current,
    attempt,
    perform(gesture, intent, options) {
      const outcome = attempt(gesture, intent, options);
      if (isRefusal(outcome)) notices.toast(outcome.refused, { tone: 'danger' });
      return !isRefusal(outcome);
    },
    selectedNode: () => nodeAtPosition(current().model, selection.getState().selection?.position),
    selectedSymbol: () => symbolAround(current().model, selection.getState().selection?.position),
  };
}
