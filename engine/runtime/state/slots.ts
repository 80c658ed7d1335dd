import { byId, type EntityId, type Site } from '../../compiler/program/ids';

/** An index into the state. */
export type Slot = number;

/** Stands for a slot that a thing does not have, such as the lock of an apple. */
export const NO_SLOT = -1;

/**
 * What a slot can affect. `world`: what happens. `wording`: only what is said. `chance`: how often a stream has been
 * drawn, and the seed. `clock`: the number of the turn, which only `at turn` steps read.
 */
export type SlotRole = 'world' | 'wording' | 'chance' | 'clock';

export interface SlotDescriptor {
  /** Unique, and the same after unrelated edits: `brass lamp.on`, `sequence the tide.step`. */
  readonly name: string;
  /** What it is for, without its owner: `place`, `state`, `open`, `score`, `fired`, `counter`… */
  readonly kind: string;
  readonly role: SlotRole;
  /** How to read it: an entity (or -1), 0 or 1, a number, an index into the game's words (or -1), or into this list. */
  readonly holds: 'entity' | 'flag' | 'number' | 'word' | readonly string[];
  readonly initial: number;
  readonly entity?: EntityId;
  readonly site?: Site;
}

export type SlotRequest = Pick<SlotDescriptor, 'name' | 'kind'> & Partial<SlotDescriptor>;

/** Hands out the state's slots while a game loads. */
export class SlotTable {
  readonly descriptors: SlotDescriptor[] = [];
  private readonly byName = new Map<string, Slot>();
  private readonly repeats = new Map<string, number>();

  /** A number that affects the world and starts at 0, unless the request says otherwise. A name in use gets `#2`. */
  allocate({ name, kind, role = 'world', holds = 'number', initial = 0, entity, site }: SlotRequest): Slot {
    let unique = name;
    while (this.byName.has(unique)) {
      const count = (this.repeats.get(name) ?? 1) + 1;
      this.repeats.set(name, count);
      unique = `${name}#${count}`;
    }
    this.byName.set(unique, this.descriptors.length);
    return this.descriptors.push({ name: unique, kind, role, holds, initial, entity, site }) - 1;
  }

  /** Records that a rule reads a slot which would otherwise only affect wording. */
  promote(slot: Slot): void {
    const descriptor = this.descriptors[slot];
    if (descriptor) this.descriptors[slot] = { ...descriptor, role: 'world' };
  }

  describe(slot: Slot): SlotDescriptor {
    return byId(this.descriptors, slot);
  }

  initialValues(): Int32Array {
    return new Int32Array(this.descriptors.map(({ initial }) => initial));
  }

  find(name: string): Slot | undefined {
    return this.byName.get(name);
  }
}
