import { createStore, type StoreApi } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import { messageOf } from '../storage/format';
import type { ProjectDocument } from './document/document';
import { createJob } from './jobs';
import type { Notices } from './notices';
import type { Play } from './play';
import { rewardSettingsIn } from './rewards';
import type { Story, ValidCompilation } from './story';

export interface AuditState {
  readonly report: AuditReport | undefined;
  /** The story that the report is about, and that its sites belong to. */
  readonly story: ValidCompilation | undefined;
  readonly isRunning: boolean;
  /** Why the last search failed. */
  readonly problem: string | undefined;
}

export interface Audit extends StoreApi<AuditState> {
  start(seconds?: number): void;
  stop(): void;
  /** The audit runs, and restarts after each edit, only while something shows it. Returns the way to stop watching. */
  watch(): () => void;
  /** Looks for the commands that reach a site, and plays them. */
  playTo(site: number): Promise<void>;
}

interface Parts {
  readonly document: ProjectDocument;
  readonly story: Story;
  readonly play: Play;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

export const AUDIT_SECONDS = 20;
const WAY_SECONDS = 15;
const PAUSE_MS = 900;

async function playTo({ story, play, notices, signal: project }: Parts, site: number): Promise<void> {
  const { program } = story.current();
  if (!program) return notices.toast('Mend the story’s errors first.');
  const { seed } = play.getState();
  const search = new AbortController();
  const signal = AbortSignal.any([project, search.signal]);
  const actions = [{ label: 'Stop', run: () => search.abort() }];
  notices.show({ id: 'way', message: 'Looking for the way there…', fixed: true, actions });
  try {
    const { searchWay } = await import('./searches');
    const { verdict, commands } = await searchWay({ program, seconds: WAY_SECONDS, signal }, site, seed);
    if (commands) return play.playThrough(commands, seed);
    const why = verdict === 'impossible' ? 'No play gets there.' : `No way there was found in ${WAY_SECONDS} seconds.`;
    notices.toast(why, { tone: 'warning' });
  } catch (error) {
    if (!signal.aborted) notices.toast(`The search failed. ${messageOf(error)}`, { tone: 'danger' });
  } finally {
    notices.dismiss('way');
  }
}

export function createAudit(parts: Parts): Audit {
  const { document, story } = parts;
  const store = createStore<AuditState>(() => ({
    report: undefined,
    story: undefined,
    isRunning: false,
    problem: undefined,
  }));
  const restart = createJob(parts.signal);
  let search: AbortController | undefined;
  let watchers = 0;

  function stop(): void {
    restart.cancel();
    search?.abort();
    store.setState({ isRunning: false });
  }

  async function run(searched: ValidCompilation, seconds: number, signal: AbortSignal): Promise<void> {
    const show = (state: Partial<AuditState>): void => void (signal.aborted || store.setState(state));
    const { thresholds } = rewardSettingsIn(document.getState().sidecar.settings);
    show({ isRunning: true, problem: undefined });
    try {
      const { searchStory } = await import('./searches');
      const onProgress = (report: AuditReport): void => show({ report, story: searched });
      const report = await searchStory({ program: searched.program, seconds, signal }, { thresholds }, onProgress);
      show({ report, story: searched, isRunning: false });
    } catch (error) {
      show({ isRunning: false, problem: `The search failed. ${messageOf(error)}` });
    }
  }

  function start(seconds = AUDIT_SECONDS): void {
    stop();
    const { lastValid } = story.getState();
    if (!lastValid) return;
    const own = (search = new AbortController());
    // Progress comes by a port of its own, so a late report could otherwise replace the last.
    void run(lastValid, seconds, AbortSignal.any([parts.signal, own.signal])).then(() => own.abort());
  }

  function onChange(): void {
    stop();
    if (watchers > 0) restart.after(PAUSE_MS, start);
  }

  story.subscribe(({ lastValid }, previous) => lastValid !== previous.lastValid && onChange());
  document.subscribe(({ sidecar }, previous) => sidecar.settings !== previous.sidecar.settings && onChange());

  return {
    ...store,
    start,
    stop,
    watch() {
      const known = store.getState();
      if (watchers++ === 0 && known.story !== story.getState().lastValid && !known.isRunning) start();
      return () => void watchers--;
    },
    playTo: (site) => playTo(parts, site),
  };
}
