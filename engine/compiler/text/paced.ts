/** Work that yields wherever it can be set aside, so that a long job need not hold the page. */
export type Paced<T = void> = Generator<void, T, void>;

/** Does all the work at once. */
export function finish<T>(work: Paced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** How many items go between two pauses. A pause after each would slow the small stories that never take one. */
const STRIDE = 64;

export function* pacedEach<T>(items: readonly T[], visit: (item: T, index: number) => void): Paced {
  for (let from = 0; from < items.length; from += STRIDE) {
    items.slice(from, from + STRIDE).forEach((item, at) => visit(item, from + at));
    yield;
  }
}
