import { type JSX, Suspense, useLayoutEffect, useRef, useState } from 'react';
import type { Pane } from '../../engine/playtest/pane';
import { useProject } from '../studio/context';
import { lazyComponent } from '../ui/lazy';
import { Button } from '../ui/parts';
import { showTurn } from './scrolling';
import { TurnView } from './TurnView';

const PaneRewards = lazyComponent(() => import('../rewards/PaneRewards'));

function scrollToNews(box: HTMLElement | null, hasPlayedOn: boolean): void {
  const changed = !hasPlayedOn && box?.querySelector<HTMLElement>('.differs, :scope > .crossing');
  if (box) showTurn(box, changed || undefined);
}

export function Transcript({ pane, isLive }: { readonly pane: Pane; readonly isLive: boolean }): JSX.Element {
  const { play } = useProject();
  const { turns, revision, differsAt, hasEarlier, earlierChange, status } = pane;
  const box = useRef<HTMLDivElement>(null);
  const last = turns.at(-1);
  const isChangeInSight = turns.some(({ step }) => step === differsAt);
  const step = last?.step ?? 0;
  const [shown, setShown] = useState({ revision, step, stepAtEdit: step });
  if (shown.revision !== revision || shown.step !== step)
    setShown({ revision, step, stepAtEdit: shown.revision === revision ? shown.stepAtEdit : shown.step });
  // Turns past those that an edit replayed, as from Play it, are newer news than what the edit changed.
  const hasPlayedOn = isLive || (shown.revision === revision && step > shown.stepAtEdit);
  useLayoutEffect(() => scrollToNews(box.current, hasPlayedOn), [last, hasPlayedOn, isChangeInSight]);
  return (
    <div
      ref={box}
      className="transcript scroller"
      tabIndex={0}
      role="log"
      aria-label="Transcript"
      onLoadCapture={() => scrollToNews(box.current, hasPlayedOn)}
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
          lang={pane.language?.tag}
          dir={pane.language?.direction}
          differs={turn.step === differsAt}
          isLast={turn === last}
          pictures={pane.pictures[turn.index]}
        />
      ))}
      <Suspense>{status.ending && <PaneRewards onShown={() => scrollToNews(box.current, hasPlayedOn)} />}</Suspense>
      {earlierChange && !isLive && (
        <button type="button" className="crossing tone-world" onClick={play.showFirstChange}>
          An edit first changed turn {earlierChange.number}. <strong>Show it</strong>
        </button>
      )}
    </div>
  );
}
