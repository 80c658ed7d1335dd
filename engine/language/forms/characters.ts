import {
  CONFIDENCES,
  FEELINGS,
  FORCES,
  INFLUENCE_MODES,
  INFLUENCE_RANGES,
  MOOD_SHIFTS,
  PRIORITIES,
  SOURCES,
  STOCK_MOODS,
  wordsOfBands,
} from '../character-words';
import { byWord, type Form } from '../form';
import { choice, declares, entity, flag, hole, inline, list, optional } from '../holes';
import { STATEMENT, when } from './statements';

const FILE = ['file'] as const;
const CREATE = ['create'] as const;
const PRINCIPLE = ['create', 'code'] as const;
const GOAL = ['goal'] as const;
const CHARACTER = ['character'] as const;
const STEP = ['goal-step'] as const;
const rest = optional(hole('rest'));
const topic = hole('knowledge');
const mood = hole('mood');
const feeling = choice(wordsOfBands(FEELINGS));
const force = choice(FORCES);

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
    spellings: ['never <deed> [<whom>] [, except [to <protect>] <except>]'],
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
    holes: { what: choice(['protects', 'honor', 'burdened by', 'cognitive-profile']), rest: hole('rest') },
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
} as const satisfies Record<string, Form>;

export const GOAL_FORMS = {
  'active-when': {
    in: GOAL,
    label: 'Starts when',
    help: 'The goal starts each time that this becomes true. With no such line it starts with the story.',
    sentence: 'starts when <condition>',
    spellings: ['active when <condition>'],
    holes: { condition: hole('condition') },
  },
  'goal-move': {
    in: GOAL,
    roles: STEP,
    tone: 'world',
    label: 'Walk to a room',
    help: 'Walks a room each turn, by the shortest way and without a word. “Be seen to” can announce it.',
    title: 'Walk',
    sentence: 'to <room>',
    spellings: ['move to <room>'],
    holes: { room: entity('room') },
  },
  'goal-seek': {
    in: GOAL,
    roles: STEP,
    tone: 'world',
    label: 'Seek',
    help: 'Walks a room each turn, toward wherever someone or something is.',
    sentence: '<target> [in <room>]',
    spellings: ['seek <target> [in <room>]'],
    holes: { target: entity(), room: optional(entity('room')) },
  },
  'goal-acquire': {
    in: GOAL,
    roles: STEP,
    tone: 'world',
    label: 'Pick up',
    help: 'Takes a thing, once it lies in the room.',
    sentence: '<thing>',
    spellings: ['acquire <thing>'],
    holes: { thing: entity() },
  },
  'goal-drop': {
    in: GOAL,
    roles: STEP,
    tone: 'world',
    label: 'Put down',
    help: 'Drops a thing, once it is held.',
    sentence: '<thing> [in <room>]',
    spellings: ['drop <thing> [in <room>]'],
    holes: { thing: entity(), room: optional(entity()) },
  },
  'goal-give': {
    in: GOAL,
    roles: STEP,
    tone: 'world',
    label: 'Hand over',
    help: 'Gives a thing, once it is held and the other is there.',
    sentence: '<thing> to <to>',
    spellings: ['give <thing> to <to>'],
    holes: { thing: entity(), to: entity() },
  },
  'goal-wait': {
    in: GOAL,
    roles: STEP,
    label: 'Wait until',
    help: 'Does nothing more until the condition holds.',
    sentence: '<condition>',
    spellings: ['wait for <condition>'],
    holes: { condition: hole('condition') },
  },
  'goal-say': {
    in: GOAL,
    roles: STEP,
    tone: 'phrase',
    label: 'Say',
    help: 'Prints a phrase if the player is there. Said to another modelled person, it is also heard next door.',
    sentence: '[to <to>]',
    spellings: ['say <phrase> [to <to>]'],
    holes: { phrase: hole('phrase'), to: optional(entity()) },
  },
  'goal-act': {
    in: GOAL,
    roles: STEP,
    tone: 'phrase',
    label: 'Be seen to',
    help: 'Prints a phrase if the player is there.',
    sentence: '',
    spellings: ['act <phrase>'],
    holes: { phrase: hole('phrase') },
  },
  'goal-command': {
    in: GOAL,
    roles: STEP,
    label: 'Do',
    help: 'An action in its own words, such as “open the gate”. It is tried each turn until it succeeds.',
    spellings: ['<sentence>'],
    holes: { sentence: hole('words') },
    from: '3.6',
  },
  'influence-effect': {
    in: ['influence'],
    roles: ['inert'],
    label: 'Effect',
    help: 'No condition sees what an influence makes of a mood, a threat or focus.',
    spellings: ['makes <axis> <word>', 'clouds focus'],
    holes: { axis: optional(choice(['mood', 'threat'])), word: optional(hole('word')) },
  },
  'influence-phrase': {
    in: ['influence'],
    tone: 'phrase',
    label: 'Say',
    help: 'What the player reads as the influence is felt, is resisted, or ends.',
    sentence: 'when it is <moment>',
    spellings: ['phrase <phrase> on <moment>'],
    holes: { phrase: hole('phrase'), moment: choice(['witnessed', 'resisted', 'expired']) },
  },
} as const satisfies Record<string, Form>;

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
