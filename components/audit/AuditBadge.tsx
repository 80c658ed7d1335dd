import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject, useSummary } from '../studio/context';
import { Chip } from '../ui/parts';

export function AuditBadge(): JSX.Element | null {
  const { report, revision, isRunning } = useStore(useProject().audit);
  const validRevision = useSummary((summary) => summary.validRevision);
  if (isRunning) return <Chip tone="neutral">…</Chip>;
  if (!report || revision !== validRevision) return null;
  const count = report.findings.filter(({ code }) => code !== 'deadline-slack').length;
  return <Chip tone={count > 0 ? 'warning' : 'success'}>{count || '✓'}</Chip>;
}
