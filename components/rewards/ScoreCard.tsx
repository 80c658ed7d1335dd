import './rewards.css';
import { type JSX, type ReactNode, useEffect, useState } from 'react';
import type { Locale } from '../../engine/compiler/program/program';
import { type Bar, nearMiss, starsFor, type Thresholds } from '../../engine/rewards/stars';
import { rewardSays } from '../../engine/wordings/rewards';

interface Props {
  readonly name?: string;
  readonly locale?: Locale | undefined;
  readonly heading: string;
  readonly score: number;
  readonly best: number;
  readonly thresholds: Thresholds;
  readonly bars: readonly Bar[];
  /** Shown once the count has finished. */
  readonly children?: ReactNode;
}

const COUNT_MS = 2200;

function isStill(): boolean {
  return document.documentElement.hasAttribute('data-still') || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** From 0 to 1. It slows near the end, so that a score just short of a star is seen to stall. */
function useReveal(): number {
  const [progress, setProgress] = useState(() => (isStill() ? 1 : 0));
  useEffect(() => {
    if (isStill()) return undefined;
    const started = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const time = Math.min(1, (performance.now() - started) / COUNT_MS);
      setProgress(1 - (1 - time) ** 2.4);
      if (time < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return progress;
}

export function ScoreCard({
  locale,
  name = rewardSays(locale, 'card'),
  heading,
  score,
  best,
  thresholds,
  bars,
  children,
}: Props): JSX.Element {
  const progress = useReveal();
  const counted = Math.floor(score * progress + 1e-9);
  const [lit, stars, miss] = [
    starsFor(counted, best, thresholds),
    starsFor(score, best, thresholds),
    nearMiss(score, best, thresholds, locale),
  ];
  // The bars share the count, so each fills as the one before it finishes.
  const before = (at: number): number => bars.slice(0, at).reduce((sum, { got }) => sum + got, 0);
  return (
    <section className="score-card" aria-label={name} lang={locale?.tag} dir={locale?.direction}>
      <p className="eyebrow">{heading}</p>
      <p className="visually-hidden">{rewardSays(locale, 'tally', { score, best, stars })}</p>
      <div aria-hidden className="row wrap tally">
        <p className="count">
          <strong>{counted}</strong> / {best}
        </p>
        <p className="stars" data-lit={lit}>
          {[0, 1, 2].map((star) => (
            <span key={star} className={star < lit ? 'lit' : undefined}>
              ★
            </span>
          ))}
        </p>
      </div>
      <p className="near-miss">{progress === 1 && miss}</p>
      <ul className="bars tone-arc" aria-hidden={progress < 1}>
        {bars.map(({ label, got, most }, at) => {
          const filled = Math.max(0, Math.min(got, score * progress - before(at)));
          return (
            <li key={label}>
              <span className="row">
                <span className="grow truncate">{label}</span>
                <span className="muted">
                  {Math.floor(filled + 1e-9)} / {most}
                </span>
              </span>
              <span className="meter">
                <span style={{ width: `${(100 * filled) / Math.max(1, most)}%` }} />
              </span>
            </li>
          );
        })}
      </ul>
      <div className={`after-count stack${progress === 1 ? ' shown' : ''}`}>{children}</div>
    </section>
  );
}
