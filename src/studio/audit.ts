import { createStore, type StoreApi } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import { promisesIn } from '../../engine/chart/plan';
import { AUDIT_SECTION, readAuditSettings } from '../storage/audit-settings';
import { planIn } from '../storage/chart-plan';
import { messageOf } from '../storage/format';
import type { ProjectDocument } from './document/document';
import { createJob } from './jobs';
import { rewardSettingsIn } from './rewards';
import type { SearchSettings } from './searches';
import type { Story } from './story/story';

export interface AuditState {
  readonly report: AuditReport | undefined;
  /** The valid revision that the report is about, and that its sites belong to. */
  readonly revision: number | undefined;
  readonly isRunning: boolean;
  /** It was stopped, or failed, before its time was up. */
  readonly isCutShort: boolean;
  /** The keys of the dead ends that the author means. */
  readonly meant: readonly string[];
  /** Why the last search failed. */
  readonly problem: string | undefined;
}

export interface Audit extends StoreApi<AuditState> {
  start(seconds?: number): void;
  /** Searches again, for some times as long as the last search that ran its course. */
  searchLonger(): void;
  stop(): void;
  /** The audit runs, and restarts after each edit, only while something shows it. Returns the way to stop watching. */
  watch(): () => void;
  /** The report, if it is of this revision and of the stars and the chart's promises as they now are. */
  reportOn(revision: number | undefined): AuditReport | undefined;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly signal: AbortSignal;
}

const AUDIT_SECONDS = 20;
const LONGER_BY = 6;
const PAUSE_MS = 900;

export function createAudit({ document, story, signal: project }: Parts): Audit {
  const meantNow = (): readonly string[] => {
    const reading = readAuditSettings(document.getState().sidecar.settings.get(AUDIT_SECTION));
    return reading.fault ? [] : reading.value.meant;
  };
  const store = createStore<AuditState>(() => ({
    report: undefined,
    revision: undefined,
    isRunning: false,
    isCutShort: false,
    meant: meantNow(),
    problem: undefined,
  }));
  const restart = createJob(project);
  const settingsNow = (): SearchSettings => {
    const { settings } = document.getState().sidecar;
    return { thresholds: rewardSettingsIn(settings).thresholds, promises: promisesIn(planIn(settings)) };
  };
  const keyNow = (): string => JSON.stringify(settingsNow());
  let search: AbortController | undefined;
  /** The service can be ahead of the summary, so a search may be of a revision that the summary has yet to tell of. */
  let searchedRevision: number | undefined;
  let reportedKey: string | undefined;
  let searchedKey: string | undefined;
  let searchedSeconds = 0;
  let watchers = 0;

  function stop(): void {
    restart.cancel();
    search?.abort();
    store.setState({ isRunning: false });
  }

  async function run(seconds: number, signal: AbortSignal): Promise<void> {
    const [settings, key] = [settingsNow(), keyNow()];
    searchedKey = key;
    const [searched, { searchStory }] = await Promise.all([story.ask('validStory', undefined), import('./searches')]);
    signal.throwIfAborted();
    if (!searched) throw new Error('The story could not be read.');
    const { sources, revision } = searched;
    searchedRevision = revision;
    const show = (report: AuditReport, isRunning = true): void => {
      if (signal.aborted) return;
      reportedKey = key;
      store.setState({ report, revision, isRunning, isCutShort: isRunning });
      if (!isRunning) searchedSeconds = seconds;
    };
    show(await searchStory({ sources, seconds, signal }, settings, show), false);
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
    searchedSeconds = 0;
    if (watchers > 0) restart.after(PAUSE_MS, start);
  }

  const reportOn: Audit['reportOn'] = (wanted) => {
    const { report, revision } = store.getState();
    return revision === wanted && reportedKey === keyNow() ? report : undefined;
  };

  story.subscribe(({ validRevision }, previous) => {
    if (validRevision !== previous.validRevision && validRevision !== searchedRevision) onChange();
  });
  document.subscribe(({ sidecar }, previous) => {
    if (sidecar.settings === previous.sidecar.settings) return;
    store.setState({ meant: meantNow() });
    if (keyNow() !== searchedKey) onChange();
  });

  return {
    ...store,
    start,
    searchLonger: () => start(Math.max(AUDIT_SECONDS, searchedSeconds * LONGER_BY)),
    stop,
    reportOn,
    watch() {
      if (watchers++ === 0 && !store.getState().isRunning && !reportOn(story.getState().validRevision)) start();
      return () => void watchers--;
    },
  };
}
