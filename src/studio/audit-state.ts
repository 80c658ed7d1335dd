import { create } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import type { SoundCompilation } from './document';

/** Apart from the search itself, which the first screen does without. */

export interface AuditState {
  readonly report: AuditReport | undefined;
  /** The story that the report is about, and that its sites belong to. */
  readonly story: SoundCompilation | undefined;
  readonly isRunning: boolean;
  readonly problem: string | undefined;
}

export const useAudit = create<AuditState>(() => ({
  report: undefined,
  story: undefined,
  isRunning: false,
  problem: undefined,
}));
