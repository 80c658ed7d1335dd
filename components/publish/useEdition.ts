import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import type { Warning } from '../../engine/export/warnings';
import type { Translation } from '../../engine/script/translation';
import { type Edition, startEdition } from '../../src/studio/publish';
import { useRewardSettings } from '../rewards/settings';
import { useProject, useSummary } from '../studio/context';

interface Started {
  readonly edition: Promise<Edition>;
  readonly report?: AuditReport;
}

export interface Previewed {
  readonly html: string;
  readonly warnings: readonly Warning[];
  /** The revision that the warnings' sites belong to. */
  readonly revision: number;
  /** There is none until the search has ended. */
  readonly report: AuditReport | undefined;
}

export interface EditionState {
  readonly edition: Promise<Edition> | undefined;
  readonly previewed: Previewed | undefined;
  readonly problem: string | undefined;
}

/** Keeps the search and the preview up with the story and its settings, which another tab may change too. */
export function useEdition(translation: Translation | undefined): EditionState {
  const project = useProject();
  const revision = useSummary((summary) => summary.revision);
  const stars = useRewardSettings().thresholds.join();
  const settings = useStore(project.document, ({ sidecar }) => sidecar.settings);
  const files = useStore(project.document, ({ others }) => others);
  const [started, setStarted] = useState<Started>();
  const [previewed, setPreviewed] = useState<Previewed>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const work = new AbortController();
    const edition = startEdition(project, work.signal, translation);
    setStarted({ edition });
    edition
      .then(({ searched }) => searched)
      .then(
        (report) => work.signal.aborted || setStarted({ edition, report }),
        (error: Error) => work.signal.aborted || setProblem(error.message),
      );
    return () => work.abort();
  }, [project, revision, stars, translation]);

  useEffect(() => {
    const work = new AbortController();
    const show = async ({ edition: starting, report }: Started): Promise<void> => {
      const edition = await starting;
      const { page, warnings } = await edition.preview(report, work.signal);
      const html = await page.text();
      if (work.signal.aborted) return;
      setPreviewed({ html, warnings, revision: edition.revision, report });
      setProblem(undefined);
    };
    if (started) show(started).catch((error: Error) => work.signal.aborted || setProblem(error.message));
    return () => work.abort();
  }, [started, settings, files]);

  return { edition: started?.edition, previewed, problem };
}
