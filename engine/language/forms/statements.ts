import { byWord, type Form } from '../form';
import { choice, entity, flag, hole, inline, list, optional, stateOf } from '../holes';
import { ORDINALS, STRATEGIES } from '../words';

/** An action's body mixes statements with its other lines. */
export const STATEMENT = ['statement', 'action'] as const;
export const when = optional(hole('condition'));
const phrase = hole('phrase');
const parameters = optional(list(inline('parameter'), 'with'));

export const REFUSALS = {
  'refuse-when': {
    in: STATEMENT,
    roles: ['refusal'],
    label: 'Refuse when',
    help: 'Stops the action with a phrase if the condition holds.',
    sentence: '<condition>',
    spellings: ['refuse when <condition>: <phrase>'],
    holes: { condition: hole('condition'), phrase },
  },
  refuse: {
    in: STATEMENT,
    roles: ['refusal'],
    label: 'Refuse',
    help: 'Stops the action with a phrase.',
    sentence: '<phrase> [with <parameters>]',
    spellings: ['refuse <phrase> [with <parameters>]'],
    holes: { phrase, parameters },
  },
  must: {
    in: STATEMENT,
    roles: ['refusal'],
    label: 'Require',
    help: 'Stops the action with a phrase unless the requirement is met.',
    sentence: '<condition>',
    spellings: ['<condition>: <phrase>'],
    holes: { condition: hole('requirement'), phrase },
  },
} as const satisfies Record<string, Form>;

export const EFFECTS = {
  phrase: {
    in: STATEMENT,
    label: 'Say a phrase',
    help: 'Prints a phrase. Text indented under the line defines it on the spot.',
    title: 'Say',
    sentence: '<phrase> [with <parameters>]',
    spellings: ['phrase <phrase> [with <parameters>] [when <when>]'],
    holes: { phrase, parameters, when },
    body: 'prose',
  },
  'change-player': {
    in: STATEMENT,
    roles: ['destination'],
    label: 'Change the player',
    help: 'Gives the player’s role to another playable person.',
    sentence: 'the player to <person>',
    spellings: ['change the player to <person> [when <when>]'],
    holes: { person: entity('person'), when },
    from: '3.6',
  },
  change: {
    in: STATEMENT,
    roles: ['write', 'assignment'],
    label: 'Change state',
    help: 'Puts a thing, or the story, in one of its states.',
    sentence: '<target> to <state>',
    spellings: ['change <target> to <state> [when <when>]'],
    holes: { target: hole('subject'), state: stateOf('target'), when },
  },
  move: {
    in: STATEMENT,
    roles: ['write', 'relocation'],
    label: 'Move',
    help: 'Puts a thing in a room, in or on another thing, or in someone’s hands.',
    sentence: byWord('place', { here: '<thing> here', offstage: '<thing> offstage' }, '<thing> to <place>'),
    spellings: [
      { text: 'move <thing> <place>=(here|offstage) [when <when>]', from: '3.6' },
      'move <thing> to <place> [when <when>]',
    ],
    holes: { thing: hole('subject'), place: hole('place'), when },
  },
  remove: {
    in: STATEMENT,
    roles: ['write', 'relocation'],
    label: 'Remove from play',
    help: 'Takes a thing out of the world.',
    sentence: '<thing>',
    spellings: ['remove <thing> [when <when>]'],
    holes: { thing: hole('subject'), when },
  },
  set: {
    in: STATEMENT,
    roles: ['write', 'assignment'],
    label: 'Set a field',
    help: 'Gives a trait’s data field a new value.',
    sentence: '<target> to <value>',
    spellings: ['set <target> to <value> [when <when>]'],
    holes: { target: hole('value'), value: { type: 'value', of: 'target' }, when },
  },
  adjust: {
    in: STATEMENT,
    roles: ['write', 'assignment'],
    label: 'Raise or lower a counter',
    help: 'Adds to a counter or takes from it, within its bounds.',
    sentence: '<way> <counter> by <amount>',
    spellings: ['<way> <counter> by <amount> [when <when>]'],
    holes: { way: choice(['raise', 'lower']), counter: hole('counter'), amount: hole('number'), when },
  },
  award: {
    in: STATEMENT,
    roles: ['write'],
    label: 'Award a score',
    help: 'Grants a score of this rule’s owner, or else of the story. A score is granted only once.',
    title: 'Award',
    sentence: '<score> [, <once>]',
    spellings: ['award <score> [, <once>] [when <when>]'],
    holes: { score: hole('score'), once: flag('once'), when },
    needs: 'scoring',
  },
  win: {
    in: STATEMENT,
    roles: ['ending'],
    label: 'Win',
    help: 'Ends the story in victory when this turn is over.',
    sentence: '[<phrase>]',
    spellings: ['win [<phrase>] [when <when>]'],
    holes: { phrase: optional(phrase), when },
  },
  lose: {
    in: STATEMENT,
    roles: ['ending'],
    label: 'Lose',
    help: 'Ends the story in defeat when this turn is over.',
    sentence: '[<phrase>]',
    spellings: ['lose [<phrase>] [when <when>]'],
    holes: { phrase: optional(phrase), when },
  },
  kill: {
    in: STATEMENT,
    roles: ['ending'],
    label: 'Kill the player',
    help: 'Ends the story in death when this turn is over.',
    sentence: '[<phrase>]',
    spellings: ['kill the player [<phrase>] [when <when>]'],
    holes: { phrase: optional(phrase), when },
    body: 'prose',
  },
  dress: {
    in: STATEMENT,
    label: 'Put on or take off clothes',
    help: 'Changes what someone wears, with no action and no text.',
    sentence: '<person> <way> <thing>',
    spellings: ['make <person> <way> <thing> [when <when>]'],
    holes: { person: hole('subject'), way: choice(['wear', 'take off']), thing: hole('subject'), when },
    from: '3.6',
  },
} as const satisfies Record<string, Form>;

export const BLOCKS = {
  'select-on': {
    in: STATEMENT,
    roles: ['selection'],
    label: 'Choose by state',
    help: 'Runs the case that matches a state or a field’s value.',
    sentence: 'on <subject>',
    spellings: ['select on <subject>'],
    holes: { subject: hole('value') },
    body: 'cases',
    end: 'select',
  },
  select: {
    in: STATEMENT,
    roles: ['selection'],
    label: 'Choose by strategy',
    help: 'Runs one of several alternatives, picked as a phrase’s variants are.',
    sentence: '<strategy>',
    spellings: ['select <strategy>'],
    holes: { strategy: choice(STRATEGIES) },
    body: 'alternatives',
    end: 'select',
  },
  ordinal: {
    in: STATEMENT,
    label: 'The first, second… time',
    help: 'Runs only on that firing of the rule.',
    sentence: '<ordinal> time',
    spellings: ['<ordinal> time'],
    holes: { ordinal: choice(ORDINALS) },
    body: 'statement',
  },
  each: {
    in: STATEMENT,
    label: 'For each match',
    help: 'Runs once for everything that fits a named condition, calling it “the match”.',
    sentence: '<condition>',
    spellings: ['each <condition>'],
    holes: { condition: hole('named-condition') },
    body: 'statement',
    end: 'each',
  },
} as const satisfies Record<string, Form>;

/** These begin with little that is fixed, so they are tried last. */
export const OPEN_STATEMENTS = {
  timer: {
    in: STATEMENT,
    label: 'Work a timer',
    help: 'Starts, holds, restarts or resets a timer, or makes it expire now.',
    sentence: '<verb> <timer>',
    spellings: ['<verb> <timer> [when <when>]'],
    holes: { verb: choice(['start', 'stop', 'restart', 'reset', 'interrupt']), timer: hole('timer'), when },
    from: '3.6',
  },
  act: {
    in: STATEMENT,
    label: 'Someone acts',
    help: 'Has a person perform a real action, which rules can refuse: “Bo opens the gate”.',
    sentence: '<sentence>',
    spellings: ['<sentence> [when <when>]'],
    holes: { sentence: hole('words'), when },
    from: '3.6',
  },
} as const satisfies Record<string, Form>;
