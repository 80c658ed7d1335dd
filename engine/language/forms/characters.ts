import {
  CONFIDENCES,
  FEELINGS,
  INFLUENCE_MODES,
  INFLUENCE_RANGES,
  PRIORITIES,
  SOURCES,
  wordsOfBands,
} from '../character-words';
import { byWord, type Form } from '../form';
import { choice, declares, entity, flag, hole, inline, list, optional } from '../holes';
import { STATEMENT, when } from './statements';

const CREATE = ['create'] as const;
const PRINCIPLE = ['create', 'code'] as const;
const CHARACTER = ['character'] as const;
const topic = hole('knowledge');
const mood = hole('mood');
const feeling = choice(wordsOfBands(FEELINGS));

/** A feeling that does not end in a preposition is followed by “toward”. */
const FEELS = [
  `<feeling>=(${feeling.words.filter((word) => !word.includes(' ')).join('|')}) toward <toward>`,
  '<feeling> [toward] <toward>',
];
const FEELING_IN_WORDS = { 'wary of': 'is <feeling> <toward>', 'devoted to': 'is <feeling> <toward>' };
const feelingSentence = (who: string): ReturnType<typeof byWord> =>
  byWord(
    'feeling',
    Object.fromEntries(
      Object.entries({ ...FEELING_IN_WORDS, neutral: 'is <feeling> toward <toward>' }).map(([word, text]) => [
        word,
        who + text,
      ]),
    ),
    `${who}<feeling> <toward>`,
  );

/** The lines of a person's block. Any one of them makes the person modelled. */
export const CHARACTER_LINES = {
  mood: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Mood',
    help: 'The mood that a person starts in, and drifts back to.',
    spellings: ['mood <mood>'],
    holes: { mood },
  },
  feels: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Feeling',
    help: 'How a person feels about someone or something at the start.',
    sentence: feelingSentence(''),
    spellings: FEELS.map((text) => `feels ${text}`),
    holes: { feeling, toward: entity() },
  },
  knows: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Knows',
    help: 'A topic that a person knows at the start. One that is “confided” is weighed before it is told.',
    spellings: ['knows <topic> [, <marks>]'],
    holes: { topic, marks: optional(list(choice([...SOURCES, ...CONFIDENCES, 'confided']))) },
  },
  thinks: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Belief',
    help: 'What a person holds to be true of a fact. To claim otherwise is to lie.',
    sentence: 'thinks <fact> is <value>',
    spellings: ['thinks <fact> is <value> [, <marks>]'],
    holes: {
      fact: hole('fact'),
      value: hole('fact-value'),
      marks: optional(list(choice([...SOURCES, ...CONFIDENCES]))),
    },
  },
  spreads: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Gossip',
    help: 'What a person passes on, and to whom. Only those with such a line hear gossip; “spreads nothing” only listens.',
    sentence: byWord(
      'nothing',
      { nothing: 'hears gossip, and passes <nothing> on' },
      'passes on [<topics>] to <audience> [, but not <except>]',
    ),
    spellings: [
      'spreads <nothing>',
      'spreads [<chatty>] to <audience> [, except <except>]',
      'spreads <topics> [<chatty>] to <audience> [, except <except>]',
    ],
    holes: {
      nothing: flag('nothing'),
      topics: optional(list(topic, ', and')),
      chatty: flag('chatty'),
      audience: optional(choice(['anyone', 'trusted', 'allied'])),
      except: optional(list(entity('person'), ', and')),
    },
  },
  resists: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Resists',
    help: 'An influence that has no hold on this person.',
    spellings: ['resists <influence> [, except from <except>]'],
    holes: { influence: hole('influence'), except: optional(hole('words')) },
  },
  temperament: {
    in: CREATE,
    roles: CHARACTER,
    label: 'Temperament',
    help: 'Which force wins when two pull against each other over a confidence.',
    spellings: ['temperament <pairs> [while <state>]', 'temperament <name> [with <pairs>] [while <state>]'],
    holes: {
      name: optional(hole('temperament')),
      pairs: optional(list(inline('forces'), 'and')),
      state: optional(hole('word')),
    },
  },
  never: {
    in: PRINCIPLE,
    roles: CHARACTER,
    label: 'Principle',
    help: 'Something that a person will not do. Only “betrays a confidence” changes play.',
    spellings: ['never <deed> [<whom>], except to <protect> <except>', 'never <deed> [<whom>] [, except <except>]'],
    holes: {
      deed: choice(['betrays a confidence', 'lies', 'harms', 'steals', 'breaks a promise', 'abandons', 'trespasses']),
      whom: optional(hole('words')),
      protect: flag('protect'),
      except: optional(hole('words')),
    },
  },
  'answers-honestly': {
    in: PRINCIPLE,
    roles: CHARACTER,
    label: 'Answers honestly',
    help: 'A duty to tell what is asked, even a confidence.',
    spellings: ['answers honestly'],
    holes: {},
  },
  'keeps-code': {
    in: CREATE,
    roles: CHARACTER,
    label: 'Code',
    help: 'Gives a person the principles of a named code.',
    spellings: ['code <code>'],
    holes: { code: hole('code') },
  },
  'character-note': {
    in: PRINCIPLE,
    roles: ['character', 'inert'],
    label: 'Character note',
    help: 'This describes the person, and changes nothing in play.',
    spellings: ['<what> <rest>'],
    holes: { what: choice(['protects', 'honor', 'burdened by']), rest: hole('rest') },
    body: 'opaque',
  },
  goal: {
    in: CREATE,
    roles: ['character', 'paragraph'],
    label: 'Goal',
    help: 'Steps that a person takes by themselves, one each turn. The highest goal that is active goes first.',
    title: 'Goal <name>',
    sentence: 'priority <priority>',
    spellings: ['goal <name>, <priority>'],
    holes: { name: declares('goal'), priority: choice(PRIORITIES) },
    body: 'goal',
    end: 'goal',
  },
  influence: {
    in: CREATE,
    roles: ['character', 'paragraph'],
    label: 'Influence',
    help: 'A presence that others feel while they share the room.',
    title: 'Influence <name>',
    sentence: '[<manners>]',
    spellings: ['influence <name> [, <manners>]'],
    holes: {
      name: declares('influence'),
      manners: optional(list(choice([...INFLUENCE_MODES, ...INFLUENCE_RANGES]))),
    },
    body: 'influence',
    end: 'influence',
  },
  personality: {
    in: ['term'],
    roles: CHARACTER,
    label: 'Personality',
    help: 'A word for what a person is like. Only “remorseful” and “untroubled” change play.',
    spellings: ['<degree> <word>'],
    holes: { degree: choice(['slightly', 'somewhat', 'very', 'extremely']), word: hole('word') },
  },
  profile: {
    in: ['term'],
    roles: ['character', 'inert'],
    label: 'Cognitive profile',
    help: 'This describes how the person thinks, and changes nothing in play.',
    spellings: ['cognitive-profile <rest>'],
    holes: { rest: hole('rest') },
  },
} as const satisfies Record<string, Form>;

export const CHARACTER_STATEMENTS = {
  'change-mood': {
    in: STATEMENT,
    within: 'binds-it',
    roles: ['write'],
    label: 'Change mood',
    help: 'Puts the rule’s owner in a mood, which at once begins to fade toward their usual one.',
    title: 'Change',
    sentence: 'their mood to <mood>',
    spellings: ['change mood to <mood> [when <when>]'],
    holes: { mood, when },
  },
  'change-feeling': {
    in: STATEMENT,
    within: 'binds-it',
    roles: ['write'],
    label: 'Change a feeling',
    help: 'Sets how the rule’s owner feels about someone or something.',
    title: 'Change',
    sentence: 'their feeling for <toward> to <feeling>',
    spellings: ['change feeling toward <toward> to <feeling> [when <when>]'],
    holes: { toward: entity(), feeling, when },
  },
} as const satisfies Record<string, Form>;

export const CHARACTER_TESTS = {
  'knows-topic': {
    in: ['condition'],
    label: 'Knows',
    help: 'Holds once a person knows a topic: from the start, by being told, or by gossip.',
    spellings: ['<subject> knows <topic>'],
    holes: { subject: hole('subject'), topic },
  },
  'has-feeling': {
    in: ['condition'],
    label: 'Feels',
    help: 'Holds while a person’s feeling is just this one: devotion is not liking.',
    sentence: feelingSentence('<subject> '),
    spellings: FEELS.map((text) => `<subject> feels ${text}`),
    holes: { subject: hole('subject'), feeling, toward: entity() },
  },
} as const satisfies Record<string, Form>;
