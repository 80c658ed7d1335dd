import type { Answer, Args, QueryName, Topic } from '../../../engine/service/protocol';
import { messageOf } from '../../storage/format';
import { createJob, type Job } from '../jobs';
import type { Notices } from '../notices';
import type { ServiceLink } from '../service';
import type { Revisions } from './revisions';

export interface Observer<T> {
  /** Gets nothing where the arguments name a line that is gone. */
  readonly onAnswer: (answer: T | undefined) => void;
  /** Left out, the designer is told in a toast. */
  readonly onError?: (error: unknown) => void;
  /** For slow work that nothing waits for: it is asked this long after the last change. */
  readonly delay?: number;
}

export interface Watch<Name extends QueryName> {
  setArgs(args: Args<Name>): void;
  /** Asks again, as when the answer says that there is more to come. */
  refresh(): void;
  stop(): void;
}

/** Questions to the story service. */
export interface Queries {
  /** Gives nothing if it names a line that is gone, or if it failed, which the designer is then told. */
  ask<Name extends QueryName>(name: Name, args: Args<Name>): Promise<Answer<Name> | undefined>;
  /** Asks now, and again whenever the answer may have changed. Answers come in order, and some are skipped. */
  watch<Name extends QueryName>(name: Name, args: Args<Name>, observer: Observer<Answer<Name>>): Watch<Name>;
}

export interface QueryControl extends Queries {
  /** The text or a topic has changed. `isTyping` lets a slow story wait for a pause. */
  invalidate(what: Topic | 'text', isTyping?: boolean): void;
  /** Answers on their way are from before a gesture, and would show its field with the old value. */
  dropAnswersInFlight(): void;
  /** Resolves once every question, and every watcher that has no delay, has its answer. */
  answered(): Promise<void>;
}

interface Parts {
  readonly service: () => ServiceLink;
  readonly revisions: Revisions;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

interface Watcher {
  readonly name: QueryName;
  args: Args<QueryName>;
  readonly observer: Observer<never>;
  readonly timer: Job;
  /** Unknown until its first answer. */
  topics: readonly Topic[] | undefined;
  isStale: boolean;
  inFlight: { isWanted: boolean; readonly done: Promise<void> } | undefined;
}

/** While someone types, the screen is brought up to date after a pause of this many times the last wait for that. */
const PAUSE_PER_WAIT = 4;
const LONGEST_PAUSE_MS = 600;
/** Drawing the answers begins within this long, so a timer set for then is late by as long as the drawing overruns. */
const FRAME_MS = 20;

export function createQueries({ service, revisions, notices, signal }: Parts): QueryControl {
  const watchers = new Set<Watcher>();
  const questions = new Set<Promise<unknown>>();
  const [pause, drawing] = [createJob(signal), createJob(signal)];
  let lastWait = 0;

  function tell(error: unknown): void {
    console.error(error);
    notices.toast(`Fretboard failed while reading the story. Your work is safe. ${messageOf(error)}`, {
      tone: 'danger',
    });
  }

  async function request<Name extends QueryName>(
    name: Name,
    args: Args<Name>,
    isRetry = false,
  ): Promise<{ answer?: Answer<Name>; topics?: readonly Topic[] }> {
    const current = revisions.follow({ args });
    if (!current) return {};
    const asked = service();
    try {
      return await asked.ask(name, current.args);
    } catch (error) {
      // What a service was asked as it died goes to its replacement, but only once: it may be what killed it.
      if (isRetry || signal.aborted || !asked.hasEnded?.()) throw error;
      return request(name, args, true);
    }
  }

  function run(watcher: Watcher): void {
    if (!watcher.isStale || watcher.inFlight || !watchers.has(watcher) || signal.aborted) return;
    watcher.isStale = false;
    const { onAnswer, onError = tell } = watcher.observer;
    const land = (deliver: () => void): void => {
      watcher.inFlight = undefined;
      if (flight.isWanted && watchers.has(watcher) && !signal.aborted) deliver();
      if (!pause.isPending() && !watcher.timer.isPending()) run(watcher);
    };
    const done = request(watcher.name, watcher.args).then(
      ({ answer, topics }) => {
        watcher.topics = topics;
        land(() => onAnswer(answer as never));
      },
      (error: unknown) => land(() => onError(error)),
    );
    const flight = (watcher.inFlight = { isWanted: true, done });
  }

  const prompt = (): Watcher[] => [...watchers].filter(({ observer }) => observer.delay === undefined);
  const flights = (): Promise<void>[] => prompt().flatMap(({ inFlight }) => inFlight?.done ?? []);

  function runAll(): void {
    pause.cancel();
    for (const watcher of prompt()) run(watcher);
  }

  function markStale(watcher: Watcher): void {
    watcher.isStale = true;
    const { delay } = watcher.observer;
    if (delay !== undefined) watcher.timer.after(delay, () => run(watcher));
  }

  function catchUpWithText(): void {
    const started = performance.now();
    runAll();
    const noteWait = (): void => void (lastWait = performance.now() - started - FRAME_MS);
    void Promise.all(flights()).then(() => drawing.after(FRAME_MS, noteWait));
  }

  return {
    async ask(name, args) {
      const question = request(name, args);
      questions.add(question);
      try {
        return (await question).answer;
      } catch (error) {
        if (!signal.aborted) tell(error);
        return undefined;
      } finally {
        questions.delete(question);
      }
    },
    watch(name, args, observer) {
      const watcher: Watcher = {
        name,
        args,
        observer,
        timer: createJob(signal),
        topics: undefined,
        isStale: true,
        inFlight: undefined,
      };
      const refresh = (): void => {
        watcher.isStale = true;
        run(watcher);
      };
      watchers.add(watcher);
      refresh();
      return {
        refresh,
        setArgs(next) {
          watcher.args = next;
          if (watcher.inFlight) watcher.inFlight.isWanted = false;
          refresh();
        },
        stop() {
          watchers.delete(watcher);
          watcher.timer.cancel();
        },
      };
    },
    invalidate(what, isTyping = false) {
      // An answer on its way may turn out to have looked at more than the last did.
      const affected = [...watchers].filter(
        ({ topics, inFlight }) => what === 'text' || inFlight || topics?.includes(what),
      );
      for (const watcher of affected) markStale(watcher);
      // Whatever else changes in this task, such as the selection, goes in the same round.
      if (what !== 'text')
        queueMicrotask(() => affected.forEach((watcher) => watcher.timer.isPending() || run(watcher)));
      else pause.after(isTyping ? Math.min(LONGEST_PAUSE_MS, PAUSE_PER_WAIT * lastWait) : 0, catchUpWithText);
    },
    dropAnswersInFlight() {
      for (const { inFlight } of watchers) if (inFlight) inFlight.isWanted = false;
    },
    async answered() {
      for (runAll(); flights().length + questions.size > 0; runAll()) {
        const hasQuestions = questions.size > 0;
        await Promise.allSettled([...flights(), ...questions]);
        // Whoever asked may make a gesture of the answer, as a picker does, and has until the next task to begin it.
        if (hasQuestions) await new Promise((resolve) => setTimeout(resolve));
      }
    },
  };
}
