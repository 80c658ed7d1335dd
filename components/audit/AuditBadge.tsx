import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject, useSummary } from '../studio/context';
import { Chip } from '../ui/parts';

/** The tick is only for a win that was found in this very text, by a search that ran its course and found nothing wrong. */
export function AuditBadge(): JSX.Element | null {
  const { report, revision, isRunning, isCutShort, meant } = useStore(useProject().audit);
  const current = useSummary((summary) => summary.revision);
  if (isRunning) return <Chip tone="neutral">…</Chip>;
  if (!report) return <Chip tone="neutral">can it be won?</Chip>;
  if (revision !== current) return <Chip tone="neutral">out of date</Chip>;
  if (report.win.verdict === 'impossible') return <Chip tone="danger">not winnable</Chip>;
  if (report.win.verdict === 'unknown') return <Chip tone="warning">no win found</Chip>;
  const count = report.findings.filter(
    ({ code, key = '' }) => code !== 'deadline-slack' && !meant.includes(key),
  ).length;
  if (count > 0) return <Chip tone="warning">{count}</Chip>;
  // The search may have met a dead end that none of the dice that it tried would show.
  if (report.stuck.verdict === 'unknown' && report.searched.finished) return <Chip tone="warning">unsure</Chip>;
  return isCutShort ? <Chip tone="neutral">stopped</Chip> : <Chip tone="success">✓</Chip>;
}
