import type { JSX } from 'react';
import { useAudit } from '../../src/studio/audit-state';
import { useDocument } from '../../src/studio/document';
import type { BottomTab } from '../shell/contributions';
import { lazyComponent } from '../ui/lazy';
import { Chip } from '../ui/parts';

const AuditPanel = lazyComponent(() => import('./AuditPanel'));

function Count(): JSX.Element | null {
  const [{ report, story, isRunning }, sound] = [useAudit(), useDocument((state) => state.sound)];
  if (isRunning) return <Chip tone="neutral">…</Chip>;
  if (!report || story !== sound) return null;
  const count = report.findings.filter(({ code }) => code !== 'deadline-slack').length;
  return <Chip tone={count > 0 ? 'warning' : 'success'}>{count || '✓'}</Chip>;
}

export default { id: 'audit', label: 'Audit', order: 20, Component: AuditPanel, Badge: Count } satisfies BottomTab;
