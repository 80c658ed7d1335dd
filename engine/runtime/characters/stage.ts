import type { Cast, Claim } from '../../compiler/program/cast';
import { byId, type EntityId } from '../../compiler/program/ids';
import type { PhraseStatement } from '../../compiler/program/rules';
import { foldTopic } from '../../compiler/text/names';
import { DEEDS, type MoodPoint, moodsWith } from '../../language/character-words';
import type { Command } from '../command';
import type { TurnEvent } from '../events';
import type { BoundTopic, Game, LazyEvent, Thing, World } from '../game';
import type { Slot } from '../state/slots';
import { wordIndex } from '../thing';
import { MOOD_SCALE, Person } from './person';

export type Told = (TurnEvent | LazyEvent)[];

/** A row as it is being said. */
export interface Delivery {
  readonly speaker: Person;
  readonly saysFirstOnly: boolean;
  /** Claims are only remembered for the player. */
  readonly isToPlayer: boolean;
  /** A rule's phrase has taken the place of its first line. */
  readonly losesFirst?: boolean;
  /** Where its lines go, if not straight to the reader. */
  readonly held?: Told;
  first?: PhraseStatement;
}

export interface Speech {
  readonly speaker: Person;
  readonly told: Told;
}

/** What the parts of one turn leave for each other. */
export class TurnNotes {
  /** What the player did that others can see, with whoever held the noun before. */
  readonly deeds: { readonly command: Command; readonly from: EntityId | undefined }[] = [];
  /** Those whose thread the player's command moved on. */
  readonly prompted: Person[] = [];
  readonly speeches: Speech[] = [];
}

/** The age at which a topic that is known from the start begins: it was learned on turn 0. */
const KNOWN_AT_FIRST = 2;

/** The modelled people of a game, and what they share. */
export class Stage {
  readonly people: readonly Person[];
  readonly moods: ReadonlyMap<string, MoodPoint>;
  readonly claims: ReadonlyMap<string, Claim>;
  readonly topics: readonly string[];
  /** The topics whose age some line tests. */
  readonly aged = new Set<string>();
  /** By phrase, whether the player has heard a line. */
  readonly heard = new Map<string, Slot>();
  /** These last only while a turn is being played, and no two worlds play at once. */
  notes = new TurnNotes();
  delivery: Delivery | undefined;
  private readonly byEntity: ReadonlyMap<EntityId | undefined, Person>;

  constructor(
    readonly game: Game,
    readonly cast: Cast,
  ) {
    const scaled = ({ valence, arousal }: MoodPoint): MoodPoint => ({
      valence: Math.round(valence * MOOD_SCALE),
      arousal: Math.round(arousal * MOOD_SCALE),
    });
    this.moods = new Map([...moodsWith(cast.moods)].map(([name, point]) => [name, scaled(point)]));
    this.claims = new Map(cast.claims.map((claim) => [claim.phrase, claim]));
    this.people = cast.people.map((character) => {
      const home = this.moods.get(character.mood) ?? { valence: 0, arousal: 0 };
      return new Person(game, byId(game.things, character.entity), character, home);
    });
    this.byEntity = new Map(this.people.map((person) => [person.thing.id, person]));
    const player = byId(game.things, game.program.player);
    this.topics = [...new Set([...cast.topics, this.topicOfDeed(player, 'harms'), this.topicOfDeed(player, 'steals')])];
    for (const topic of this.topics) wordIndex(game.words, topic);
    for (const person of this.people) this.furnish(person);
  }

  private furnish(person: Person): void {
    const { knowledge, beliefs } = person.character;
    person.feelingToward(this.game.program.player);
    for (const topic of this.topics) {
      const initial = knowledge.some((known) => known.topic === topic) ? KNOWN_AT_FIRST : 0;
      person.knowledge.set(topic, person.allocate(`knows ${topic}`, 'knowledge', { initial }));
    }
    for (const { fact } of beliefs) {
      const values = new Set(this.cast.claims.flatMap((claim) => (claim.fact === fact ? claim.value : [])));
      if (values.size > 0)
        person.pins.set(fact, person.allocate(`lie about ${fact}`, 'pin', { holds: ['', ...values] }));
    }
  }

  personOf(id: EntityId | undefined): Person | undefined {
    return this.byEntity.get(id);
  }

  /** Everyone but whoever has the player's role. */
  others(world: World): readonly Person[] {
    return this.byEntity.has(world.player) ? this.people.filter(({ thing }) => thing.id !== world.player) : this.people;
  }

  /** Those who stand in the same place as someone. */
  beside(world: World, id: EntityId): Person[] {
    return this.others(world).filter(({ thing }) => thing.id !== id && areTogether(world, thing.id, id));
  }

  topicOfDeed({ id, name }: Thing, deed: keyof typeof DEEDS): string {
    const named = this.cast.deeds.find((one) => one.who === id && one.deed === deed);
    return named?.topic ?? foldTopic(`${id === this.game.program.player ? 'player' : name} ${DEEDS[deed]}`);
  }

  /** What a row goes by, its own name first. */
  keysOf({ entity, spellings }: Pick<BoundTopic, 'entity' | 'spellings'>): readonly string[] {
    const thing = this.game.things[entity ?? -1];
    return thing ? [foldTopic(thing.name)] : spellings;
  }
}

export function areTogether(world: World, one: EntityId, other: EntityId): boolean {
  return world.get(one) >= 0 && world.get(one) === world.get(other);
}
