import { type HTMLAttributes, type JSX, memo, type NamedExoticComponent } from 'react';
import type { Passage, ShownTurn } from '../../engine/playtest/transcript';
import type { Scene } from '../../engine/rewards/scene';
import { TurnComments } from '../comments/lazy';
import { useProject } from '../studio/context';
import { FailedCommand } from './FailedCommand';
import { Pictures } from './media';
import { useReveal } from './reveal';

/** Those of the story's own text. What the studio says about it stays English. */
type Language = Pick<HTMLAttributes<HTMLElement>, 'lang' | 'dir'>;

interface Props extends Language {
  readonly turn: ShownTurn;
  readonly revision: number;
  readonly differs: boolean;
  readonly isLast: boolean;
  readonly pictures: Scene | undefined;
}

const LONG_TEXT = 5000;

/** A very long text as blocks of whole sentences, so that the browser lays out only those in sight. */
function Stretches({ text }: { readonly text: string }): JSX.Element[] {
  return (text.match(/[^]{1,2000}(?:[.!?]\s|$)|[^]{1,2000}\s|[^]{1,2000}/gu) ?? []).map((stretch, at) => (
    <span key={at} className="stretch">
      {stretch}
    </span>
  ));
}

function PassageView({
  passage,
  revision,
  ...language
}: Language & {
  readonly passage: Passage;
  readonly revision: number;
}): JSX.Element | null {
  const reveal = useReveal(revision);
  switch (passage.kind) {
    case 'media':
      return null;
    case 'fault':
      return (
        <button type="button" className="crossing tone-danger" onClick={() => reveal(passage.site)}>
          {passage.text}
        </button>
      );
    case 'rank':
      return (
        <button type="button" className="crossing tone-score" onClick={() => reveal(passage.site)}>
          <strong>Rank crossed: {passage.text}</strong> at {passage.points}
        </button>
      );
    case 'text':
      return (
        <p className={`prose ${passage.role}`} {...(passage.language ?? language)}>
          {passage.pieces.map(({ text, site }, at) => (
            <span
              key={at}
              className={site === undefined ? undefined : 'sourced'}
              onClick={() => getSelection()?.isCollapsed && reveal(site)}
            >
              {text.length > LONG_TEXT ? <Stretches text={text} /> : text}
            </span>
          ))}
        </p>
      );
  }
}

export const TurnView: NamedExoticComponent<Props> = memo(function TurnView({
  turn,
  revision,
  differs,
  isLast,
  pictures,
  ...language
}) {
  const [{ play, media }, reveal] = [useProject(), useReveal(revision)];
  const { input, step, number, passages, chips } = turn;
  return (
    <div className={`turn${differs ? ' differs' : ''}`}>
      {differs && <p className="eyebrow">First turn changed by an edit</p>}
      {input !== undefined && (
        <div className="row">
          <strong className="mono grow typed">&gt; {input}</strong>
          {!isLast && (
            <button
              type="button"
              className="rewind muted"
              aria-label={`Rewind to after ${input}`}
              onClick={() => play.rewind(step)}
            >
              rewind here ·
            </button>
          )}
          <TurnComments turn={turn} />
          <span className="muted turn-number">{number}</span>
        </div>
      )}
      {input === undefined && <TurnComments turn={turn} />}
      {pictures && <Pictures pictures={pictures} locate={media.urlOf} />}
      {passages.map((passage, at) => (
        <PassageView key={at} passage={passage} revision={revision} {...language} />
      ))}
      {isLast && turn.hasFailed && <FailedCommand step={step} />}
      {chips.length > 0 && (
        <div className="row wrap">
          {chips.map(({ tone, text, site }, at) => (
            <button key={at} type="button" className={`chip tone-${tone}`} onClick={() => reveal(site)}>
              <span className="truncate">{text}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
});
