import type { DialectRange } from './dialect';
import type { Extension, Kind } from './words';

export type SettingType = 'entity' | 'entities' | 'rooms' | 'number' | 'text' | 'boolean' | 'word';

export interface SettingSpec {
  readonly type: SettingType;
  /** Written with no key: `lockable with the iron key`. */
  readonly bare?: true;
  readonly required?: true;
  readonly words?: readonly string[];
}

export interface TraitSpec extends DialectRange {
  readonly help: string;
  readonly settings: Readonly<Record<string, SettingSpec>>;
  /** The only kinds that can have it. */
  readonly kinds?: readonly Kind[];
  /** May take a `while` condition. */
  readonly conditional?: true;
  readonly needs?: Extension;
  readonly ownForm?: true;
}

/** The yes-or-no facts that a thing's kind and traits can give it. */
export const FLAGS = [
  'open',
  'locked',
  'on',
  'worn',
  'concealed',
  'pulled',
  'visited',
  'burning',
  'broken',
  'attached',
  'tied',
  'unpaid',
] as const;
export type Flag = (typeof FLAGS)[number];

export const HIDING_POSITIONS = ['behind', 'under', 'on', 'inside'] as const;

const number = { type: 'number' } as const;
const boolean = { type: 'boolean' } as const;
const rooms = { type: 'rooms' } as const;
const tool = { type: 'entity', bare: true } as const;
const PERSON = ['person'] as const;
const MOVEMENT = {
  'can-move': boolean,
  'announces-movement': boolean,
  'allowed-rooms': rooms,
  'forbidden-rooms': rooms,
} as const;

const TRAITS = {
  scenery: { help: 'Fixed in place, and left out of the room’s list of things.', settings: {} },
  plural: { help: 'Its name is a plural.', settings: { other: { type: 'word' } } },
  proper: { help: 'Its name takes no article.', settings: {} },
  concealed: { help: 'Unseen until its holder is searched.', settings: {} },
  openable: { help: 'Opens and closes, perhaps only with a tool.', settings: { tool } },
  lockable: { help: 'Locks and unlocks, perhaps only with a key.', settings: { key: tool } },
  switchable: { help: 'Switches on and off.', settings: {} },
  'light-source': {
    help: 'Lights a dark room, while it is on if it has a switch. In Chord 4 it is also lit and put out, perhaps only with a tool.',
    settings: { tool },
  },
  dark: { help: 'Nothing can be seen here without a light.', settings: {}, kinds: ['room'], conditional: true },
  wearable: { help: 'Can be put on and taken off.', settings: { part: { type: 'word' } } },
  readable: { help: 'Has text to read.', settings: { text: { type: 'text' } } },
  edible: { help: 'Can be eaten.', settings: {} },
  drinkable: { help: 'Can be drunk.', settings: {} },
  pushable: { help: 'Can be pushed.', settings: {} },
  pullable: { help: 'Can be pulled, once.', settings: {} },
  enterable: { help: 'The player can get in or on it.', settings: {} },
  climbable: { help: 'The player can climb it.', settings: {} },
  cuttable: { help: 'Can be cut, perhaps only with a tool. A rule says what happens.', settings: { tool } },
  diggable: { help: 'Can be dug, perhaps only with a tool. A rule says what happens.', settings: { tool } },
  'hiding-spot': {
    help: 'The player can hide here.',
    settings: { position: { type: 'word', words: HIDING_POSITIONS } },
  },
  guard: { help: 'Stays at a post, and fights if hostile.', settings: MOVEMENT, kinds: PERSON },
  passive: { help: 'Does nothing unprompted.', settings: MOVEMENT, kinds: PERSON },
  wanderer: {
    help: 'Drifts from room to room at random.',
    settings: { 'move-chance': number, ...MOVEMENT },
    kinds: PERSON,
  },
  follower: { help: 'Goes where the player goes.', settings: { immediate: boolean, ...MOVEMENT }, kinds: PERSON },
  patrol: {
    help: 'Walks a route of rooms.',
    settings: { route: { type: 'rooms', required: true }, loop: boolean, 'wait-turns': number, ...MOVEMENT },
    kinds: PERSON,
  },
  combatant: {
    help: 'Can fight, and be fought.',
    settings: {
      health: number,
      'max-health': number,
      skill: number,
      'base-damage': number,
      armor: number,
      'attack-power': number,
      defense: number,
      'experience-value': number,
      hostile: boolean,
      'can-retaliate': boolean,
      'drops-inventory': boolean,
      'is-undead': boolean,
    },
    needs: 'combat',
  },
  weapon: {
    help: 'Adds to an attack.',
    settings: { damage: number, 'skill-bonus': number, 'is-blessed': boolean, 'glows-near-danger': boolean },
    needs: 'combat',
  },
  playable: { help: 'Can be given the player’s role.', settings: {}, kinds: PERSON, from: '3.6' },
  'open-inventory': {
    help: 'What this person carries can be seen and taken.',
    settings: {},
    kinds: PERSON,
    from: '3.6',
  },
  unlisted: { help: 'Left out of the room’s list of things, though it can be taken.', settings: {}, from: '3.6' },
  transparent: { help: 'What is inside can be seen while it is closed.', settings: {}, from: '4.1' },
  flammable: { help: 'Can be lit, perhaps only with something else.', settings: { tool }, from: '4.1' },
  settable: { help: 'Its reversible states are the settings of a dial.', settings: {}, from: '4.1' },
  detachable: { help: 'Comes away from what it is attached to when pulled.', settings: {}, from: '4.1' },
  breakable: { help: 'Breaks when attacked.', settings: {}, from: '4.1' },
  fragile: { help: 'Breaks when dropped, thrown or attacked.', settings: {}, from: '4.1' },
  'night-vision': { help: 'Sees in the dark, or lets its wearer do so.', settings: {}, from: '4.1' },
  listener: { help: 'Hears sounds, and can have rules for them.', settings: {}, from: '4.1' },
  smelly: { help: 'Has a strong smell.', settings: {}, from: '4.1' },
  loud: { help: 'Makes a noise.', settings: {}, from: '4.1' },
  floats: { help: 'Drifts on an expanse, where other things are lost.', settings: {}, needs: 'expanses', from: '4.1' },
  // These have forms of their own, and are never written as a bare trait.
  singular: { help: 'Its name is a singular.', settings: { other: { type: 'word' } }, ownForm: true },
  attached: { help: 'Fixed to another thing.', settings: { to: { type: 'entity' } }, ownForm: true },
  powered: {
    help: 'Works while other things are inside it.',
    settings: { sources: { type: 'entities' } },
    ownForm: true,
  },
  costs: { help: 'Must be bought.', settings: { amount: number, counter: { type: 'word' } }, ownForm: true },
  servings: { help: 'Lasts several helpings.', settings: { count: number }, ownForm: true },
  opens: { help: 'Opens when unlocked.', settings: {}, ownForm: true },
  closes: { help: 'Closes when switched off.', settings: {}, ownForm: true },
} as const satisfies Record<string, TraitSpec>;

export type TraitTable = typeof TRAITS;
export type StockTrait = keyof TraitTable;

export const STOCK_TRAITS: Readonly<Record<StockTrait, TraitSpec>> = TRAITS;

export function isStockTrait(name: string): name is StockTrait {
  return Object.hasOwn(TRAITS, name) && !STOCK_TRAITS[name as StockTrait].ownForm;
}

/** What may follow `a container with` and `a supporter with`. */
export const KIND_SETTINGS: Readonly<Partial<Record<Kind, Readonly<Record<string, SettingSpec>>>>> = {
  container: { 'max items': number, 'max weight': number },
  supporter: { capacity: number },
};
