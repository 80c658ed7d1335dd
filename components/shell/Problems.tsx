import type { JSX } from 'react';
import { startOf } from '../../engine/compiler/text/span';
import { locatorOf } from '../../engine/compiler/text/sources';
import { currentStory } from '../../src/studio/document';
import { editText } from '../../src/studio/edit';
import { useProblems } from '../../src/studio/problems';
import { reveal } from '../../src/studio/selection';
import { LongList } from '../ui/LongList';
import { Button, Chip, Empty } from '../ui/parts';

const TONES = { error: 'danger', warning: 'warning', hint: 'neutral' } as const;
const GRAVITY = { error: 0, warning: 1, hint: 2 } as const;

export default function Problems(): JSX.Element {
  const { story, diagnostics } = useProblems();
  const { sources } = story;
  if (diagnostics.length === 0)
    return <Empty title="No problems">Mistakes and doubtful lines appear here as you work.</Empty>;
  const locate = locatorOf(sources);
  return (
    <LongList label="Problems" items={diagnostics.toSorted((a, b) => GRAVITY[a.severity] - GRAVITY[b.severity])}>
      {({ severity, message, span, fix, supply }) => (
        <>
          <Chip tone={TONES[severity]}>{severity}</Chip>
          <button
            type="button"
            className="grow"
            onClick={() => reveal(span, 'problems', severity === 'error' ? 'source' : undefined)}
          >
            {message}{' '}
            <span className="muted" style={{ display: 'inline-block' }}>
              {span.file === sources.main ? '' : `${span.file}, `}line {locate(startOf(span)).line}
            </span>
          </button>
          {[...new Set([fix, supply])].map(
            (repair) =>
              repair && (
                <Button
                  key={repair.title}
                  look="small"
                  onClick={() =>
                    currentStory() === story && editText(repair.change, { label: repair.title, by: 'fix' })
                  }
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
