import { MAX_TURN_TEXT } from '../../language/limits';
import type { EntityId, Site } from '../../compiler/program/ids';
import { type FaultEvent, type Narrator, SILENT, type TurnEvent } from '../events';
import type { Game } from '../game';
import type { Slot } from './slots';

/** Where a thing is when it is out of play. */
export const NOWHERE = -1;

/** Text that is worded once the turn is over, as Sharpee does, so that gates and phrasebooks see how it ended. */
export type Pending = () => TurnEvent | undefined;

/**
 * One playing of a game. The first slots are each entity's holder, by its id. Everything else here is an index over
 * the state, or lasts only for a turn.
 */
export class World {
  readonly state: Int32Array;
  /** Each write as a slot and its old value, oldest first. */
  journal: number[] = [];
  narrator: Narrator = SILENT;
  out: (TurnEvent | Pending)[] = [];
  /** Takes the place of chance, for a search that must try every outcome. Gives a number below `outcomes`. */
  oracle: ((outcomes: number, stream: Slot) => number) | undefined;
  /** Hears of each rule as it fires. */
  onFire: ((site: Site) => void) | undefined;
  /** The party's worlds, host first, with a gap for each empty seat. */
  seats: readonly (World | undefined)[] | undefined;
  /** The rules now running, outermost first. */
  readonly running: Site[] = [];
  /** How deep the running rules, their blocks and their conditions go. */
  depth = 0;
  /** The steps and the characters of text that this turn has left. */
  budget = 0;
  textBudget = MAX_TURN_TEXT;
  hasCutText = false;
  /** How many `phrase` statements have run. */
  spoken = 0;
  emitted: string[] = [];
  closing: Pending | undefined;
  /** Contents as linked lists in order of declaration, so that no turn looks at the whole world. */
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;

  constructor(
    readonly game: Game,
    seed = 1,
  ) {
    const count = game.things.length;
    this.state = Int32Array.from(game.slots.descriptors, ({ initial }) => initial);
    this.state[game.seed] = seed;
    this.firstChild = new Int32Array(count).fill(NOWHERE);
    this.nextSibling = new Int32Array(count).fill(NOWHERE);
    for (let id = count - 1; id >= 0; id--) this.link(id, this.state[id]!);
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
    this.journal.push(slot, this.state[slot]!);
    this.put(slot, value);
  }

  /** Writes without a record. */
  put(slot: Slot, value: number): void {
    if (slot < this.firstChild.length && this.state[slot] !== value) {
      this.unlink(slot, this.state[slot]!);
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

  first(holder: EntityId): EntityId {
    return this.firstChild[holder]!;
  }

  next(thing: EntityId): EntityId {
    return this.nextSibling[thing]!;
  }

  get player(): EntityId {
    return this.get(this.game.player);
  }

  get speaks(): boolean {
    return this.narrator.speaks;
  }

  tell(event: TurnEvent | Pending): void {
    if (this.narrator.speaks) this.out.push(event);
  }

  /** Tells what was taken out of `out` again. It may be too long to spread into a call. */
  retell(events: readonly (TurnEvent | Pending)[]): void {
    for (const event of events) this.out.push(event);
  }

  fault(code: FaultEvent['code'], site: Site, message: string): void {
    this.tell({ kind: 'fault', code, site, message, rules: [...new Set(this.running)] });
  }

  private link(thing: EntityId, holder: EntityId): void {
    if (holder < 0) return;
    let before = NOWHERE;
    let after = this.firstChild[holder]!;
    while (after >= 0 && after < thing) after = this.nextSibling[(before = after)]!;
    this.nextSibling[thing] = after;
    if (before < 0) this.firstChild[holder] = thing;
    else this.nextSibling[before] = thing;
  }

  private unlink(thing: EntityId, holder: EntityId): void {
    if (holder < 0) return;
    let before = this.firstChild[holder]!;
    if (before === thing) return void (this.firstChild[holder] = this.nextSibling[thing]!);
    while (this.nextSibling[before] !== thing) before = this.nextSibling[before]!;
    this.nextSibling[before] = this.nextSibling[thing]!;
  }
}
