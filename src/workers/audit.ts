import { Audit, type AuditOptions } from '../../engine/audit/audit';
import type { AuditReport } from '../../engine/audit/report';
import { wayTo } from '../../engine/audit/way-to';
import { findMilestone } from '../../engine/chart/milestones';
import { shortcutFor } from '../../engine/chart/order';
import { compile } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import type { Sources } from '../../engine/compiler/text/sources';
import { pageFor } from '../../engine/export/page';
import type { Publication } from '../../engine/export/publication';
import { type Choices, publicationOf, searchToPublish } from '../../engine/export/publishing';
import { editionOf } from '../../engine/export/translated';
import { type Warning, warningsFor } from '../../engine/export/warnings';
import type { Thresholds } from '../../engine/rewards/stars';
import { CAPABILITIES } from '../../engine/runtime/capabilities';
import type { Translation } from '../../engine/script/translation';
import { type Way, wayToRow } from '../../engine/script/way-to-row';
import { serve } from './serve';

export interface Publishing extends Choices {
  readonly report: AuditReport | undefined;
  readonly translation?: Translation | undefined;
  readonly media: Publication['media'];
  readonly player: Parameters<typeof pageFor>[1];
}

export interface PublishedPage {
  readonly title: string;
  readonly page: Blob;
  readonly warnings: readonly Warning[];
}

export type SearchSettings = Pick<AuditOptions, 'thresholds' | 'promises'>;
/** A line by its site, a milestone by its id, or a row of the script. */
export type Target = number | string | { readonly row: string };
export type { Way };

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
  wayTo(sources: Sources, seconds: number, target: Target, seed: number): Way {
    const { program, model } = compile(sources);
    if (!program) throw new Error('The story has errors.');
    const until = performance.now() + seconds * 1000;
    const options = { seed, capabilities: CAPABILITIES };
    if (typeof target === 'number') return wayTo(program, target, () => performance.now() > until, options);
    if (typeof target === 'object')
      return wayToRow(model, program, target.row, () => until - performance.now(), options);
    const after = findMilestone(program, target);
    if (!after) return { verdict: 'impossible' };
    for (const work = shortcutFor(program, { before: [], after }, options); performance.now() < until;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    return { verdict: 'unknown' };
  },
  async searchToPublish(
    sources: Sources,
    seconds: number,
    thresholds: Thresholds,
    translation?: Translation,
  ): Promise<AuditReport> {
    const program = translation
      ? (await import('../../engine/script/translate')).translate(compile(sources), translation).program
      : programOf(sources);
    const until = performance.now() + seconds * 1000;
    return searchToPublish(program, thresholds, () => performance.now() > until);
  },
  async publish(sources: Sources, { report, media, player, translation, ...own }: Publishing): Promise<PublishedPage> {
    const story = compile(sources);
    if (!story.program) throw new Error('The story has errors.');
    const { program, choices, warnings } = await editionOf(story, own, translation);
    const publication = publicationOf(program, report, choices, media);
    const page = new Blob([pageFor(publication, player)]);
    return {
      title: program.about.title,
      page,
      warnings: [...warningsFor(story.model, publication, report), ...warnings],
    };
  },
};

export type Searcher = typeof searcher;
serve(searcher);
