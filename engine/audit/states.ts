import type { Slot } from '../runtime/state/slots';
import type { World } from '../runtime/state/world';

export interface Field {
  readonly slot: Slot;
  readonly bits: number;
  /** Higher values all behave as this one does. */
  readonly most: number;
}

/** Grows by doubling. Typed, because a search holds millions of these numbers. */
export class Numbers {
  data: Int32Array = new Int32Array(1024);
  length = 0;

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

/**
 * The states that a search has seen, each packed into a few words. Only the key tells states apart, and whole keys are
 * compared. What is carried rides along with the first visit.
 */
export class StateTable {
  count = 0;
  readonly width: number;
  private readonly keyWords: number;
  private readonly fields: readonly Field[];
  private readonly word: number[] = [];
  private readonly shift: number[] = [];
  /** The fields of each slot: the turn may be both in the key and carried. */
  private readonly bySlot: number[][] = [];
  private readonly pool = new Numbers();
  private buckets = new Int32Array(1024);

  constructor(key: readonly Field[], carried: readonly Field[]) {
    let [words, used] = [0, 32];
    const place = ({ slot, bits }: Field): void => {
      if (used + bits > 32) [words, used] = [words + 1, 0];
      (this.bySlot[slot] ??= []).push(this.word.push(words - 1) - 1);
      this.shift.push(used);
      used += bits;
    };
    key.forEach(place);
    [this.keyWords, used] = [words, 32];
    carried.forEach(place);
    this.width = words;
    this.fields = [...key, ...carried];
  }

  private read(base: number, field: number): number {
    const { bits } = this.fields[field]!;
    const packed = this.pool.data[base + this.word[field]!]!;
    return bits === 32 ? packed : ((packed >>> this.shift[field]!) & ((1 << bits) - 1)) - 1;
  }

  private write(base: number, field: number, value: number): void {
    const { bits, most } = this.fields[field]!;
    const { data } = this.pool;
    const [at, shift, kept] = [base + this.word[field]!, this.shift[field]!, value > most ? most : value];
    data[at] = bits === 32 ? kept : (data[at]! & ~(((1 << bits) - 1) << shift)) | ((kept + 1) << shift);
  }

  valueOf(state: number, slot: Slot): number | undefined {
    const field = this.bySlot[slot]?.at(-1);
    return field === undefined ? undefined : this.read(state * this.width, field);
  }

  /** Puts a state into a world, whose other slots are left as they are. */
  load(state: number, world: World): void {
    for (let field = 0; field < this.fields.length; field++)
      world.put(this.fields[field]!.slot, this.read(state * this.width, field));
  }

  /** The number of a world's state, which is new if it equals the old `count`. `parent` is the state before the journal's writes. */
  intern(world: World, parent?: number): number {
    const { pool, width, keyWords } = this;
    pool.reserve(width);
    const [{ data }, base] = [pool, pool.length];
    if (parent === undefined) this.fields.forEach(({ slot }, field) => this.write(base, field, world.get(slot)));
    else {
      for (let at = 0; at < width; at++) data[base + at] = data[parent * width + at]!;
      const { journal } = world;
      for (let at = 0; at < journal.length; at += 2) {
        const fields = this.bySlot[journal[at]!];
        if (fields) for (const field of fields) this.write(base, field, world.state[journal[at]!]!);
      }
    }
    const mask = this.buckets.length - 1;
    let bucket = this.hash(base) & mask;
    for (; this.buckets[bucket] !== 0; bucket = (bucket + 1) & mask) {
      const other = (this.buckets[bucket]! - 1) * width;
      let at = 0;
      while (at < keyWords && data[other + at] === data[base + at]) at++;
      if (at === keyWords) return other / width;
    }
    this.buckets[bucket] = ++this.count;
    pool.length += width;
    if (this.count * 2 > mask) this.rehash();
    return this.count - 1;
  }

  private hash(base: number): number {
    let hash = 0;
    for (let at = 0; at < this.keyWords; at++) {
      hash = Math.imul(hash ^ this.pool.data[base + at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private rehash(): void {
    this.buckets = new Int32Array(this.buckets.length * 2);
    const mask = this.buckets.length - 1;
    for (let state = 0; state < this.count; state++) {
      let bucket = this.hash(state * this.width) & mask;
      while (this.buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      this.buckets[bucket] = state + 1;
    }
  }
}
