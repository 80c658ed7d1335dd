import type { JSX } from 'react';
import { useTests } from '../../src/studio/tests';
import type { BottomTab } from '../shell/contributions';
import { lazyComponent } from '../ui/lazy';
import { Chip } from '../ui/parts';

const TestsPanel = lazyComponent(() => import('./TestsPanel'));

function Count(): JSX.Element | null {
  const { report, problem } = useTests();
  if (problem) return <Chip tone="warning">!</Chip>;
  return report ? (
    <Chip tone={report.failed > 0 ? 'danger' : 'success'}>
      {report.failed > 0 ? `${report.failed} differ` : `${report.lines.length} ✓`}
    </Chip>
  ) : null;
}

export default { id: 'tests', label: 'Tests', order: 30, Component: TestsPanel, Badge: Count } satisfies BottomTab;
