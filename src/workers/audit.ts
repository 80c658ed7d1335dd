import { Audit, type AuditOptions } from '../../engine/audit/audit';
import type { Answer, AuditReport } from '../../engine/audit/report';
import { wayTo } from '../../engine/audit/way-to';
import type { Program } from '../../engine/compiler/program/program';
import { serve } from './serve';

const FIRST_REPORT_MS = 250;

const searcher = {
  /** Reports early, and then less and less often. */
  audit(
    program: Program,
    seconds: number,
    options: AuditOptions,
    onProgress?: (report: AuditReport) => void,
  ): AuditReport {
    const started = performance.now();
    const audit = new Audit(program, options);
    for (let due = FIRST_REPORT_MS; audit.advance() && performance.now() - started < seconds * 1000;) {
      if (!onProgress || performance.now() - started < due) continue;
      onProgress(audit.report());
      due = (performance.now() - started) * 2;
    }
    return audit.report();
  },
  wayTo(program: Program, site: number, seconds: number, options: Parameters<typeof wayTo>[3]): Answer {
    const until = performance.now() + seconds * 1000;
    return wayTo(program, site, () => performance.now() > until, options);
  },
};

export type Searcher = typeof searcher;
serve(searcher);
