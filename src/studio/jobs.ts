/** Holds one piece of pending work. Starting another drops the last, and so does the end of the project. */
export interface Job {
  after(milliseconds: number, work: () => void): void;
  cancel(): void;
  isPending(): boolean;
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
      if (!signal.aborted) work();
    }, milliseconds);
  }

  return { after, cancel, isPending: () => timer !== undefined && !signal.aborted };
}
