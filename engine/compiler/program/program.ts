import type { AnnounceMode, PronounCase } from '../../language/words';
import type { GrammarExtension, GrammarRemoval, StoryAction } from './actions';
import type { Cast } from './cast';
import type { Entity, StateSet } from './entity';
import type { EntityId, Sited, TraitId } from './ids';
import type { Condition, Rule, Statement } from './rules';
import type { Arc, Machine, Sequence, StoryChapter, Timer } from './schedule';
import type { Phrase, Phrasebook, Prose } from './text';
import type { Value } from './value';

export type Owner =
  | { readonly kind: 'story' }
  | { readonly kind: 'entity'; readonly entity: EntityId }
  | { readonly kind: 'trait'; readonly trait: TraitId }
  /** An index into the program's actions. */
  | { readonly kind: 'action'; readonly action: number };

export interface Score extends Sited {
  readonly name: string;
  readonly worth: number;
  readonly owner: Owner;
  /** Unique, and the same after unrelated edits: `sluice lever.raised`, `trait.prunable.tidy`, or `bonus` for the story's. */
  readonly id: string;
}

/** A rank, or a band of hunger. */
export interface Rung extends Sited {
  readonly name: string;
  /** What players read in a translation. */
  readonly shown?: string;
  readonly at: number;
  readonly says?: string;
}

export interface Ladder extends Sited {
  readonly announce: AnnounceMode;
  /** Lowest first. */
  readonly rungs: readonly Rung[];
}

export interface Counter extends Sited {
  readonly name: string;
  readonly owner?: EntityId;
  readonly starts: number;
  readonly min?: number;
  readonly max?: number;
}

export interface Field extends Sited {
  readonly name: string;
  readonly type: 'entity' | 'number' | 'name' | 'one-of';
  readonly options: readonly string[];
  readonly optional: boolean;
  readonly starts?: Value;
}

export interface Trait extends Sited {
  readonly name: string;
  readonly fields: readonly Field[];
  readonly states?: StateSet;
  readonly rules: readonly Rule[];
}

export interface NamedCondition extends Sited {
  readonly name: string;
  /** It speaks of `it`, so it selects things. */
  readonly open: boolean;
  readonly condition: Condition;
}

export interface Asset extends Sited {
  readonly kind: 'sound' | 'music' | 'image';
  readonly name: string;
  /** Chord 4's sounds need no file. */
  readonly path?: string;
  readonly heard?: Prose;
  readonly heardFromAfar?: Prose;
}

/** What a channel makes of an event's fields. A template names them in round brackets. */
export type Projection =
  | { readonly kind: 'field' | 'template' | 'phrase'; readonly text: string }
  | {
      readonly kind: 'record';
      readonly members: readonly { readonly name: string; readonly list: boolean; readonly value: Projection }[];
    };

export interface Channel extends Sited {
  readonly name: string;
  readonly mode: 'replace' | 'append' | 'event';
  readonly gatedBy?: string;
  readonly event: string;
  readonly returns: Projection;
}

/** Where the dialects give the same text different meanings. The runtime sees these, never a dialect's name. */
export interface Conventions {
  readonly openingTakesTurn: boolean;
  /** An entity's every-turn rule runs only with the player present, rather than anywhere with its text unheard. */
  readonly turnRulesNeedPresence: boolean;
  /** Moving the player by a statement describes the room and fires its entering rules. */
  readonly movingPlayerArrives: boolean;
  /** `entering` on a thing means getting into it. */
  readonly enteringMeansBoarding: boolean;
  /** A rule for pushing or pulling is enough, without the trait. */
  readonly rulesImplyTraits: boolean;
  /** Patrols, followers and wanderers walk as the player does, rather than through doors and past rules. */
  readonly peopleAct: boolean;
  /** The stock actions that came with Chord 4's traits are understood. */
  readonly hasChord4Actions: boolean;
  /** No every-turn rule or sequence step runs once the story has ended. */
  readonly endingStopsClock: boolean;
  /** Timers, sequences and every-turn rules come before people, machines and vehicles, rather than after. */
  readonly storyTicksFirst: boolean;
  readonly printsManner: boolean;
  /** `emit` also prints a phrase of the same name. */
  readonly emitSpeaks: boolean;
}

export interface Metadata {
  readonly title: string;
  readonly authors: readonly string[];
  readonly id?: string;
  readonly ifid?: string;
  readonly version?: string;
  /** A field that names a phrase is lowered to that phrase's marker. */
  readonly description?: Prose;
  readonly prologue?: Prose;
}

/** The language of a translated program. */
export interface Locale {
  /** As in BCP 47: `fr`, `pt-BR`. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  /** The stock texts that are translated, by their keys. */
  readonly texts: Readonly<Record<string, string>>;
}

/** A whole story as plain data that survives JSON. No object in it is keyed by an author's word. */
export interface Program extends Sited {
  readonly about: Metadata;
  readonly locale?: Locale;
  readonly conventions: Conventions;
  readonly opening: readonly ('show-prologue' | 'show-banner' | 'do-first-look')[];
  readonly entities: readonly Entity[];
  /** Only in a story with a modelled person. */
  readonly cast?: Cast;
  /** It has a vehicle, an expanse, or something to push from room to room. */
  readonly hasTransport?: true;
  /** The stock actions of a later Chord that its lines name. */
  readonly laterActions?: readonly string[];
  /** Who has the role at first. A story with no player is given one, in its first room. */
  readonly player: EntityId;
  /** Chord 4's `before the game starts`. */
  readonly start: readonly Statement[];
  readonly states?: StateSet;
  /** The header's own rules. */
  readonly rules: readonly Rule[];
  readonly traits: readonly Trait[];
  readonly actions: readonly StoryAction[];
  readonly extensions: readonly GrammarExtension[];
  readonly removals: readonly GrammarRemoval[];
  /** Present with `use scoring`. */
  readonly ranks?: Ladder;
  readonly scores: readonly Score[];
  readonly hunger?: Ladder & { readonly grows: number; readonly fatal?: number };
  readonly combat: boolean;
  readonly counters: readonly Counter[];
  readonly conditions: readonly NamedCondition[];
  readonly phrases: readonly Phrase[];
  readonly phrasebooks: readonly Phrasebook[];
  /** Overrides of stock replies, by message key. */
  readonly messages: readonly Phrase[];
  /** The names of text hatches. They are never run, so as markers or phrases they print nothing. */
  readonly hatches: readonly string[];
  readonly pronounSets: readonly (Sited & {
    readonly name: string;
    readonly forms: Readonly<Record<PronounCase, string>>;
  })[];
  readonly sequences: readonly Sequence[];
  readonly machines: readonly Machine[];
  readonly timers: readonly Timer[];
  readonly chapters: readonly StoryChapter[];
  readonly arcs: readonly Arc[];
  readonly assets: readonly Asset[];
  readonly channels: readonly Channel[];
  /** The features that the story uses and that are kept but not simulated. */
  readonly unsimulated: readonly string[];
  readonly siteCount: number;
}
