import type { JSX } from 'react';
import { useAudit } from '../../src/store/audit';
import { useDocument } from '../../src/store/document';
import { Chip } from '../ui/parts';

export default function AuditBadge(): JSX.Element | null {
  const [{ report, story, isRunning }, sound] = [useAudit(), useDocument((state) => state.sound)];
  if (isRunning) return <Chip tone="neutral">…</Chip>;
  if (!report || story !== sound) return null;
  const count = report.findings.filter(({ code }) => code !== 'deadline-slack').length;
  return <Chip tone={count > 0 ? 'warning' : 'success'}>{count || '✓'}</Chip>;
}
