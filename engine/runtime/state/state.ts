import type { EntityId } from '../../compiler/program/ids';
import type { Slot } from './slots';

/** Where a thing is when it is out of play. */
export const NOWHERE = -1;

/** A value for each slot, with a journal for undo. The first slots are each entity's holder, by its id. */
export class State {
  /** Each write as a slot and its old value, oldest first. */
  journal: number[] = [];
  /** Contents as linked lists in order of declaration, so that no turn looks at the whole world. */
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;

  constructor(
    readonly state: Int32Array,
    entityCount: number,
  ) {
    this.firstChild = new Int32Array(entityCount).fill(NOWHERE);
    this.nextSibling = new Int32Array(entityCount).fill(NOWHERE);
    for (let id = entityCount - 1; id >= 0; id--) this.link(id, this.get(id));
  }

  get(slot: Slot): number {
    return this.state[slot]!;
  }

  /** False for a slot that a thing does not have. */
  is(slot: Slot): boolean {
    return slot >= 0 && this.get(slot) !== 0;
  }

  set(slot: Slot, value: number): void {
    if (slot < 0 || this.state[slot] === value) return;
    this.journal.push(slot, this.get(slot));
    this.put(slot, value);
  }

  /** Writes without a record. */
  put(slot: Slot, value: number): void {
    if (slot < this.firstChild.length && this.state[slot] !== value) {
      this.unlink(slot, this.get(slot));
      this.link(slot, value);
    }
    this.state[slot] = value;
  }

  /** Takes back every write since the journal had this length. */
  rollBack(length: number): void {
    const { journal } = this;
    while (journal.length > length) {
      const value = journal.pop()!;
      this.put(journal.pop()!, value);
    }
  }

  /** Asks something of the world and leaves no trace, although a condition may roll dice. */
  peek<Answer>(ask: () => Answer): Answer {
    const mark = this.journal.length;
    const answer = ask();
    this.rollBack(mark);
    return answer;
  }

  /** The slots written since the journal had this length, each with the value that it had then. */
  changesSince(length: number): Map<Slot, number> {
    const changes = new Map<Slot, number>();
    for (let at = this.journal.length - 2; at >= length; at -= 2) changes.set(this.journal[at]!, this.journal[at + 1]!);
    return changes;
  }

  first(holder: EntityId): EntityId {
    return this.firstChild[holder]!;
  }

  next(thing: EntityId): EntityId {
    return this.nextSibling[thing]!;
  }

  private link(thing: EntityId, holder: EntityId): void {
    if (holder < 0) return;
    let before = NOWHERE;
    let after = this.first(holder);
    for (; after >= 0 && after < thing; after = this.next(after)) before = after;
    this.nextSibling[thing] = after;
    if (before < 0) this.firstChild[holder] = thing;
    else this.nextSibling[before] = thing;
  }

  private unlink(thing: EntityId, holder: EntityId): void {
    if (holder < 0) return;
    let before = this.first(holder);
    if (before === thing) {
      this.firstChild[holder] = this.next(thing);
      return;
    }
    while (this.next(before) !== thing) before = this.next(before);
    this.nextSibling[before] = this.next(thing);
  }
}
