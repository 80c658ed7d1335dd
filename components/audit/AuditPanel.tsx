import { type JSX, useEffect } from 'react';
import type { AuditReport } from '../../engine/audit/report';
import { summarise, type Verdict } from '../../engine/audit/summary';
import { routeNames } from '../../engine/rewards/routes';
import { AUDIT_SECONDS, startAudit, stopAudit, watchAudit } from '../../src/studio/audit';
import { useAudit } from '../../src/studio/audit-state';
import { useDocument } from '../../src/studio/document';
import { playThrough } from '../../src/studio/play';
import { reveal } from '../../src/studio/selection';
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

export default function AuditPanel(): JSX.Element {
  const [{ report, story, isRunning, problem }, { sound, compilation }] = [useAudit(), useDocument()];
  useEffect(watchAudit, []);
  if (!sound)
    return <Empty title="Nothing to search yet">The audit plays the story for you, once it has no errors.</Empty>;
  const summary = report ? summarise(report) : [];
  const lines: Verdict[] = !report
    ? []
    : [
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
        ...routeNames(report.routes).map((name, at): Verdict => ({
          label: 'Route',
          tone: 'neutral',
          text: `${name}: ${report.routes[at]!.score} points.`,
          commands: report.routes[at]!.commands,
        })),
      ];
  const state = problem ?? (isRunning ? 'Searching…' : outcomeOf(report, story === sound));
  return (
    <>
      <div className="row">
        <span className="muted grow" role="status">
          {state} {report && `${report.searched.states.toLocaleString('en')} states.`}
        </span>
        {isRunning && (
          <Button look="small" onClick={stopAudit}>
            Stop
          </Button>
        )}
        {!isRunning && !(story === sound && report?.searched.finished) && (
          <Button look="small" onClick={() => startAudit(story === sound ? LONGER_SECONDS : AUDIT_SECONDS)}>
            {story === sound ? 'Search for longer' : 'Search'}
          </Button>
        )}
      </div>
      <LongList label="Audit" items={lines}>
        {({ label, tone, text, commands, site }) => {
          const node = story === compilation ? story.model.sites[site ?? -1] : undefined;
          return (
            <>
              <span className="grow">
                <strong className={`toned tone-${tone}`}>{label}</strong> {text}
              </span>
              {node && (
                <Button look="small" onClick={() => reveal(node, 'audit')}>
                  Show
                </Button>
              )}
              {commands && (
                <Button look="small" onClick={() => playThrough(commands, report!.seed)}>
                  Play it
                </Button>
              )}
            </>
          );
        }}
      </LongList>
    </>
  );
}
