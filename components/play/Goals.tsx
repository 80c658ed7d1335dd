import type { JSX } from 'react';
import type { ArcGoals } from '../../engine/playtest/arc-goals';
import type { StepStatus } from '../../engine/runtime/schedule/arcs';

interface Props {
  readonly arcs: readonly ArcGoals[];
  /** A line to go under an open step. */
  readonly noteOn?: (step: StepStatus, pool: string | undefined) => string | undefined;
}

/** Each arc's finished chapters, and the steps of the one that is open. */
export function Goals({ arcs, noteOn }: Props): JSX.Element {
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
              const note = !step.met && noteOn?.(step, chapter?.steps[at]?.pool);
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
                  {note && <span className="muted">{note}</span>}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
