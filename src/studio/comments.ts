import { createStore, type StoreApi } from 'zustand';
import { saidIn } from '../../engine/comments/said';
import { remembering } from '../../engine/compiler/text/remembering';
import type { Position } from '../../engine/compiler/text/span';
import { inputsOf } from '../../engine/playtest/branches';
import type { ShownTurn } from '../../engine/playtest/transcript';
import type { NodeRef } from '../../engine/service/references';
import { commentDraftsKey } from '../storage/comment-keys';
import { COMMENT_DRAFTS, type Draft, type Target, type Thread } from '../storage/comments';
import { localRecord } from '../storage/local';
import { newId } from '../storage/records';
import { type Followed, followThreads } from './comments-following';
import type { Project } from './project';

export type { Draft, Message, Target, Thread, TurnTarget } from '../storage/comments';

export interface CommentsState extends Followed {
  readonly drafts: Readonly<Record<string, Draft>>;
  readonly filter: 'open' | 'resolved';
  /** The id of the thread or the draft that the tab shows. */
  readonly shown?: string;
  /** Whether its field is to take the focus. */
  readonly wantsFocus: boolean;
  /** While the source is open: where its caret is, if it has the focus. */
  readonly caret?: () => Position | undefined;
}

export interface Comments extends StoreApi<CommentsState> {
  /** Keeps what is being typed, through a reload too. With no draft, forgets it. */
  keep(id: string, draft: Draft | undefined): void;
  show(id: string): void;
  /** Opens the field for a new thread. */
  begin(on: Target): void;
}

function createComments(project: Project): Comments {
  const record = localRecord(project.connection.local, commentDraftsKey(project.id), COMMENT_DRAFTS);
  const store = createStore<CommentsState>(() => ({
    threads: [],
    found: new Map(),
    gone: new Set(),
    drafts: record.read()?.drafts ?? {},
    filter: 'open',
    wantsFocus: false,
  }));
  followThreads(project, (news) => store.setState(news));

  // Nothing is posted unasked. A draft that storage has refused makes the browser ask before the page closes.
  const unstored = new Set<string>();
  project.drafts.hold(
    () => undefined,
    () => unstored.size > 0,
  );

  function keep(id: string, draft: Draft | undefined): void {
    const put = ({ [id]: _old, ...rest }: CommentsState['drafts'], one?: Draft): Record<string, Draft> =>
      one ? { ...rest, [id]: one } : rest;
    store.setState(({ drafts }) => ({ drafts: put(drafts, draft) }));
    // Another tab may have drafts of its own there.
    const drafts = put(record.read()?.drafts ?? {}, draft?.text ? draft : undefined);
    const isStored = record.write(Object.keys(drafts).length > 0 ? { drafts } : undefined);
    if (isStored || !draft?.text) unstored.delete(id);
    else unstored.add(id);
    project.drafts.recheck();
  }

  function show(id: string): void {
    const isResolved = store.getState().threads.some((thread) => thread.id === id && thread.resolved);
    store.setState({ shown: id, filter: isResolved ? 'resolved' : 'open', wantsFocus: true });
    project.workspace.showTab('comments');
  }

  function begin(on: Target): void {
    const fresh = Object.entries(store.getState().drafts).filter(([, { thread }]) => thread === undefined);
    const [begun] = fresh.find(([, draft]) => draft.text && JSON.stringify(draft.on) === JSON.stringify(on)) ?? [];
    for (const [id, { text }] of fresh) if (text === '') keep(id, undefined);
    const id = begun ?? newId();
    if (!begun) keep(id, { on, text: '' });
    show(id);
  }

  return { ...store, keep, show, begin };
}

/** They are no part of a `Project`, so that the first screen does without them. */
export const commentsOf: (project: Project) => Comments = remembering(createComments);

export async function lineTarget(project: Project, at: NodeRef | Position, view?: string): Promise<Target | undefined> {
  const spot = await project.story.ask('commentSpot', 'ref' in at ? { node: at } : { position: at });
  return (
    spot && { kind: 'line', ...spot, quote: spot.place.text, view, room: 'ref' in at ? at.groupedRoom : undefined }
  );
}

export async function turnTarget({ play, story }: Project, turn: ShownTurn): Promise<Target> {
  const { seed, branches, pane } = play.getState();
  const way = { seed, commands: inputsOf(branches).slice(0, turn.step), seat: pane?.seat ?? 1 };
  const [said, replayed] = [saidIn(turn), await story.ask('turnReading', way)];
  return { kind: 'turn', ...way, number: turn.number, said, replayed: replayed === said ? undefined : replayed };
}

export async function commentOnLine(project: Project, at: NodeRef | Position, view?: string): Promise<void> {
  const on = await lineTarget(project, at, view);
  if (on) commentsOf(project).begin(on);
  else project.notices.toast('There is no line there to comment on.');
}

export async function commentOnTurn(
  project: Project,
  turn = project.play.getState().pane?.turns.at(-1),
): Promise<void> {
  if (turn) commentsOf(project).begin(await turnTarget(project, turn));
}

export async function commentOnSelection(project: Project): Promise<void> {
  const caret = commentsOf(project).getState().caret?.();
  if (caret) return commentOnLine(project, caret, 'source');
  const { selection } = project.selection.getState();
  if (!selection) return project.notices.toast('Choose a card or a line to comment on.');
  if (selection.by === 'source') return commentOnLine(project, selection.position, 'source');
  const { node } = (await project.story.ask('selected', { lines: [] })) ?? {};
  return commentOnLine(project, node ?? selection.position);
}

/** Shows what a thread is on. A turn is played again, as a branch of its own. */
export function goTo(project: Project, { id, on }: Pick<Thread, 'id' | 'on'>): void {
  if (on?.kind === 'card') return project.workspace.showView(on.view);
  if (on?.kind === 'turn') {
    project.play.playThrough(on.commands, on.seed);
    if (on.seat !== 1) project.play.setSeat(on.seat);
    return;
  }
  const found = commentsOf(project).getState().found.get(id);
  if (!found) return;
  const [node] = found.nodes;
  if (node && on?.view !== 'source') project.selection.reveal(node, 'comments', on?.view);
  else project.selection.reveal(found.line, 'comments', 'source');
}

export const countIn = (threads: readonly Thread[]): number =>
  threads.reduce((sum, { messages }) => sum + messages.length, 0);

/** Shows the first of these threads, or the one after that which is shown. */
export function showNext({ getState, show }: Comments, threads: readonly Thread[]): void {
  const next = threads[threads.findIndex(({ id }) => id === getState().shown) + 1] ?? threads[0];
  if (next) show(next.id);
}
