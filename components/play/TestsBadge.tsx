import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject } from '../studio/context';
import { Chip } from '../ui/parts';

export function TestsBadge(): JSX.Element | null {
  const { report, problem } = useStore(useProject().tests);
  if (problem) return <Chip tone="warning">!</Chip>;
  return report ? (
    <Chip tone={report.failed > 0 ? 'danger' : 'success'}>
      {report.failed > 0 ? `${report.failed} differ` : `${report.lines.length} ✓`}
    </Chip>
  ) : null;
}
