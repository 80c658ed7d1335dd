import { Check, LocateFixed, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import type { JSX } from 'react';
import { commentsOf, goTo, type Message, type Thread } from '../../src/studio/comments';
import { deleteMessage, editMessage, isOwn, reply, setResolved } from '../../src/studio/comments-writing';
import { useProject } from '../studio/context';
import { Button, IconButton } from '../ui/parts';
import { Composer } from './Composer';
import { TargetQuote, TargetTitle } from './TargetView';
import { useComments } from './use-comments';

const DATED = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** For when the thread, and the focus with it, is about to leave the list. */
const focusList = (): void => document.querySelector<HTMLElement>('.comment-list [aria-pressed=true]')?.focus();

function MessageView({ thread, message }: { readonly thread: Thread; readonly message: Message }): JSX.Element {
  const project = useProject();
  const comments = commentsOf(project);
  const { section, author, at, editedAt, text } = message;
  const isEditing = useComments(({ drafts }) => drafts[section] !== undefined);
  const about = { on: thread.on, thread: thread.id, message: section };
  const refocus = (): void => comments.setState({ wantsFocus: true });
  const edit = (): void => {
    comments.keep(section, { ...about, text });
    refocus();
  };
  const remove = (): void => {
    deleteMessage(project, thread, message);
    if (thread.messages.length > 1) refocus();
    else focusList();
  };
  const save = (typed: string): void => {
    editMessage(project, message, typed);
    refocus();
  };
  return (
    <li className="comment">
      <div className="row">
        <strong className="truncate" dir="auto">
          {author || 'Unsigned'}
        </strong>
        <time className="muted grow truncate" dateTime={new Date(at).toISOString()}>
          {DATED.format(at)}
          {editedAt !== undefined && ' · edited'}
        </time>
        {isOwn(project, message) && !isEditing && (
          <>
            <IconButton icon={Pencil} label="Edit the comment" onClick={edit} />
            <IconButton icon={Trash2} label="Delete the comment" onClick={remove} />
          </>
        )}
      </div>
      {isEditing ? <Composer id={section} about={about} verb="Save" onPost={save} /> : <p dir="auto">{text}</p>}
    </li>
  );
}

export function ThreadView({ thread }: { readonly thread: Thread }): JSX.Element {
  const project = useProject();
  const { id, on, messages, resolved } = thread;
  const isGone = useComments(({ gone }) => gone.has(id));
  const isEditing = useComments(({ drafts }) => messages.some(({ section }) => drafts[section]));
  const name = project.workspace.authorName.use();
  const toggle = (): void => {
    setResolved(project, thread, !resolved);
    if (resolved) commentsOf(project).setState({ filter: 'open', shown: id });
    else focusList();
  };
  return (
    <>
      <div className="row comment-head">
        <TargetTitle id={id} on={on} />
        {on && !isGone && (
          <Button look="quiet small" onClick={() => goTo(project, thread)}>
            <LocateFixed size={13} aria-hidden />
            {on.kind === 'turn' ? 'Replay' : 'Show'}
          </Button>
        )}
        <Button look="small" onClick={toggle}>
          {resolved ? <RotateCcw size={13} aria-hidden /> : <Check size={13} aria-hidden />}
          {resolved ? 'Reopen' : 'Resolve'}
        </Button>
      </div>
      <TargetQuote id={id} on={on} />
      <ol key={name}>
        {messages.map((message) => (
          <MessageView key={message.section} thread={thread} message={message} />
        ))}
      </ol>
      {resolved && (
        <p className="muted">
          Resolved{resolved.author && ` by ${resolved.author}`}, {DATED.format(resolved.at)}
        </p>
      )}
      {!isEditing && (
        <Composer
          id={`reply ${id}`}
          about={{ on, thread: id }}
          verb="Reply"
          onPost={(text) => reply(project, thread, text)}
        />
      )}
    </>
  );
}
