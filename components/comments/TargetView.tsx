import { CodeXml, type LucideIcon, MessageSquare, Play, StickyNote } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Target, Thread, TurnTarget } from '../../src/studio/comments';
import { useQuery } from '../studio/query';
import { Chip } from '../ui/parts';
import { useComments } from './use-comments';

type Props = Pick<Thread, 'id' | 'on'>;

function titleOf(on: Target | undefined, called?: string): string {
  if (!on) return 'A deleted comment';
  if (on.kind === 'turn') return on.commands.length > 0 ? `Turn ${on.number}: ${on.commands.at(-1)}` : 'The opening';
  return (called ?? on.called).replace(/^the /, 'The ');
}

function iconOf(on: Target | undefined): LucideIcon {
  if (!on) return MessageSquare;
  if (on.kind === 'turn') return Play;
  return on.view === 'source' ? CodeXml : StickyNote;
}

export function TargetTitle({ id, on }: Props): JSX.Element {
  const called = useComments(({ found }) => found.get(id)?.called);
  const isGone = useComments(({ gone }) => gone.has(id));
  const [title, icon] = [titleOf(on, called), { Icon: iconOf(on) }];
  return (
    <span className="row comment-title">
      <icon.Icon size={13} aria-hidden />
      <strong className="truncate" title={title}>
        {title}
      </strong>
      {isGone && <Chip tone="warning">gone</Chip>}
    </span>
  );
}

function TurnQuote({ on: { seed, commands, seat, said, replayed = said } }: { readonly on: TurnTarget }): JSX.Element {
  const now = useQuery('turnReading', { seed, commands, seat });
  const differs = now !== undefined && now !== replayed;
  return (
    <details className="comment-quote">
      <summary className="row">
        {differs && <Chip tone="warning">Now reads differently</Chip>}
        <span className="truncate">{said}</span>
      </summary>
      <p className="eyebrow">{differs ? 'Then' : 'It said'}</p>
      <p className="prose" dir="auto">
        {said}
      </p>
      {differs && <p className="eyebrow">Now</p>}
      {differs && <p className="prose">{now || 'Nothing.'}</p>}
      <p className="mono">{[`Seed ${seed}`, ...commands].join(' › ')}</p>
    </details>
  );
}

/** The words that a thread is about. */
export function TargetQuote({ id, on }: Props): ReactNode {
  const now = useComments(({ found }) => found.get(id)?.place.text);
  if (on?.kind === 'turn') return <TurnQuote on={on} />;
  if (on?.kind !== 'line') return null;
  return (
    <p className="comment-quote mono truncate" title={on.quote}>
      {now !== undefined && now !== on.quote && 'Was: '}
      {on.quote}
    </p>
  );
}
