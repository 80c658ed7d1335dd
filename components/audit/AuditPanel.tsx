import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { type FindingGroup, folded, groupedByCause } from '../../engine/audit/grouping';
import type { AuditReport } from '../../engine/audit/report';
import { summarise, type Verdict } from '../../engine/audit/summary';
import { nameRoutes } from '../../engine/rewards/naming';
import { type NamedRoute, routeDifferences } from '../../engine/rewards/routes';
import type { AuditState } from '../../src/studio/audit';
import { markAsMeant } from '../../src/studio/meant';
import { revealSite } from '../../src/studio/sites';
import { useRewardNames } from '../rewards/settings';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { LongList } from '../ui/LongList';
import { Button, Empty } from '../ui/parts';
import { Cause } from './Cause';
import { looksOf } from './labels';

type Row = Verdict | FindingGroup;

function outcomeOf({ report, isCutShort }: AuditState, isCurrent: boolean): string {
  if (!report) return 'The search was stopped before it had anything to report.';
  if (!isCurrent) return 'No search is running, and the story has changed since the last.';
  if (report.searched.finished) return 'The search finished.';
  if (report.win.verdict === 'impossible' && !isCutShort)
    return 'That no play wins is proved. The search could not settle every other question.';
  if (report.searched.isSpent) return 'The search did all that it has room for, and could not see everything.';
  return isCutShort ? 'The search was stopped.' : 'The search ran out of time before it had seen everything.';
}

function rowsOf(report: AuditReport, meant: readonly string[], named: readonly NamedRoute[]): Row[] {
  const [win, ...rest] = summarise(report);
  const differences = routeDifferences(report.routes);
  const findings = report.findings
    .filter(({ code }) => code !== 'full-score-impossible')
    .map((finding) => ({ ...finding, isMeant: meant.includes(finding.key ?? '') }));
  return [
    ...(win && !report.win.because ? [win] : []),
    ...groupedByCause(findings),
    ...rest,
    ...named.map(({ name, score, commands }, at): Verdict => ({
      label: 'Route',
      tone: 'neutral',
      text: `${name}${differences[at] ? ` (${differences[at]})` : ''}: ${score} points.`,
      commands,
    })),
  ];
}

interface RowProps {
  readonly row: Row;
  readonly seed: number;
  /** Left out once the story has changed, since the report's sites then lead nowhere. */
  readonly revision: number | undefined;
}

function AuditRow({ row, seed, revision }: RowProps): JSX.Element {
  const project = useProject();
  const { commands, site } = row;
  const play = commands && (
    <Button
      look="small"
      title={folded(commands).join('. ')}
      onClick={() => project.play.playThrough(commands, ('seed' in row && row.seed) || seed)}
    >
      Play it
    </Button>
  );
  const { label, tone, text } = 'code' in row ? { ...looksOf(row), text: row.message } : row;
  if ('code' in row && row.because) {
    const { key, isMeant = false } = row;
    return (
      <Cause
        finding={isMeant ? { ...row, because: row.because.slice(0, 1) } : row}
        label={label}
        tone={tone}
        revision={revision}
      >
        {key === undefined ? (
          <span>proved</span>
        ) : (
          <Button look="small" onClick={() => markAsMeant(project, key, !isMeant)}>
            {isMeant ? 'It is not meant' : 'Mark as meant'}
          </Button>
        )}
        {play}
      </Cause>
    );
  }
  return (
    <>
      <span className="grow">
        <strong className={`toned tone-${tone}`}>{label}:</strong> {text}
      </span>
      {site !== undefined && revision !== undefined && (
        <Button look="small" onClick={() => revealSite(project, { site, revision }, 'audit')}>
          Show
        </Button>
      )}
      {play}
    </>
  );
}

export default function AuditPanel(): JSX.Element {
  const { audit } = useProject();
  const state = useStore(audit);
  const { report, revision, isRunning, problem, meant } = state;
  const { validRevision, revision: latest } = useSummary((summary) => summary);
  const [terms, names] = [useQuery('rewardTerms', undefined), useRewardNames()];
  useEffect(() => audit.watch(), [audit]);
  if (validRevision === undefined)
    return <Empty title="Nothing to search yet">The audit plays the story for you, once it has no errors.</Empty>;
  const isSearched = revision === validRevision;
  const outcome = problem ?? (isRunning ? 'Searching…' : outcomeOf(state, revision === latest));
  return (
    <>
      <div className="row">
        <span className="muted grow" role="status">
          {outcome} {report && `${report.searched.states.toLocaleString('en')} states.`}
        </span>
        {isRunning && (
          <Button look="small" onClick={audit.stop}>
            Stop
          </Button>
        )}
        {!isRunning && !(isSearched && report && (report.searched.finished || report.searched.isSpent)) && (
          <Button look="small" onClick={isSearched ? audit.searchLonger : () => audit.start()}>
            {isSearched ? 'Search for longer' : 'Search'}
          </Button>
        )}
      </div>
      {report && (
        <LongList label="Audit" items={rowsOf(report, meant, terms ? nameRoutes(report.routes, terms, names) : [])}>
          {(row) => <AuditRow row={row} seed={report.seed} revision={isSearched ? revision : undefined} />}
        </LongList>
      )}
    </>
  );
}
