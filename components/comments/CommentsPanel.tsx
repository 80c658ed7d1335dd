import { type JSX, type ReactNode, useEffect, useRef } from 'react';
import { commentsOf, goTo, type Draft, type Thread } from '../../src/studio/comments';
import { startThread } from '../../src/studio/comments-writing';
import { useProject } from '../studio/context';
import { Chip, Empty, Tabs } from '../ui/parts';
import { Composer } from './Composer';
import { TargetQuote, TargetTitle } from './TargetView';
import { ThreadView } from './ThreadView';
import { useComments } from './use-comments';

/** A draft whose thread or message has been deleted is listed like a new one, and can start a thread. */
function standsAlone({ thread, message }: Draft, threads: readonly Thread[]): boolean {
  const home = threads.find(({ id }) => id === thread);
  return !home || (message !== undefined && !home.messages.some(({ section }) => section === message));
}

interface EntryProps extends Pick<Thread, 'id' | 'on'> {
  readonly isShown: boolean;
  readonly children: ReactNode;
}

function Entry({ id, on, isShown, children }: EntryProps): JSX.Element {
  const project = useProject();
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => void (isShown && item.current?.scrollIntoView({ block: 'nearest' })), [isShown]);
  const choose = (): void => {
    commentsOf(project).setState({ shown: id });
    // Playing a turn again leaves the present one, so that waits to be asked for.
    if (on?.kind !== 'turn') goTo(project, { id, on });
  };
  return (
    <li ref={item}>
      <button type="button" className="comment-entry" aria-current={isShown} onClick={choose}>
        <TargetTitle id={id} on={on} />
        <span className="row muted">{children}</span>
      </button>
    </li>
  );
}

function NewThread({ id, draft: { on } }: { readonly id: string; readonly draft: Draft }): JSX.Element {
  const project = useProject();
  const post = (text: string): void => commentsOf(project).show(startThread(project, on, text));
  return (
    <>
      <div className="row comment-head">
        <TargetTitle id={id} on={on} />
      </div>
      <TargetQuote id={id} on={on} />
      <Composer id={id} about={{ on }} verb="Comment" onPost={post} />
    </>
  );
}

export default function CommentsPanel(): JSX.Element {
  const comments = commentsOf(useProject());
  const { threads, drafts, filter, shown } = useComments((all) => all);
  const [open, resolved] = [threads.filter((one) => !one.resolved), threads.filter((one) => one.resolved)];
  const unposted = Object.entries(drafts).filter(([, draft]) => standsAlone(draft, threads));
  if (threads.length + unposted.length === 0)
    return (
      <Empty title="No comments yet">
        Choose a card, a line of the source or a turn of the transcript, and press Alt C.
      </Empty>
    );
  const [listed, begun] = filter === 'open' ? [open, unposted] : [resolved, []];
  const ids = [...begun.map(([id]) => id), ...listed.map(({ id }) => id)];
  const current = ids.find((id) => id === shown) ?? ids[0];
  const [thread, draft] = [listed.find(({ id }) => id === current), begun.find(([id]) => id === current)];
  return (
    <div className="comments">
      <div className="comment-list">
        <Tabs
          label="Which comments"
          items={[
            ['open', `Open ${open.length}`],
            ['resolved', `Resolved ${resolved.length}`],
          ]}
          value={filter}
          onChange={(chosen) => comments.setState({ filter: chosen })}
        />
        <ul aria-label="Threads">
          {begun.map(([id, { on, text }]) => (
            <Entry key={id} id={id} on={on} isShown={id === current}>
              <Chip tone="neutral">draft</Chip>
              <span className="truncate">{text}</span>
            </Entry>
          ))}
          {listed.map(({ id, on, messages: [first, ...replies] }) => (
            <Entry key={id} id={id} on={on} isShown={id === current}>
              {Object.values(drafts).some((one) => one.thread === id && one.text) && <Chip tone="neutral">draft</Chip>}
              <span className="truncate grow">{first.text}</span>
              {replies.length > 0 && <span>+{replies.length}</span>}
            </Entry>
          ))}
        </ul>
      </div>
      <div key={current} className="comment-thread" role="group" aria-label="Thread">
        {thread && <ThreadView thread={thread} />}
        {draft && <NewThread id={draft[0]} draft={draft[1]} />}
        {current === undefined && (
          <Empty title={filter === 'open' ? 'All resolved' : 'None resolved'}>
            A resolved thread is kept, and can be reopened.
          </Empty>
        )}
      </div>
    </div>
  );
}
