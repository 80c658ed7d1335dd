import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject } from '../studio/context';
import { Chip } from '../ui/parts';
import { useTestFreshness } from './test-freshness';

export function TestsBadge(): JSX.Element | null {
  const [{ report, problem }, freshness] = [useStore(useProject().tests), useTestFreshness()];
  if (problem) return <Chip tone="warning">!</Chip>;
  if (!report) return null;
  if (freshness === 'has errors') return <Chip tone="warning">out of date</Chip>;
  if (freshness === 'running') return <Chip tone="neutral">…</Chip>;
  if (report.failed > 0)
    return (
      <Chip tone="danger">
        {report.failed} differ{report.failed === 1 && 's'}
      </Chip>
    );
  return <Chip tone="success">{report.lines.length} ✓</Chip>;
}
