import type { Context } from './context';
import type { Kind } from './words';

/** What an author can name. */
export type SymbolKind =
  | 'entity'
  | 'state'
  | 'score'
  | 'counter'
  | 'phrase'
  | 'phrasebook'
  | 'condition'
  | 'trait'
  | 'field'
  | 'action'
  | 'sequence'
  | 'machine'
  | 'machine-state'
  | 'role'
  | 'sound'
  | 'music'
  | 'image'
  | 'ambient'
  | 'layer'
  | 'channel'
  | 'pronouns'
  | 'arc'
  | 'chapter'
  | 'step'
  | 'timer'
  | 'mood'
  | 'personality'
  | 'fact'
  | 'fact-value'
  | 'temperament'
  | 'code'
  | 'goal'
  | 'influence'
  | 'exchange'
  | 'thread';

const NOUNS: Partial<Record<SymbolKind, string>> = {
  'machine-state': 'machine state',
  pronouns: 'pronoun set',
  ambient: 'ambient bed',
  music: 'piece of music',
  'fact-value': 'value',
  exchange: 'question',
};

export function nounFor(kind: SymbolKind): string {
  return NOUNS[kind] ?? kind;
}

/** Holes that refer to a symbol, by what they must name. */
export type ReferenceType =
  /** An entity by name, alias or some of its words. */
  | 'entity'
  /** A state of the hole named by `of`. */
  | 'state'
  | 'score'
  | 'phrase'
  /** A stock reply's key. */
  | 'message'
  | 'named-condition'
  /** A stock or story trait. */
  | 'trait'
  /** A stock or story action, in its -ing form. */
  | 'action'
  | 'machine-state'
  | 'sound'
  | 'music'
  | 'image'
  | 'ambient'
  | 'layer'
  | 'pronouns'
  | 'chapter'
  | 'timer'
  /** A stock mood, or one of the story's. */
  | 'mood'
  /** A mood, or a degree of threat or of pressure. */
  | 'temper'
  | 'fact'
  /** A value of the fact in the hole called `fact`. */
  | 'fact-value'
  | 'temperament'
  | 'code'
  | 'influence'
  /** These two are of the person whose row it is. */
  | 'exchange'
  | 'thread';

export type HoleType =
  | ReferenceType
  /** One word. */
  | 'word'
  /** One word or several. */
  | 'words'
  /** The words of a topic that can be known or discussed. */
  | 'knowledge'
  /** One of the spec's `words`. */
  | 'choice'
  | 'number'
  /** Text in double quotes. */
  | 'string'
  /** Whatever is left of the line. */
  | 'rest'
  /** An entity, maybe known only in play: a name, `it`, `the player`, `the match`, a slot, a field. */
  | 'subject'
  /** A subject, or one of Chord 4's places: `here`, `offstage`, `a random adjacent room`. */
  | 'place'
  /** `dread`, `its dents` or `the mop's dents`. */
  | 'counter'
  /** A subject, counter, state, field, number, string or word. */
  | 'value'
  /** What follows a setting's key: one token, a name with its article, or a bracketed list. */
  | 'argument'
  /** A grammar pattern: `wind [up] the target`. */
  | 'pattern'
  | 'condition'
  /** A condition in its `must` spelling. */
  | 'requirement'
  /** A form of the spec's `context`, written within the line. */
  | 'inline';

/** What parts the items of a list. `, and` accepts a comma, `and`, or both. */
export type Separator = ',' | ', and' | 'and' | 'or' | 'with';

export interface HoleSpec {
  readonly type: HoleType;
  readonly optional?: true;
  readonly list?: Separator;
  readonly words?: readonly string[];
  /** The kinds of entity that make sense here. */
  readonly kinds?: readonly Kind[];
  readonly declares?: SymbolKind;
  readonly context?: Context;
  /** The sibling hole whose states this one names. */
  readonly of?: string;
  /** A number that is at least 1. The word after it is written to agree with it. */
  readonly isCount?: true;
}

export function hole<const T extends HoleType>(type: T): { readonly type: T } {
  return { type };
}

export const COUNT = { type: 'number', isCount: true } as const;

export function optional<const S extends HoleSpec>(spec: S): S & { readonly optional: true } {
  return { ...spec, optional: true };
}

export function list<const S extends HoleSpec>(spec: S, separator: Separator = ','): S & { readonly list: Separator } {
  return { ...spec, list: separator };
}

export function choice<const W extends string>(
  words: readonly W[],
): { readonly type: 'choice'; readonly words: readonly W[] } {
  return { type: 'choice', words };
}

/** A word that is either there or not. */
export function flag<const W extends string>(
  word: W,
): { readonly type: 'choice'; readonly words: readonly W[]; readonly optional: true } {
  return optional(choice([word]));
}

export function entity(...kinds: Kind[]): { readonly type: 'entity'; readonly kinds?: readonly Kind[] } {
  return kinds.length > 0 ? { type: 'entity', kinds } : { type: 'entity' };
}

export function declares<const K extends SymbolKind>(
  kind: K,
  type: 'word' | 'words' = 'word',
): { readonly type: 'word' | 'words'; readonly declares: K } {
  return { type, declares: kind };
}

export function stateOf(sibling: string): { readonly type: 'state'; readonly of: string } {
  return { type: 'state', of: sibling };
}

export function inline<const C extends Context>(context: C): { readonly type: 'inline'; readonly context: C } {
  return { type: 'inline', context };
}
