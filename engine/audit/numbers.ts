/** A list that grows as needed. Typed, because a search holds millions of these numbers. */
export class Numbers {
  private data: Int32Array;

  /** It begins with `length` zeros. */
  constructor(public length = 0) {
    this.data = new Int32Array(Math.max(length, 1024));
  }

  at(index: number): number {
    return this.data[index]!;
  }

  /** The index must be within the length, or within what was reserved. */
  set(index: number, value: number): void {
    this.data[index] = value;
  }

  reserve(more: number): void {
    if (this.length + more <= this.data.length) return;
    const grown = new Int32Array(Math.max(this.length + more, Math.ceil(this.data.length * 1.6)));
    grown.set(this.data);
    this.data = grown;
  }

  push(value: number): void {
    this.reserve(1);
    this.data[this.length++] = value;
  }
}

/** First in, first out. */
export class Queue {
  private readonly items = new Numbers();
  private taken = 0;

  get isEmpty(): boolean {
    return this.taken === this.items.length;
  }

  push(value: number): void {
    this.items.push(value);
  }

  take(): number | undefined {
    return this.isEmpty ? undefined : this.items.at(this.taken++);
  }
}
