import type { Answer } from '../../engine/service/protocol';
import type { TextRef } from '../../engine/service/references';
import { type LineTarget, targetSection, type Thread, threadsIn } from '../storage/comments';
import { writeJson } from './document/shared-types';
import type { Project } from './project';
import type { Watch } from './story/queries';

export interface Followed {
  readonly threads: readonly Thread[];
  /** Where each thread on a line is now, by its id. */
  readonly found: Answer<'commentLines'>;
  /** The threads whose lines have been looked for, and are not there. */
  readonly gone: ReadonlySet<string>;
}

/**
 * Reads the threads, and finds their lines whenever the text changes. An edit made here also brings their stored targets
 * up to date, within the same step. Undo and other tabs bring their own.
 */
export function followThreads(
  { document, revisions, history, story }: Project,
  tell: (news: Partial<Followed>) => void,
): void {
  const followed = new Map<string, TextRef>();
  let spots = new Map<string, LineTarget>();
  let watch: Watch<'commentLines'> | undefined;
  let read = '';
  let recorded = history.recorded();
  let isOwnEdit = false;

  function onAnswer(found: Followed['found']): void {
    for (const [id, { line }] of found) followed.set(id, line);
    tell({ found, gone: new Set([...spots.keys()].filter((id) => !found.has(id))) });
    if (!isOwnEdit) return;
    isOwnEdit = false;
    const moved = [...spots].flatMap(([id, on]) => {
      const { place, called } = found.get(id) ?? on;
      // A name that is being typed may pass through another's, which must not take the comment.
      const isPassing = place.declaration?.isRepeated && place.declaration.head !== on.place.declaration?.head;
      const isSame = JSON.stringify([place, called]) === JSON.stringify([on.place, on.called]);
      return isSame || isPassing ? [] : [[targetSection(id), { version: 1, on: { ...on, place, called } }] as const];
    });
    // After an undo there is no step of this edit to add to.
    if (moved.length > 0 && history.getState().redoLabel === undefined)
      history.amend(() => writeJson(document.shared.settings, moved));
  }

  function readThreads(): void {
    const threads = threadsIn(document.getState().sidecar.settings);
    const json = JSON.stringify(threads);
    if (json === read) return;
    read = json;
    spots = new Map(threads.flatMap(({ id, on }) => (on?.kind === 'line' ? [[id, on]] : [])));
    tell({ threads });
  }

  function ask(): void {
    // The service asks for these as they are then, so a line that has been deleted must not be among them.
    for (const [id, line] of followed) if (!spots.has(id) || !revisions.follow(line)) followed.delete(id);
    const args = { spots, followed: new Map(followed) };
    if (watch) watch.setArgs(args);
    else if (spots.size > 0)
      watch = story.watch('commentLines', args, { onAnswer: (answer) => answer && onAnswer(answer) });
  }

  document.subscribe(({ sources, sidecar }, previous) => {
    const asked = spots;
    if (sources !== previous.sources) isOwnEdit = spots.size > 0 && history.recorded() !== recorded;
    recorded = history.recorded();
    if (sidecar.settings !== previous.sidecar.settings) readThreads();
    if (spots !== asked || sources !== previous.sources) ask();
  });
  readThreads();
  ask();
}
