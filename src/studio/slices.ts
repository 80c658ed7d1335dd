const SLICE_MS = 10;

interface Timing {
  /** Starts after this many milliseconds, rather than before returning. */
  readonly delay?: number;
  readonly onPause?: () => void;
}

export interface Job {
  cancel(): void;
}

/** Does some work a little at a time, so that typing and saving never wait for it. Short work is done before it returns. */
export function inSlices<T>(
  work: Generator<unknown, T>,
  onDone: (result: T) => void,
  { delay, onPause }: Timing = {},
): Job {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const advance = (): void => {
    const until = performance.now() + SLICE_MS;
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return onDone(step.value);
      if (performance.now() > until) break;
    }
    onPause?.();
    timer = setTimeout(advance);
  };
  if (delay === undefined) advance();
  else timer = setTimeout(advance, delay);
  return { cancel: () => clearTimeout(timer) };
}
