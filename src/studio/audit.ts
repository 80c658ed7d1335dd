import { proxy, type Remote } from 'comlink';
import type { AuditReport } from '../../engine/audit/report';
import type { Searcher } from '../workers/audit';
import { useDocument } from './document';
import { dismissNotice, showNotice, toast } from './notices';
import { CAPABILITIES, playThrough, usePlay } from './play';
import { rewardSettings } from './rewards';
import { useAudit } from './audit-state';
import { type Errand, errandFor } from './workers';

export const AUDIT_SECONDS = 20;
const WAY_SECONDS = 15;
const PAUSE_MS = 900;

/** Runs one search in a worker of its own. */
export function inWorker<T>(work: (searcher: Remote<Searcher>) => Promise<T>): Errand<T> {
  return errandFor(new Worker(new URL('../workers/audit.ts', import.meta.url), { type: 'module' }), work);
}

let current: { stop(): void } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let watchers = 0;

export function stopAudit(): void {
  clearTimeout(timer);
  current?.stop();
  current = undefined;
  useAudit.setState({ isRunning: false });
}

export function startAudit(seconds: number = AUDIT_SECONDS): void {
  stopAudit();
  const story = useDocument.getState().sound;
  if (!story) return;
  const show = (report: AuditReport, isRunning = true): void =>
    void (current === job && useAudit.setState({ report, story, isRunning }));
  const job = inWorker((searcher) =>
    searcher.audit(
      story.program,
      seconds,
      { thresholds: rewardSettings.get().thresholds, capabilities: CAPABILITIES },
      proxy(show),
    ),
  );
  current = job;
  useAudit.setState({ isRunning: true, problem: undefined });
  job.result.then(
    (report) => show(report, false),
    (error: Error) => current === job && useAudit.setState({ isRunning: false, problem: error.message }),
  );
}

/** The audit runs, and restarts after each edit, only while something shows it. Returns the way to stop watching. */
export function watchAudit(): () => void {
  if (watchers++ === 0 && useAudit.getState().story !== useDocument.getState().sound && !useAudit.getState().isRunning)
    startAudit();
  return () => void watchers--;
}

export function playTo(site: number): void {
  const { sound, compilation } = useDocument.getState();
  if (sound !== compilation) return toast('Mend the story’s errors first.');
  const { seed } = usePlay.getState();
  const job = inWorker((searcher) =>
    searcher.wayTo(sound.program, site, WAY_SECONDS, { seed, capabilities: CAPABILITIES }),
  );
  showNotice({
    id: 'way',
    message: 'Looking for the way there…',
    fixed: true,
    actions: [
      {
        label: 'Stop',
        run: () => {
          job.stop();
          dismissNotice('way');
        },
      },
    ],
  });
  job.result
    .then(
      ({ verdict, commands }) =>
        commands
          ? playThrough(commands, seed)
          : toast(
              verdict === 'impossible' ? 'No play gets there.' : `No way there was found in ${WAY_SECONDS} seconds.`,
              { tone: 'warning' },
            ),
      (error: Error) => toast(error.message, { tone: 'danger' }),
    )
    .finally(() => dismissNotice('way'));
}

useDocument.subscribe(({ sound, id, side }, previous) => {
  if (sound === previous.sound && side.settings === previous.side.settings) return;
  stopAudit();
  if (id !== previous.id) useAudit.setState({ report: undefined, story: undefined });
  if (watchers > 0) timer = setTimeout(startAudit, PAUSE_MS);
});
