const SLICE_MS = 10;

interface SliceOptions {
  /** Starts after this many milliseconds, rather than before returning. */
  readonly delay?: number;
  readonly onPause?: () => void;
  readonly onError?: (error: unknown) => void;
}

/** Holds one piece of pending work. Starting another drops the last, and so does the end of the project. */
export interface Job {
  after(milliseconds: number, work: () => void): void;
  /** Works a little at a time, so that typing and saving never wait. Short work is done before this returns. */
  inSlices<T>(work: Generator<unknown, T>, onDone: (result: T) => void, options?: SliceOptions): void;
  cancel(): void;
  isPending(): boolean;
}

function rethrow(error: unknown): never {
  throw error;
}

export function createJob(signal: AbortSignal): Job {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function after(milliseconds: number, work: () => void): void {
    cancel();
    if (signal.aborted) return;
    timer = setTimeout(() => {
      timer = undefined;
      work();
    }, milliseconds);
  }

  const inSlices: Job['inSlices'] = (work, onDone, { delay, onPause, onError = rethrow } = {}) => {
    function advance(): void {
      const until = performance.now() + SLICE_MS;
      let step;
      try {
        do step = work.next();
        while (!step.done && performance.now() <= until);
      } catch (error) {
        return onError(error);
      }
      if (step.done) return onDone(step.value);
      after(0, advance);
      onPause?.();
    }
    cancel();
    if (delay !== undefined) after(delay, advance);
    else if (!signal.aborted) advance();
  };

  signal.addEventListener('abort', cancel);
  return { after, inSlices, cancel, isPending: () => timer !== undefined };
}
