const SLICE_MS = 12;

export interface Job {
  cancel(): void;
}

/** Does some work a little at a time, so that typing and saving never wait for it. Short work is done before it returns. */
export function inSlices<T>(work: Generator<unknown, T>, onDone: (result: T) => void, onPause?: () => void): Job {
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
  advance();
  return { cancel: () => clearTimeout(timer) };
}
