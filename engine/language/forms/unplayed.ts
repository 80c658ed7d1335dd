import type { Form } from '../form';
import { choice, declares, entity, hole, optional } from '../holes';
import { STATEMENT } from './statements';

const FILE = ['file'] as const;
const rest = optional(hole('rest'));
const help = 'Kept as written, and not simulated.';

export const CHARACTER_MODEL = 'the character model';
export const CONVERSATION = 'the conversation layer';
export const HATCHES = 'hatches';

export const PERSONALITY_WORDS = [
  'honest',
  'loyal',
  'cowardly',
  'paranoid',
  'cruel',
  'cunning',
  'curious',
  'stubborn',
  'generous',
  'vain',
  'devout',
  'impulsive',
  'remorseful',
  'untroubled',
] as const;

/** What `is` can ask of a character: moods, then degrees of threat, then of pressure. */
export const CHARACTER_WORDS = [
  'calm',
  'content',
  'cheerful',
  'nervous',
  'anxious',
  'panicked',
  'angry',
  'furious',
  'sad',
  'grieving',
  'suspicious',
  'confused',
  'resigned',
  'safe',
  'uneasy',
  'wary',
  'threatened',
  'cornered',
  'desperate',
  'clear',
  'burdened',
  'breaking',
] as const;

/** What `is` can ask of a topic or a conversation. */
export const TOPIC_WORDS = ['fresh', 'recent', 'stale', 'concluded'] as const;

/** Parts of Chord that open, save and show in the outline, but do not play here. */
export const UNPLAYED_FORMS = {
  'text-hatch': {
    in: FILE,
    label: 'Text hatch',
    help,
    spellings: ['define text <key> from <path>'],
    holes: { key: declares('phrase'), path: hole('string') },
    unplayed: HATCHES,
  },
  'action-hatch': {
    in: FILE,
    label: 'Action hatch',
    help,
    spellings: ['define action <name> from <path>'],
    holes: { name: declares('action'), path: hole('string') },
    unplayed: HATCHES,
  },
  'chain-hatch': {
    in: FILE,
    label: 'Chain hatch',
    help,
    spellings: ['define chain <name> from <path>'],
    holes: { name: hole('word'), path: hole('string') },
    unplayed: HATCHES,
  },
  'conversation-block': {
    in: FILE,
    label: 'Conversation',
    help,
    spellings: ['define <what> [<name>] for <person> [, <strength>]'],
    holes: {
      what: choice(['manner', 'greetings', 'exchange', 'initiative', 'conversation']),
      name: optional(hole('word')),
      person: entity('person'),
      strength: optional(hole('word')),
    },
    body: 'opaque',
    end: '<what>',
    unplayed: CONVERSATION,
  },
  'character-block': {
    in: FILE,
    label: 'Character definition',
    help,
    spellings: ['define <what> <name> [<rest>]'],
    holes: { what: choice(['fact', 'temperament', 'profile', 'code', 'honor']), name: hole('word'), rest },
    body: 'opaque',
    end: '<what>',
    unplayed: CHARACTER_MODEL,
  },
  'character-word': {
    in: FILE,
    label: 'Character word',
    help,
    spellings: ['define <what> <name> [<rest>]'],
    holes: { what: choice(['mood', 'personality', 'topic']), name: hole('word'), rest },
    body: 'opaque',
    unplayed: CHARACTER_MODEL,
  },
  'character-plan': {
    in: ['create'],
    label: 'Goal or influence',
    help,
    spellings: ['<what> <rest>'],
    holes: { what: choice(['goal', 'influence']), rest: hole('rest') },
    body: 'opaque',
    end: '<what>',
    unplayed: CHARACTER_MODEL,
  },
  'character-line': {
    in: ['create'],
    label: 'Character line',
    help,
    spellings: ['<what> <rest>', '<whole> [<rest>]'],
    holes: {
      what: optional(
        choice([
          'mood',
          'feels',
          'knows',
          'thinks',
          'spreads',
          'resists',
          'temperament',
          'never',
          'protects',
          'honor',
          'burdened by',
          'code',
          'cognitive-profile',
        ]),
      ),
      whole: optional(choice(['answers honestly'])),
      rest,
    },
    body: 'opaque',
    unplayed: CHARACTER_MODEL,
  },
  personality: {
    in: ['term'],
    label: 'Personality',
    help,
    spellings: ['<degree> <word>'],
    holes: { degree: choice(['slightly', 'somewhat', 'very', 'extremely']), word: hole('word') },
    unplayed: CHARACTER_MODEL,
  },
  'character-change': {
    in: STATEMENT,
    label: 'Change a mood or feeling',
    help,
    spellings: ['change mood to <rest>', 'change feeling toward <rest>'],
    holes: { rest: hole('rest') },
    unplayed: CHARACTER_MODEL,
  },
  'conversation-move': {
    in: STATEMENT,
    within: 'conversation',
    roles: ['closing'],
    label: 'Conversation move',
    help,
    spellings: ['then asks <rest>', 'then invites <rest>', 'leave', 'hold their tongue'],
    holes: { rest },
    unplayed: CONVERSATION,
  },
  'claiming-phrase': {
    in: FILE,
    tone: 'phrase',
    label: 'Phrase with a claim',
    help,
    spellings: ['define phrase <key> [, <strategy>], claims <rest>'],
    holes: { key: declares('phrase'), strategy: optional(hole('word')), rest: hole('rest') },
    body: 'variants',
    end: 'phrase',
    unplayed: CHARACTER_MODEL,
  },
  'character-test': {
    in: ['condition'],
    label: 'Knows or feels',
    help,
    spellings: ['<subject> knows <what>', '<subject> feels <what>'],
    holes: { subject: hole('subject'), what: hole('words') },
    unplayed: CHARACTER_MODEL,
  },
  'conversation-test': {
    in: ['condition'],
    label: 'Conversation test',
    help,
    spellings: ['<what> was discussed', 'the subject changes', 'asked <often>'],
    holes: { what: optional(hole('words')), often: optional(choice(['once', 'again', 'many times'])) },
    unplayed: CONVERSATION,
  },
} as const satisfies Record<string, Form>;

/** What is left of a spelling whose commonest uses are played, and so must be tried after them. */
export const UNPLAYED_REMAINDERS = {
  'other-deflection': {
    in: STATEMENT,
    within: 'conversation',
    roles: ['closing'],
    label: 'Conversation move',
    help,
    spellings: ['deflect to <rest>'],
    holes: { rest },
    unplayed: CONVERSATION,
  },
} as const satisfies Record<string, Form>;
