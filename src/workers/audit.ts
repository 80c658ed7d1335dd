import { Audit, type AuditOptions } from '../../engine/audit/audit';
import type { AuditReport } from '../../engine/audit/report';
import { wayTo } from '../../engine/audit/way-to';
import { findMilestone } from '../../engine/chart/milestones';
import { type Shortcut, shortcutFor } from '../../engine/chart/order';
import { compile } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import type { Sources } from '../../engine/compiler/text/sources';
import { pageFor, planFrom, publishingNotes } from '../../engine/export/page';
import { DEFAULT_PRESENTATION } from '../../engine/export/presentation';
import type { Publication } from '../../engine/export/publication';
import { CAPABILITIES } from '../../engine/playtest/replayer';
import type { RewardSettings } from '../../engine/rewards/plan';
import { serve } from './serve';

export interface Publishing {
  readonly settings: RewardSettings;
  /** One that has every route already, and so spares the search. */
  readonly report: AuditReport | undefined;
  readonly media: Publication['media'];
  readonly player: Parameters<typeof pageFor>[1];
}

export interface PublishedPage {
  readonly title: string;
  readonly page: Blob;
  /** What the designer should know about it. */
  readonly notes: readonly string[];
}

export type SearchSettings = Pick<AuditOptions, 'thresholds' | 'promises'>;
/** A line by its site, or a milestone by its id. */
export type Target = number | string;

type OnProgress = (report: AuditReport) => void;

const FIRST_REPORT_MS = 250;

/** The same text always gets the same sites, so those of a report are the story service's too. */
function programOf(sources: Sources): Program {
  const { program } = compile(sources);
  if (!program) throw new Error('The story has errors.');
  return program;
}

/** Reports early, and then less and less often. */
function search(program: Program, seconds: number, options: AuditOptions, onProgress?: OnProgress): AuditReport {
  const started = performance.now();
  const audit = new Audit(program, { ...options, capabilities: CAPABILITIES });
  for (let due = FIRST_REPORT_MS; audit.advance() && performance.now() - started < seconds * 1000;) {
    if (!onProgress || performance.now() - started < due) continue;
    onProgress(audit.report());
    due = (performance.now() - started) * 2;
  }
  return audit.report();
}

const searcher = {
  audit(sources: Sources, seconds: number, settings: SearchSettings, onProgress: OnProgress): AuditReport {
    return search(programOf(sources), seconds, settings, onProgress);
  },
  wayTo(sources: Sources, seconds: number, target: Target, seed: number): Shortcut {
    const program = programOf(sources);
    const until = performance.now() + seconds * 1000;
    const options = { seed, capabilities: CAPABILITIES };
    if (typeof target === 'number') return wayTo(program, target, () => performance.now() > until, options);
    const after = findMilestone(program, target);
    if (!after) return { verdict: 'impossible' };
    for (const work = shortcutFor(program, { before: [], after }, options); performance.now() < until;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    return { verdict: 'unknown' };
  },
  publish(sources: Sources, seconds: number, { settings, report, media, player }: Publishing): PublishedPage {
    const program = programOf(sources);
    const options = { thresholds: settings.thresholds, huntsDeadEnds: false };
    const plan = planFrom(report ?? search(program, program.scores.length > 0 ? seconds : 0, options), settings);
    const publication = { program, plan, presentation: DEFAULT_PRESENTATION, media };
    const page = new Blob([pageFor(publication, player)]);
    return { title: program.about.title, page, notes: publishingNotes(publication) };
  },
};

export type Searcher = typeof searcher;
serve(searcher);
