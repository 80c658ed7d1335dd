import {
  type Message,
  messageSection,
  resolvedSection,
  type Target,
  targetSection,
  type Thread,
} from '../storage/comments';
import { newId } from '../storage/records';
import { type Entries, writeJson } from './document/shared-types';
import type { Project } from './project';

function write({ history, document }: Project, label: string, sections: Entries<unknown>): void {
  history.record({ label, isComment: true }, () => writeJson(document.shared.settings, sections));
}

const nameIn = ({ workspace }: Project): string => workspace.authorName.get().trim();
const signature = (project: Project): Pick<Message, 'version' | 'author' | 'at'> => ({
  version: 1,
  author: nameIn(project),
  at: Date.now(),
});

/** There are no accounts, so a comment belongs to whoever has its name. One with no name is anyone's. */
export const isOwn = (project: Project, { author }: Message): boolean => author === '' || author === nameIn(project);

/** Gives the new thread's id. */
export function startThread(project: Project, on: Target | undefined, text: string): string {
  const id = newId();
  write(project, 'Comment', [
    [targetSection(id), on && { version: 1, on }],
    [messageSection(id, newId()), { ...signature(project), text }],
  ]);
  return id;
}

export function reply(project: Project, { id, messages }: Thread, text: string): void {
  // A slow clock must not put an answer before its question.
  const at = Math.max(Date.now(), ...messages.map((message) => message.at + 1));
  write(project, 'Reply', [[messageSection(id, newId()), { ...signature(project), at, text }]]);
}

export function editMessage(project: Project, { section, ...stored }: Message, text: string): void {
  if (text !== stored.text) write(project, 'Edit a comment', [[section, { ...stored, text, editedAt: Date.now() }]]);
}

/** The other messages stay. The thread goes with its last. */
export function deleteMessage(project: Project, { id, messages, resolved }: Thread, { section }: Message): void {
  const { settings } = project.document.getState().sidecar;
  const isLast = [...settings.keys()].filter((key) => key.startsWith(messageSection(id, ''))).length === 1;
  const rest = isLast && messages.length === 1 ? [targetSection(id), ...(resolved ? [resolvedSection(id)] : [])] : [];
  write(
    project,
    'Delete a comment',
    [section, ...rest].map((key) => [key, undefined]),
  );
  project.history.toast('The comment was deleted.');
}

export function setResolved(project: Project, { id, resolved }: Thread, isResolved: boolean): void {
  if (!resolved && project.document.getState().sidecar.settings.has(resolvedSection(id)))
    return project.notices.toast('This thread’s state is damaged, or from a newer Fretboard, and was left as it is.');
  write(project, isResolved ? 'Resolve a comment' : 'Reopen a comment', [
    [resolvedSection(id), isResolved ? signature(project) : undefined],
  ]);
}
