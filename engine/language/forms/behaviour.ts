import type { Form } from '../form';
import { choice, declares, entity, flag, hole, list, optional } from '../holes';
import { COUNTER_HOLES } from './entities';

const FILE = ['file'] as const;
const GRAMMAR_LINE = ['action', 'extension'] as const;
const gate = optional(hole('condition'));
const slot = hole('word');
const MODIFIERS = '[while <while>] [during <during>] [, <once>] [, <order> <trait>] [, <once>]';
const modifiers = {
  while: gate,
  during: optional(hole('chapter')),
  once: flag('once'),
  order: optional(choice(['before', 'after'])),
  trait: optional(hole('trait')),
} as const;

export const RULE_FORMS = {
  'every-turn': {
    in: ['header', 'create', 'trait'],
    label: 'Every turn',
    help: 'Runs at the end of each turn.',
    spellings: [`on every turn ${MODIFIERS}`],
    holes: modifiers,
    body: 'statement',
    end: 'on',
  },
  clause: {
    in: ['create', 'trait'],
    label: 'Rule for an action',
    help: 'An “on” rule runs as the action is tried, and can refuse it. An “after” rule runs once it has succeeded.',
    spellings: [
      { text: `<phase> <action> it ${MODIFIERS}`, until: '3.3' },
      { text: `<phase> <action> anything as the <role> ${MODIFIERS}`, until: '3.3' },
      { text: `<phase> [<actor>] <action> [anything as the <role>] ${MODIFIERS}`, from: '3.6' },
      { text: `<phase> [<actor>] <action>, <others> ${MODIFIERS}`, from: '4.1' },
      { text: `<phase> [<actor>] <action> <preposition> <second> ${MODIFIERS}`, from: '4.1' },
    ],
    holes: {
      phase: choice(['on', 'after']),
      actor: optional(hole('subject')),
      action: hole('action'),
      role: optional(hole('word')),
      others: optional(list(hole('action'))),
      preposition: optional(choice(['to', 'at', 'with', 'in', 'into', 'on', 'onto', 'from', 'about'])),
      second: optional(hole('subject')),
      ...modifiers,
    },
    body: 'statement',
    end: '<phase>',
  },
  case: {
    in: ['cases'],
    label: 'Case',
    help: 'What to do for one state or value.',
    spellings: ['when <value>'],
    holes: { value: hole('state') },
    body: 'statement',
  },
  'define-condition': {
    in: FILE,
    label: 'Named condition',
    help: 'Names a condition. One that speaks of “it” selects things, for “any”, “no” and “each”.',
    spellings: ['define condition <name>: <condition>'],
    holes: { name: declares('condition'), condition: hole('condition') },
  },
  'define-counter': {
    in: FILE,
    label: 'Story counter',
    help: 'A number that belongs to the whole story.',
    spellings: ['define counter <name> [starts <starts>] [between <min> and <max>]'],
    holes: COUNTER_HOLES,
  },
  'define-trait': {
    in: FILE,
    label: 'Trait',
    help: 'States, data, scores, phrases and rules that several entities can share.',
    spellings: ['define trait <name>'],
    holes: { name: declares('trait') },
    body: 'trait',
    end: 'trait',
  },
  data: {
    in: ['trait'],
    label: 'Data',
    help: 'The fields that each entity with the trait fills in.',
    spellings: ['data'],
    holes: {},
    body: 'trait-data',
  },
  'data-field': {
    in: ['trait-data'],
    label: 'Field',
    help: 'A value that each entity with the trait has.',
    spellings: [
      '<name>: [<optional>] <type> [, starts <starts>]',
      '<name>: [<optional>] one of <options> [, starts <starts>]',
    ],
    holes: {
      name: declares('field', 'words'),
      optional: flag('optional'),
      type: optional(choice(['entity', 'number', 'name'])),
      options: optional(list(hole('word'))),
      starts: optional(hole('argument')),
    },
  },
  'define-topics': {
    in: FILE,
    label: 'Topics',
    help: 'What a person says when asked or told about something.',
    spellings: ['define topics for <person>'],
    holes: { person: entity('person') },
    body: 'topics',
    end: 'topics',
  },
  topic: {
    in: ['topics', 'action'],
    label: 'Topic',
    help: 'An entity, or quoted words, and the answer.',
    spellings: ['about <spellings>: [<statement>]', 'about <entity>: [<statement>]'],
    holes: {
      spellings: optional(list(hole('string'))),
      entity: optional(entity()),
      statement: { type: 'inline', context: 'statement', optional: true },
    },
    body: 'statement',
  },
} as const satisfies Record<string, Form>;

export const ACTION_FORMS = {
  'define-action': {
    in: FILE,
    label: 'Action',
    help: 'A new verb: its grammar, what it requires, and what it does.',
    spellings: ['define action <name>', { text: 'define action <name> while <while>', from: '4.1' }],
    holes: { name: declares('action'), while: gate },
    body: 'action',
  },
  'extend-action': {
    in: FILE,
    label: 'More grammar',
    help: 'Adds ways of saying an action that exists.',
    spellings: ['extend action <action>'],
    holes: { action: hole('action') },
    body: 'extension',
  },
  'remove-from-action': {
    in: FILE,
    label: 'Less grammar',
    help: 'Takes away ways of saying an action.',
    spellings: ['remove from action <action>'],
    holes: { action: hole('action') },
    body: 'removals',
  },
  grammar: {
    in: [...GRAMMAR_LINE, 'passage'],
    label: 'Grammar',
    help: 'The commands that mean this action.',
    spellings: ['grammar'],
    holes: {},
    body: 'grammar',
  },
  pattern: {
    in: ['grammar', 'removals'],
    label: 'Pattern',
    help: '“the” and a word is a slot, “or” parts synonyms, and square brackets mark what may be left out.',
    spellings: ['<pattern> [→ <cardinality>]'],
    holes: { pattern: hole('pattern'), cardinality: optional(hole('rest')) },
    body: 'pattern',
  },
  means: {
    in: ['pattern'],
    label: 'Means',
    help: 'A word that this pattern puts in a slot.',
    spellings: ['means <slot> <word>'],
    holes: { slot, word: hole('word') },
  },
  directions: {
    in: GRAMMAR_LINE,
    label: 'Directions',
    help: 'The words that the action’s “direction” slot accepts.',
    spellings: ['directions'],
    holes: {},
    body: 'directions',
  },
  'direction-words': {
    in: ['directions'],
    label: 'Direction',
    help: 'A direction and its synonyms.',
    spellings: ['<words>'],
    holes: { words: list(hole('word'), 'or') },
  },
  'slot-scope': {
    in: GRAMMAR_LINE,
    label: 'Slot scope',
    help: 'How near the thing in a slot must be.',
    spellings: ['the <slot> must be <scope>'],
    holes: { slot, scope: choice(['reachable', 'visible', 'held']) },
  },
  'slot-greedy': {
    in: GRAMMAR_LINE,
    label: 'Slot takes free text',
    help: 'The slot takes whatever else was typed.',
    spellings: ['the <slot> takes the rest of the line'],
    holes: { slot },
  },
  'slot-type': {
    in: GRAMMAR_LINE,
    label: 'Slot type',
    help: 'The slot holds a tool, or a subject of talk.',
    spellings: ['the <slot> is a <type>', 'the <slot> is an <type>'],
    holes: { slot, type: choice(['instrument', 'topic']) },
  },
  'refuse-without': {
    in: ['action'],
    label: 'Refuse without',
    help: 'What to say when the command leaves a slot empty.',
    spellings: ['refuse without <slot>: <phrase>'],
    holes: { slot, phrase: hole('phrase') },
  },
  otherwise: {
    in: ['action'],
    label: 'Otherwise refuse',
    help: 'What to say when no rule answers the action.',
    spellings: ['otherwise refuse <phrase>'],
    holes: { phrase: hole('phrase') },
  },
} as const satisfies Record<string, Form>;
