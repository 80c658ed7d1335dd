import type { Slot } from '../runtime/state/slots';
import type { World } from '../runtime/game';
import { Numbers } from './numbers';

export interface Field {
  readonly slot: Slot;
  readonly bits: number;
  /** Higher values all behave as this one does. */
  readonly most: number;
  /** Values are told apart only to the nearest multiple of this. */
  readonly grain?: number | undefined;
}

/** A field, and where it lies in a packed state. */
interface PackedField extends Field {
  readonly word: number;
  readonly shift: number;
}

/**
 * The states that a search has seen, each packed into a few words. Only the key tells states apart, and whole keys are
 * compared. What is carried rides along with the first visit.
 */
export class StateTable {
  count = 0;
  readonly width: number;
  private readonly keyWords: number;
  private readonly fields: PackedField[] = [];
  /** The fields of each slot: one may be both in the key and carried. */
  private readonly bySlot: PackedField[][] = [];
  private readonly pool = new Numbers();
  /** One more than a state's number, or 0 where the bucket is empty. */
  private buckets = new Numbers(1024);

  constructor(key: readonly Field[], carried: readonly Field[]) {
    let [words, used] = [0, 32];
    const place = ({ slot, bits, most, grain }: Field): void => {
      if (used + bits > 32) [words, used] = [words + 1, 0];
      const field = { slot, bits, most, grain, word: words - 1, shift: used };
      this.fields.push(field);
      (this.bySlot[slot] ??= []).push(field);
      used += bits;
    };
    key.forEach(place);
    [this.keyWords, used] = [words, 32];
    carried.forEach(place);
    this.width = words;
  }

  private read(base: number, { bits, word, shift }: PackedField): number {
    const packed = this.pool.at(base + word);
    return bits === 32 ? packed : ((packed >>> shift) & ((1 << bits) - 1)) - 1;
  }

  private write(base: number, { bits, most, grain, word, shift }: PackedField, exact: number): void {
    const value = grain === undefined ? exact : Math.round(exact / grain) * grain;
    const capped = value > most ? most : value;
    const others = this.pool.at(base + word) & ~(((1 << bits) - 1) << shift);
    this.pool.set(base + word, bits === 32 ? capped : others | ((capped + 1) << shift));
  }

  valueOf(state: number, slot: Slot): number | undefined {
    const field = this.bySlot[slot]?.at(-1);
    return field && this.read(state * this.width, field);
  }

  /** How many of a journal's writes are to its slots. A change that the turn's end takes back counts twice. */
  writesIn({ journal }: World): number {
    let writes = 0;
    for (let at = 0; at < journal.length; at += 2) if (this.bySlot[journal[at]!]) writes++;
    return writes;
  }

  /** Puts a state into a world, whose other slots are left as they are. */
  load(state: number, world: World): void {
    for (const field of this.fields) world.put(field.slot, this.read(state * this.width, field));
  }

  /** The number of a world's state, or -1. `parent` is the state before the journal's writes. */
  find(world: World, parent?: number): number {
    return this.buckets.at(this.bucketFor(world, parent)) - 1;
  }

  /** The same, for a state that is added if it is new. It is then the old `count`. */
  intern(world: World, parent?: number): number {
    const bucket = this.bucketFor(world, parent);
    if (this.buckets.at(bucket) > 0) return this.buckets.at(bucket) - 1;
    this.buckets.set(bucket, ++this.count);
    this.pool.length += this.width;
    if (this.count * 2 >= this.buckets.length) this.rehash();
    return this.count - 1;
  }

  /** Its own, or the empty one where it would go. */
  private bucketFor(world: World, parent: number | undefined): number {
    const { pool, width, keyWords, buckets } = this;
    const base = this.pack(world, parent);
    const mask = buckets.length - 1;
    let bucket = this.hash(base) & mask;
    for (; buckets.at(bucket) !== 0; bucket = (bucket + 1) & mask) {
      const other = buckets.at(bucket) - 1;
      let at = 0;
      while (at < keyWords && pool.at(other * width + at) === pool.at(base + at)) at++;
      if (at === keyWords) break;
    }
    return bucket;
  }

  /** Writes a world's state just past the end of the pool, and says where. */
  private pack(world: World, parent: number | undefined): number {
    const { pool, width } = this;
    const base = pool.length;
    pool.reserve(width);
    if (parent === undefined) {
      for (const field of this.fields) this.write(base, field, world.get(field.slot));
      return base;
    }
    for (let at = 0; at < width; at++) pool.set(base + at, pool.at(parent * width + at));
    const { journal } = world;
    for (let at = 0; at < journal.length; at += 2) {
      const fields = this.bySlot[journal[at]!];
      if (fields) for (const field of fields) this.write(base, field, world.get(field.slot));
    }
    return base;
  }

  private hash(base: number): number {
    let hash = 0;
    for (let at = 0; at < this.keyWords; at++) {
      hash = Math.imul(hash ^ this.pool.at(base + at), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private rehash(): void {
    const buckets = new Numbers(this.buckets.length * 2);
    const mask = buckets.length - 1;
    for (let state = 0; state < this.count; state++) {
      let bucket = this.hash(state * this.width) & mask;
      while (buckets.at(bucket) !== 0) bucket = (bucket + 1) & mask;
      buckets.set(bucket, state + 1);
    }
    this.buckets = buckets;
  }
}
