import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import { summarise, type Verdict } from '../../engine/audit/summary';
import { routeNames } from '../../engine/rewards/routes';
import { AUDIT_SECONDS } from '../../src/studio/audit';
import { revealSite } from '../../src/studio/sites';
import { useProject, useSummary } from '../studio/context';
import { LongList } from '../ui/LongList';
import { Button, Empty } from '../ui/parts';

const LABELS: Readonly<Record<string, string>> = {
  'dead-end': 'Dead end',
  'deadline-slack': 'Deadline',
  'phrase-never-said': 'Never said',
  'rule-never-fires': 'Never fires',
  'scores-exclusive': 'Either, not both',
  'full-score-impossible': 'Best score',
};
const LONGER_SECONDS = 120;

function outcomeOf(report: AuditReport | undefined, isCurrent: boolean): string {
  if (!report) return 'The search was stopped before it had anything to report.';
  if (!isCurrent) return 'The story has changed since this search.';
  return report.searched.finished ? 'The search finished.' : 'The search stopped before it had seen everything.';
}

const TONES: Readonly<Record<string, Verdict['tone']>> = { 'dead-end': 'danger', 'deadline-slack': 'neutral' };

function verdictsOf(report: AuditReport): Verdict[] {
  const summary = summarise(report);
  const names = routeNames(report.routes);
  return [
    ...summary.slice(0, 1),
    ...report.findings
      .filter(({ code }) => code !== 'unwinnable' && code !== 'full-score-impossible')
      .map(({ code, message, commands, site }): Verdict => ({
        label: LABELS[code] ?? 'Out of reach',
        tone: TONES[code] ?? 'warning',
        text: message,
        commands,
        site,
      })),
    ...summary.slice(1),
    ...report.routes.map(({ score, commands }, at): Verdict => ({
      label: 'Route',
      tone: 'neutral',
      text: `${names[at]}: ${score} points.`,
      commands,
    })),
  ];
}

/** `revision` is left out once the story has changed, since the report's sites then lead nowhere. */
function Verdicts({
  report,
  revision,
}: {
  readonly report: AuditReport;
  readonly revision: number | undefined;
}): JSX.Element {
  const project = useProject();
  return (
    <LongList label="Audit" items={verdictsOf(report)}>
      {({ label, tone, text, commands, site }) => (
        <>
          <span className="grow">
            <strong className={`toned tone-${tone}`}>{label}</strong> {text}
          </span>
          {site !== undefined && revision !== undefined && (
            <Button look="small" onClick={() => revealSite(project, { site, revision }, 'audit')}>
              Show
            </Button>
          )}
          {commands && (
            <Button look="small" onClick={() => project.play.playThrough(commands, report.seed)}>
              Play it
            </Button>
          )}
        </>
      )}
    </LongList>
  );
}

export default function AuditPanel(): JSX.Element {
  const { audit } = useProject();
  const { report, revision, isRunning, problem } = useStore(audit);
  const validRevision = useSummary((summary) => summary.validRevision);
  useEffect(() => audit.watch(), [audit]);
  if (validRevision === undefined)
    return <Empty title="Nothing to search yet">The audit plays the story for you, once it has no errors.</Empty>;
  const isCurrent = revision === validRevision;
  const state = problem ?? (isRunning ? 'Searching…' : outcomeOf(report, isCurrent));
  return (
    <>
      <div className="row">
        <span className="muted grow" role="status">
          {state} {report && `${report.searched.states.toLocaleString('en')} states.`}
        </span>
        {isRunning && (
          <Button look="small" onClick={audit.stop}>
            Stop
          </Button>
        )}
        {!isRunning && !(isCurrent && report?.searched.finished) && (
          <Button look="small" onClick={() => audit.start(isCurrent ? LONGER_SECONDS : AUDIT_SECONDS)}>
            {isCurrent ? 'Search for longer' : 'Search'}
          </Button>
        )}
      </div>
      {report && <Verdicts report={report} revision={isCurrent ? revision : undefined} />}
    </>
  );
}
