import type { Answer, Character, Exchange, Greeting, Initiative, Thread } from '../../compiler/program/cast';
import type { EntityId } from '../../compiler/program/ids';
import { type MoodPoint, valueOfFeeling } from '../../language/character-words';
import { type BoundBranch, type BoundTopic, type Game, type Test, type Thing, World } from '../game';
import { NO_SLOT, type Slot, type SlotRequest } from '../state/slots';
import { NOWHERE } from '../state/state';

/** A modelled person as a running game knows them. Times are kept as ages that stop growing, so that states repeat. */

export interface BoundAnswer extends BoundTopic {
  readonly answer: Answer;
  readonly isOffered: Test;
}

export interface BoundExchange {
  readonly exchange: Exchange;
  readonly answers: readonly BoundAnswer[];
}

export interface BoundBeat extends BoundBranch {
  readonly isReady: Test;
}

export const THREAD_STATUSES = ['unopened', 'active', 'parked', 'concluded'] as const;
export const [UNOPENED, ACTIVE, PARKED, CONCLUDED] = [0, 1, 2, 3];

export interface ThreadSlots {
  readonly thread: Thread;
  readonly status: Slot;
  /** How many beats have been served. */
  readonly served: Slot;
}

export interface BoundThread extends ThreadSlots, Pick<BoundTopic, 'entity' | 'spellings'> {
  readonly opens: Test | undefined;
  readonly beats: readonly BoundBeat[];
  readonly parting: BoundBranch | undefined;
  readonly resuming: BoundBranch | undefined;
  readonly refusing: BoundBranch | undefined;
  readonly conclusion: BoundBranch;
}

export interface Rows {
  readonly greetings: readonly (BoundBranch & { readonly greeting: Greeting })[];
  readonly exchanges: readonly BoundExchange[];
  readonly threads: readonly BoundThread[];
  readonly initiative: readonly (BoundBeat & { readonly initiative: Initiative })[];
  readonly manner: readonly { readonly holds: Test; readonly say: (world: World) => void }[];
}

/** A mood's axes are kept as whole numbers of this much. */
export const MOOD_SCALE = 1_000_000;

export class Person {
  /** All that are theirs. */
  readonly slots = new Set<Slot>();
  readonly valence: Slot;
  readonly arousal: Slot;
  readonly threat: Slot;
  readonly pressure: Slot;
  /** Whom they share a scene with. */
  readonly partner: Slot;
  /** The turns since that scene's last move. */
  readonly idle: Slot;
  /** The ticks for which their goals wait. */
  readonly pause: Slot;
  /** 0, or one more than an index into their exchanges. */
  readonly question: Slot;
  /** 0 until a scene with the player has closed, and then one more than the turns since. */
  readonly absence: Slot;
  /** How often the player has asked them anything. */
  readonly questions: Slot;
  readonly threads: readonly ThreadSlots[];
  readonly feelings = new Map<EntityId, Slot>();
  /** 0 for a topic that they do not know, or else one more than the turns since they learned it. */
  readonly knowledge = new Map<string, Slot>();
  /** By fact, the value that they have lied to the player with. */
  readonly pins = new Map<string, Slot>();
  /** These have slots only where some line tests them. */
  readonly discussed = new Map<string, Slot>();
  readonly asked = new Map<string, Slot>();
  subject: Slot = NO_SLOT;
  subjectChanged: Slot = NO_SLOT;
  rows: Rows = { greetings: [], exchanges: [], threads: [], initiative: [], manner: [] };

  constructor(
    private readonly game: Game,
    readonly thing: Thing,
    readonly character: Character,
    /** Their usual mood, in slots' numbers. */
    readonly home: MoodPoint,
  ) {
    const { goals, greetings, exchanges, threads, feelings } = character;
    const when = (isNeeded: boolean, name: string, rest?: Partial<SlotRequest>): Slot =>
      isNeeded ? this.allocate(name, name, rest) : NO_SLOT;
    this.valence = this.allocate('valence', 'mood', { initial: home.valence });
    this.arousal = this.allocate('arousal', 'mood', { initial: home.arousal });
    this.threat = when(true, 'threat');
    this.pressure = when(true, 'pressure');
    this.partner = when(true, 'partner', { holds: 'entity', initial: NOWHERE });
    this.idle = when(true, 'idle');
    this.pause = when(goals.length > 0, 'pause');
    this.question = when(exchanges.length > 0, 'question', { holds: ['', ...exchanges.map(({ key }) => key)] });
    this.absence = when(greetings.length > 0, 'absence');
    this.questions = when(
      greetings.some(({ occasion }) => occasion.startsWith('asked')),
      'questions',
    );
    this.threads = threads.map((thread) => ({
      thread,
      status: this.allocate(`thread ${thread.key}`, 'thread', { holds: THREAD_STATUSES }),
      served: this.allocate(`beats of ${thread.key}`, 'beats'),
    }));
    for (const { toward, feeling } of feelings) this.feelingToward(toward, valueOfFeeling(feeling));
  }

  allocate(name: string, kind: string, rest?: Partial<SlotRequest>): Slot {
    const slot = this.game.slots.allocate({ name: `${this.thing.name}.${name}`, kind, entity: this.thing.id, ...rest });
    this.slots.add(slot);
    return slot;
  }

  /** These three may make the slot, and so are only for while the game loads. */
  feelingToward(toward: EntityId, initial = 0): Slot {
    const name = `feeling for ${this.game.things[toward]?.name}`;
    return slotIn(this.feelings, toward, () => this.allocate(name, 'feeling', { initial }));
  }

  wasDiscussed(topic: string): Slot {
    return slotIn(this.discussed, topic, () => this.allocate(`discussed ${topic}`, 'discussed', { holds: 'flag' }));
  }

  timesAsked(topic: string): Slot {
    return slotIn(this.asked, topic, () => this.allocate(`asked ${topic}`, 'asked'));
  }

  followSubject(): void {
    if (this.subject >= 0) return;
    this.subject = this.allocate('subject', 'subject', { holds: 'word', initial: -1 });
    this.subjectChanged = this.allocate('subject changed', 'subject', { holds: 'flag' });
  }
}

export function slotIn<Key>(slots: Map<Key, Slot>, key: Key, allocate: () => Slot): Slot {
  const slot = slots.get(key) ?? allocate();
  slots.set(key, slot);
  return slot;
}
