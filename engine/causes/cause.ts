import type { Topic } from '../compiler/program/entity';
import type { Site } from '../compiler/program/ids';
import type { Thing } from '../runtime/game';
import type { Invariants } from './invariants';
import { type Fact, isAnyValue, type Need, type Polarity } from './facts';

/** What the player does that sets a rule off. With no `thing`, any noun or none will do. */
export interface PlayerTrigger {
  readonly action: string;
  readonly thing?: Thing | undefined;
  readonly topic?: Topic;
  /** Doing it again can do nothing new, whatever else has changed. */
  readonly isSpentAtOnce?: boolean;
  /** Only the gift of one particular thing makes it do anything. */
  readonly wantsOneGift?: boolean;
}

/** What something depends on, and what it can make true. */
export interface Footprint {
  readonly needs: readonly Need[];
  readonly makes: readonly Fact[];
  /** The sites that roll dice. */
  readonly rolls: readonly Site[];
  /** The words that a slot of a command is compared with. */
  readonly words: readonly string[];
}

/** Something that the story's own lines can do. */
export interface StoryCause extends Footprint {
  /**
   * A `statement` needs all that decides whether it runs. A `firing` is its rule's own bookkeeping, and a `refusal` makes
   * nothing. The `clock` is what a sequence, machine, timer, arc or person does unprompted.
   */
  readonly kind: 'statement' | 'firing' | 'refusal' | 'clock';
  /** The rule, topic, step or declaration. */
  readonly rule: Site;
  readonly site: Site;
  readonly owner?: Thing | undefined;
  readonly playerTrigger?: PlayerTrigger | undefined;
}

const NONE: readonly never[] = [];

/** A list that has grown keeps room for more, which adds up over a large story's actions. */
export const trimmed = <Item>(items: readonly Item[]): readonly Item[] => (items.length > 0 ? items.slice() : NONE);

/** A footprint while it is being worked out. */
export class FootprintRecorder implements Footprint {
  readonly needs: Need[] = [];
  readonly makes: Fact[] = [];
  readonly rolls: Site[] = [];
  readonly words: string[] = [];
  private asked: Set<string> | undefined;

  need(fact: Fact, polarity: Polarity): void {
    this.needs.push({ fact, polarity: fact.kind === 'value' && isAnyValue(fact) ? 'either' : polarity });
  }

  make(fact: Fact): void {
    this.makes.push(fact);
  }

  /** True the first time, so that a named condition is read once for each thing that it is asked about. */
  isNew(question: string): boolean {
    this.asked ??= new Set();
    return this.asked.size < this.asked.add(question).size;
  }

  get footprint(): Footprint {
    const { needs, makes, rolls, words } = this;
    return { needs: trimmed(needs), makes: trimmed(makes), rolls: trimmed(rolls), words: trimmed(words) };
  }
}

/** What the words of a rule could stand for, and where what they depend on is noted. */
export interface Context {
  readonly invariants: Invariants;
  readonly it: readonly Thing[];
  readonly match: readonly Thing[];
  readonly polarity: Polarity;
  readonly recorder: FootprintRecorder;
}

export function contextFor(invariants: Invariants, owner?: Thing): Context {
  return { invariants, it: owner ? [owner] : [], match: [], polarity: 'either', recorder: new FootprintRecorder() };
}
