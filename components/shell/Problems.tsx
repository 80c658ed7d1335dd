import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { useProject } from '../studio/context';
import { LongList } from '../ui/LongList';
import { Button, Chip, Empty } from '../ui/parts';

const TONES = { error: 'danger', warning: 'warning', hint: 'neutral' } as const;
const GRAVITY = { error: 0, warning: 1, hint: 2 } as const;

export default function Problems(): JSX.Element | null {
  const project = useProject();
  const { problems } = useStore(project.problems);
  useEffect(() => project.problems.watch(), [project]);
  if (!problems) return null;
  if (problems.length === 0)
    return <Empty title="No problems">Mistakes and doubtful lines appear here as you work.</Empty>;
  return (
    <LongList label="Problems" items={problems.toSorted((a, b) => GRAVITY[a.severity] - GRAVITY[b.severity])}>
      {({ severity, message, span, place, fix, supply }) => (
        <>
          <Chip tone={TONES[severity]}>{severity}</Chip>
          <button
            type="button"
            className="grow"
            onClick={() => project.selection.reveal(span, 'problems', severity === 'error' ? 'source' : undefined)}
          >
            {message}{' '}
            <span className="muted" style={{ display: 'inline-block' }}>
              {place}
            </span>
          </button>
          {[fix, supply?.title === fix?.title ? undefined : supply].map(
            (repair) =>
              repair && (
                <Button
                  key={repair.title}
                  look="small"
                  onClick={() => void project.story.perform({ gesture: 'applyFix', ...repair })}
                >
                  {repair.title}
                </Button>
              ),
          )}
        </>
      )}
    </LongList>
  );
}
