import type { JSX } from 'react';
import type { ArcGoals } from '../../engine/playtest/arc-goals';
import type { StepStatus } from '../../engine/runtime/schedule/arcs';
import { popcount } from '../../engine/steps/kinds';

function shareOf(share: number, pool: string | undefined): number | string {
  if (pool === 'or') return popcount(share);
  if (pool === 'sum' || pool === 'max') return share;
  return share ? '✓' : '○';
}

function sharesOf({ shares }: StepStatus, pool: string | undefined): string {
  return shares
    .flatMap((share, seat) => (share === undefined ? [] : [`seat ${seat + 1}: ${shareOf(share, pool)}`]))
    .join(' · ');
}

/** Each arc's finished chapters, and the steps of the one that is open. */
export function Goals({ arcs }: { readonly arcs: readonly ArcGoals[] }): JSX.Element {
  return (
    <div className="goals stack tone-arc">
      {arcs.map(({ arc, index, chapter, steps }) => (
        <div key={arc.name} className="stack">
          {arc.chapters.slice(0, index).map(({ key, title }) => (
            <p key={key} className="muted">
              ✓ {title}
            </p>
          ))}
          {chapter && <strong>{chapter.title}</strong>}
          <ul className="stack">
            {steps.map((step, at) => {
              const pool = chapter?.steps[at]?.pool;
              return (
                <li key={step.key} className="stack" style={{ gap: '2px' }}>
                  <div className="row">
                    <span className="grow">
                      {step.met ? '✓' : '○'} {step.title}
                    </span>
                    {step.got !== null && !step.met && (
                      <span>
                        {step.got} / {step.want}
                      </span>
                    )}
                  </div>
                  {step.got !== null && !step.met && (
                    <span className="meter">
                      <span style={{ width: `${Math.min(100, (100 * step.got) / step.want)}%` }} />
                    </span>
                  )}
                  {step.shares.length > 1 && pool !== 'world' && !step.met && (
                    <span className="muted">
                      {pool} · {sharesOf(step, pool)}
                      {step.lacking.length > 0 && ` · lacking: seat ${step.lacking.join(', ')}`}
                    </span>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
