import { type JSX, Suspense, useLayoutEffect, useRef } from 'react';
import type { Pane } from '../../engine/playtest/pane';
import { useProject } from '../studio/context';
import { lazyComponent } from '../ui/lazy';
import { Button } from '../ui/parts';
import { TurnView } from './TurnView';

const PaneRewards = lazyComponent(() => import('../rewards/PaneRewards'));

/** What is too tall to fit is shown from its beginning. */
function scrollToNews(box: HTMLElement | null, isLive: boolean): void {
  const shown = (!isLive && box?.querySelector('.differs')) || box?.lastElementChild;
  if (box && shown instanceof HTMLElement) box.scrollTop = shown.offsetTop - 8;
}

export function Transcript({ pane, isLive }: { readonly pane: Pane; readonly isLive: boolean }): JSX.Element {
  const { play } = useProject();
  const { turns, revision, differsAt, hasEarlier, earlierChange, status } = pane;
  const box = useRef<HTMLDivElement>(null);
  const last = turns.at(-1);
  const isChangeInSight = turns.some(({ step }) => step === differsAt);
  useLayoutEffect(() => scrollToNews(box.current, isLive), [last, isLive, isChangeInSight]);
  return (
    <div
      ref={box}
      className="transcript scroller"
      tabIndex={0}
      role="log"
      aria-label="Transcript"
      aria-live={isLive ? 'polite' : 'off'}
    >
      {hasEarlier && (
        <Button look="small" onClick={play.showEarlierTurns}>
          Show earlier turns
        </Button>
      )}
      {turns.map((turn) => (
        <TurnView
          key={turn.index}
          turn={turn}
          revision={revision}
          differs={turn.step === differsAt}
          isLast={turn === last}
        />
      ))}
      <Suspense>{status.ending && <PaneRewards onShown={() => scrollToNews(box.current, isLive)} />}</Suspense>
      {earlierChange && !isLive && (
        <button type="button" className="crossing tone-world" onClick={play.showFirstChange}>
          Your edit first changed turn {earlierChange.number}. <strong>Show it</strong>
        </button>
      )}
    </div>
  );
}
