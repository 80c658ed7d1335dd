import { FORCES, MOOD_SHIFTS, STOCK_MOODS } from '../character-words';
import type { Form } from '../form';
import { choice, declares, entity, hole, list, optional } from '../holes';

const FILE = ['file'] as const;
const rest = optional(hole('rest'));
const topic = hole('knowledge');
const force = choice(FORCES);

/** What a story declares for its people to share. */
export const CHARACTER_DEFINITIONS = {
  'define-mood': {
    in: FILE,
    label: 'Mood of your own',
    help: 'Names a mood beside one of the stock moods.',
    spellings: ['define mood <name> like <like> [, but <shift>]'],
    holes: {
      name: declares('mood'),
      like: choice([...STOCK_MOODS.keys()]),
      shift: optional(choice(Object.keys(MOOD_SHIFTS) as (keyof typeof MOOD_SHIFTS)[])),
    },
  },
  'define-personality': {
    in: FILE,
    label: 'Personality word',
    help: 'A word of your own for what a person is like. It changes nothing in play.',
    spellings: ['define personality <name>'],
    holes: { name: declares('personality') },
  },
  'define-fact': {
    in: FILE,
    label: 'Fact',
    help: 'Something that people can believe, and lie about, with the values that it can have.',
    spellings: ['define fact <name>'],
    holes: { name: declares('fact', 'words') },
    body: 'fact',
    end: 'fact',
  },
  'fact-values': {
    in: ['fact'],
    label: 'Values',
    help: 'What the fact might be.',
    spellings: ['<values>'],
    holes: { values: list(declares('fact-value', 'words'), ', and') },
  },
  'define-temperament': {
    in: FILE,
    label: 'Temperament',
    help: 'Names some pairs of forces, for several people to share.',
    spellings: ['define temperament <name>'],
    holes: { name: declares('temperament') },
    body: 'forces',
    end: 'temperament',
  },
  forces: {
    in: ['forces'],
    label: 'One force over another',
    help: 'The first wins where the two meet.',
    spellings: ['<over> over <under>'],
    holes: { over: force, under: force },
  },
  'define-code': {
    in: FILE,
    label: 'Code',
    help: 'Names some principles, for several people to share.',
    spellings: ['define code <name>'],
    holes: { name: declares('code') },
    body: 'code',
    end: 'code',
  },
  'define-deed': {
    in: FILE,
    label: 'Name for a deed',
    help: 'The topic that people learn when they see someone harm, steal or betray a confidence.',
    spellings: ['define topic <who> <deed> as <topic>'],
    holes: {
      who: entity('person'),
      deed: choice([
        'harms',
        'steals',
        'betrays a confidence',
        'lies',
        'breaks a promise',
        'abandons',
        'trespasses',
        'backs down',
        'shows fear',
        'admits fault',
        'pleads',
        'accepts insult',
        'caught lying',
      ]),
      topic,
    },
  },
  'character-block': {
    in: FILE,
    roles: ['inert'],
    label: 'Profile or honor',
    help: 'This describes people, and changes nothing in play.',
    spellings: ['define <what> <name> [<rest>]'],
    holes: { what: choice(['profile', 'honor']), name: hole('word'), rest },
    body: 'opaque',
    end: '<what>',
  },
} as const satisfies Record<string, Form>;
