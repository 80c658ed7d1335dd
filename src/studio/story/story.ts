import { createStore, type StoreApi } from 'zustand';
import type { PlayLanguage, PlayPlace } from '../../../engine/playtest/replayer';
import type { Answer, Inputs } from '../../../engine/service/protocol';
import type { ProjectDocument } from '../document/document';
import type { Edits } from '../edits';
import { fetchAfterFirstScreen } from '../lazy';
import type { Notices } from '../notices';
import type { Queue } from '../queue';
import type { SelectionStore } from '../selection';
import type { StartService } from '../service';
import { createGestures, type Gestures } from './gestures';
import { keepInformed } from './link';
import { createQueries, type Queries } from './queries';
import type { Revisions } from './revisions';

export type Summary = Answer<'summary'>;

/** The document as its story service sees it. The store holds the latest summary, which may trail the text. */
export interface Story extends StoreApi<Summary>, Queries, Gestures {
  /** Says where the designer stands in play, for the queries that look there. */
  setPlay(place: PlayPlace, language?: PlayLanguage): void;
  /** Resolves once every gesture has been made, and the screen has its answers for the text as it is. */
  settled(): Promise<void>;
}

interface Parts {
  readonly service: StartService;
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly queue: Queue;
  readonly edits: Edits;
  readonly selection: SelectionStore;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

/** Rejects if the story cannot even be summarised, so that a project which would not work is never shown. */
export async function openStory(parts: Parts): Promise<Story> {
  const { document, revisions, queue, selection, signal } = parts;
  let play: PlayPlace = { inputs: [], seed: 1, seat: 1 };
  let language: PlayLanguage | undefined;
  const inputsNow = (): Inputs => ({
    text: { sources: document.getState().sources, revision: revisions.current() },
    selection: selection.getState().selection?.position,
    play,
    language,
  });
  let validText: Inputs['text'] | undefined;
  const service = keepInformed(parts.service, inputsNow, () => validText, signal);
  const { answer: first } = await service().ask('summary', undefined);
  if (!first) throw new Error('The story gave no summary.');

  const store = createStore(() => first);
  store.subscribe(({ validRevision }) => {
    if (validRevision === revisions.current()) validText = inputsNow().text;
  });
  const queries = createQueries({ ...parts, service });
  const { ask, watch, invalidate } = queries;
  watch('summary', undefined, { onAnswer: (summary) => summary && store.setState(summary, true) });
  // What is changed within the queue is a gesture, an undo or a redo. Anything else is typing, here or in another tab.
  document.subscribe(({ sources }, previous) => sources !== previous.sources && invalidate('text', queue.isEmpty()));
  selection.subscribe(
    (now, previous) => now.selection?.serial !== previous.selection?.serial && invalidate('selection'),
  );
  fetchAfterFirstScreen(() => service().preload());

  return {
    ...store,
    ...createGestures({ ...parts, service, queries }),
    ask,
    watch,
    setPlay(place, playedIn) {
      [play, language] = [place, playedIn];
      invalidate('play');
    },
    async settled() {
      do {
        await queue.emptied();
        await queries.answered();
      } while (!queue.isEmpty());
    },
  };
}
