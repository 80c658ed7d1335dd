import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { groupedByCause } from '../../engine/audit/grouping';
import type { Problem } from '../../src/studio/problems';
import { Cause } from '../audit/Cause';
import { looksOf } from '../audit/labels';
import { useIsReadOnly, useProject, useSummary } from '../studio/context';
import { Together } from '../studio/together';
import { LongList } from '../ui/LongList';
import { Button, Chip, Empty } from '../ui/parts';
import { ProseCounts, ProseNouns, UnmentionedScenery, useProseNouns } from './ProseNouns';

const TONES = { error: 'danger', warning: 'warning', hint: 'neutral' } as const;
const GRAVITY = { error: 0, warning: 1, hint: 2 } as const;

function ProblemRow({ severity, message, span, place, fix, supply }: Problem): JSX.Element {
  const [project, isReadOnly] = [useProject(), useIsReadOnly()];
  return (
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
          repair &&
          !isReadOnly && (
            <Button
              key={repair.title}
              look="small"
              onClick={() => void project.story.perform({ gesture: 'applyFix', ...repair })}
            >
              {repair.title}
            </Button>
          ),
      )}
      {severity === 'error' && <Together part="collision" span={span} />}
    </>
  );
}

export default function Problems(): JSX.Element | null {
  const project = useProject();
  const { problems, reachability } = useStore(project.problems);
  const { errors, revision } = useSummary((summary) => summary);
  useEffect(() => project.problems.watch(), [project]);
  const nouns = useProseNouns();
  if (!problems) return null;
  const causes = groupedByCause(errors > 0 ? [] : (reachability?.findings ?? []));
  const rows = [
    ...causes.filter(({ code }) => code === 'unwinnable'),
    ...problems
      .filter(({ severity }) => severity !== 'hint')
      .toSorted((a, b) => GRAVITY[a.severity] - GRAVITY[b.severity]),
    ...causes.filter(({ code }) => code !== 'unwinnable'),
    ...problems.filter(({ severity }) => severity === 'hint'),
  ];
  if (rows.length === 0 && !nouns.hasAny)
    return <Empty title="No problems">Mistakes and doubtful lines appear here as you work.</Empty>;
  return (
    <>
      <ProseCounts {...nouns} />
      <LongList
        label="Problems"
        items={rows}
        after={
          <>
            {rows.length === 0 && <p className="muted no-problems">No problems.</p>}
            <UnmentionedScenery {...nouns} />
            {nouns.hasAny && <ProseNouns {...nouns} />}
          </>
        }
      >
        {(row) =>
          'severity' in row ? (
            <ProblemRow {...row} />
          ) : (
            <Cause
              finding={row}
              {...looksOf(row)}
              revision={reachability?.revision === revision ? revision : undefined}
            >
              <span>proved</span>
            </Cause>
          )
        }
      </LongList>
    </>
  );
}
