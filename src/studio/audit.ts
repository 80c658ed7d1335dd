import { createStore, type StoreApi } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import type { Thresholds } from '../../engine/rewards/stars';
import { messageOf } from '../storage/format';
import type { ProjectDocument } from './document/document';
import { createJob } from './jobs';
import { rewardSettingsIn } from './rewards';
import type { Story } from './story/story';

export interface AuditState {
  readonly report: AuditReport | undefined;
  /** The valid revision that the report is about, and that its sites belong to. */
  readonly revision: number | undefined;
  readonly isRunning: boolean;
  /** Why the last search failed. */
  readonly problem: string | undefined;
}

export interface Audit extends StoreApi<AuditState> {
  start(seconds?: number): void;
  stop(): void;
  /** The audit runs, and restarts after each edit, only while something shows it. Returns the way to stop watching. */
  watch(): () => void;
  /** The report, if it is of this revision and of the stars as they are now set. */
  reportOn(revision: number | undefined): AuditReport | undefined;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly signal: AbortSignal;
}

export const AUDIT_SECONDS = 20;
const PAUSE_MS = 900;

export function createAudit({ document, story, signal: project }: Parts): Audit {
  const store = createStore<AuditState>(() => ({
    report: undefined,
    revision: undefined,
    isRunning: false,
    problem: undefined,
  }));
  const restart = createJob(project);
  const thresholdsNow = (): Thresholds => rewardSettingsIn(document.getState().sidecar.settings).thresholds;
  let search: AbortController | undefined;
  /** The service can be ahead of the summary, so a search may be of a revision that the summary has yet to tell of. */
  let searchedRevision: number | undefined;
  let reportedThresholds: Thresholds | undefined;
  let watchers = 0;

  function stop(): void {
    restart.cancel();
    search?.abort();
    store.setState({ isRunning: false });
  }

  async function run(seconds: number, signal: AbortSignal): Promise<void> {
    const thresholds = thresholdsNow();
    const [searched, { searchStory }] = await Promise.all([story.ask('validStory', undefined), import('./searches')]);
    signal.throwIfAborted();
    if (!searched) throw new Error('The story could not be read.');
    const { sources, revision } = searched;
    searchedRevision = revision;
    const show = (report: AuditReport, isRunning = true): void => {
      if (signal.aborted) return;
      reportedThresholds = thresholds;
      store.setState({ report, revision, isRunning });
    };
    show(await searchStory({ sources, seconds, signal }, thresholds, show), false);
  }

  function start(seconds = AUDIT_SECONDS): void {
    stop();
    if (story.getState().validRevision === undefined) return;
    const own = (search = new AbortController());
    const signal = AbortSignal.any([project, own.signal]);
    store.setState({ isRunning: true, problem: undefined });
    run(seconds, signal)
      .catch((error: unknown) => {
        if (!signal.aborted) store.setState({ isRunning: false, problem: `The search failed. ${messageOf(error)}` });
      })
      // Progress comes by a port of its own, so a late report could otherwise replace the last.
      .finally(() => own.abort());
  }

  function onChange(): void {
    stop();
    if (watchers > 0) restart.after(PAUSE_MS, start);
  }

  const reportOn: Audit['reportOn'] = (wanted) => {
    const { report, revision } = store.getState();
    return revision === wanted && String(reportedThresholds) === String(thresholdsNow()) ? report : undefined;
  };

  story.subscribe(({ validRevision }, previous) => {
    if (validRevision !== previous.validRevision && validRevision !== searchedRevision) onChange();
  });
  document.subscribe(({ sidecar }, previous) => sidecar.settings !== previous.sidecar.settings && onChange());

  return {
    ...store,
    start,
    stop,
    reportOn,
    watch() {
      if (watchers++ === 0 && !store.getState().isRunning && !reportOn(story.getState().validRevision)) start();
      return () => void watchers--;
    },
  };
}
