/** The closed sets of words in the language. */

export function isOneOf<Word extends string>(words: readonly Word[], text: string): text is Word {
  return (words as readonly string[]).includes(text);
}

export const OPPOSITES = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
  northeast: 'southwest',
  northwest: 'southeast',
  southeast: 'northwest',
  southwest: 'northeast',
  up: 'down',
  down: 'up',
  in: 'out',
  out: 'in',
} as const;
export type Direction = keyof typeof OPPOSITES;
/** `in` and `out` are exits only in Chord 4. */
export const DIRECTIONS = Object.keys(OPPOSITES) as readonly Direction[];

const SHORT_DIRECTIONS: Readonly<Record<Direction, string>> = {
  north: 'n',
  south: 's',
  east: 'e',
  west: 'w',
  northeast: 'ne',
  northwest: 'nw',
  southeast: 'se',
  southwest: 'sw',
  up: 'u',
  down: 'd',
  in: 'inside',
  out: 'outside',
};
/** Each direction with the words that a player can type for it. */
export const STOCK_DIRECTIONS: readonly (readonly [Direction, string])[] = DIRECTIONS.map((direction) => [
  direction,
  SHORT_DIRECTIONS[direction],
]);

export const KINDS = [
  'thing',
  'room',
  'door',
  'person',
  'container',
  'supporter',
  'region',
  'vehicle',
  'expanse',
] as const;
export type Kind = (typeof KINDS)[number];

/** What a thing can be given to, or put in or on. */
export const RECEIVER_KINDS: readonly Kind[] = ['container', 'supporter', 'person'];
/** What can be a thing's place. */
export const HOLDER_KINDS: readonly Kind[] = ['room', 'container', 'supporter', 'person'];

export const STRATEGIES = ['cycling', 'stopping', 'sticky', 'first-time', 'randomly'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const ANNOUNCE_MODES = ['all', 'collapsed', 'combined', 'silent'] as const;
export type AnnounceMode = (typeof ANNOUNCE_MODES)[number];

export const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
] as const;

export const COMPARISONS = ['at least', 'more than', 'at most', 'less than'] as const;

export const OPPOSITE_COMPARISONS = {
  'at least': 'less than',
  'more than': 'at most',
  'at most': 'more than',
  'less than': 'at least',
  '>=': '<',
  '>': '<=',
  '<=': '>',
  '<': '>=',
} as const;

/** What `is` can ask of any thing, with no `states` line. */
export const STATE_ADJECTIVES = ['open', 'closed', 'locked', 'unlocked', 'on', 'off', 'worn', 'lit'] as const;

/** What may follow `starts`, and the trait that each word needs. */
export const STARTING_STATES = {
  locked: 'lockable',
  unlocked: 'lockable',
  open: 'openable',
  closed: 'openable',
  on: 'switchable',
  off: 'switchable',
  broken: 'breakable',
  lit: 'light-source',
  unlit: 'light-source',
} as const;
export type StartingState = keyof typeof STARTING_STATES;
export const STARTING_STATE_WORDS = Object.keys(STARTING_STATES) as readonly StartingState[];

/** Phrase keys that the engine speaks for an entity by itself. */
export const RESERVED_PHRASES = ['present', 'entered', 'exited', 'disappeared', 'detail'] as const;

export const PRONOUN_SETS = ['he', 'she', 'it', 'they'] as const;
export const PRONOUN_CASES = ['subject', 'object', 'possessive', 'possessive-pronoun', 'reflexive'] as const;
export type PronounCase = (typeof PRONOUN_CASES)[number];

export const POOLS = ['world', 'any', 'each', 'sum', 'max', 'or'] as const;
export type Pool = (typeof POOLS)[number];

export const CLIENT_CAPABILITIES = [
  'images',
  'animations',
  'video',
  'sound',
  'music',
  'speech',
  'split-pane',
  'status-bar',
  'sidebar',
  'clickable-text',
  'clickable-image',
  'drag-drop',
  'transitions',
  'layers',
  'custom-fonts',
  'author-channels',
] as const;

/** The channels that every story has, with no line to declare them. */
export const STOCK_CHANNELS = { ambient: ['main'], layer: ['background', 'main', 'overlay'] } as const;

/** What a header's `use` line can turn on. */
export type Extension = 'scoring' | 'hunger' | (typeof PLAIN_EXTENSIONS)[number];
export const PLAIN_EXTENSIONS = ['combat', 'state-machines', 'arcs', 'chapters', 'expanses', 'sailing'] as const;
