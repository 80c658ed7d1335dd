import type { Form } from '../form';
import { choice, declares, entity, flag, hole, inline, list, optional } from '../holes';
import { DIRECTIONS, STARTING_STATE_WORDS } from '../words';

const CREATE = ['create'] as const;
const TERM = ['term'] as const;
const direction = choice(DIRECTIONS);
const gate = optional(hole('condition'));
const settings = optional(list(inline('setting'), 'and'));
const terms = list(inline('term'));
const bound = optional(hole('number'));

export const COUNTER_HOLES = { name: declares('counter'), starts: bound, min: bound, max: bound } as const;

export const ENTITY_FORMS = {
  create: {
    in: ['file'],
    roles: ['rule-owner', 'binds-it'],
    tone: 'world',
    label: 'Entity',
    help: 'A room, thing, person, door or region. Its traits come first, and its description after a blank line.',
    spellings: ['create <name>', { text: 'create <name>, <terms>', from: '4.1' }],
    holes: { name: declares('entity', 'words'), terms: optional(terms) },
    body: 'create',
  },
  aka: {
    in: CREATE,
    roles: ['part'],
    label: 'Aliases',
    help: 'Other names that the player can type.',
    spellings: ['aka <aliases>'],
    holes: { aliases: list(hole('words')) },
  },
  pronouns: {
    in: CREATE,
    label: 'Pronouns',
    help: 'How a person is spoken of: he, she, it, they, or a set of your own.',
    spellings: ['pronouns <set>'],
    holes: { set: hole('pronouns') },
  },
  counter: {
    in: CREATE,
    tone: 'world',
    label: 'Counter',
    help: 'A number that belongs to this entity.',
    sentence: '<name> [starts at <starts>] [, from <min> to <max>]',
    spellings: ['counter <name> [starts <starts>] [between <min> and <max>]'],
    holes: COUNTER_HOLES,
  },
  exit: {
    in: ['create', 'exit'],
    roles: ['tie'],
    tone: 'world',
    label: 'Exit',
    help: 'A way to another room, perhaps through a door. The way back is made for you.',
    spellings: [
      { text: '<direction> to <to> [through <door>] [, <oneWay>] admits <admits> [while <while>]', from: '4.1' },
      { text: '<direction> to <to> [through <door>], <oneWay> while <while>', from: '4.1' },
      '<direction> to <to> [through <door>] [while <while>] [, <oneWay>]',
    ],
    holes: {
      direction,
      to: entity('room'),
      door: optional(entity('door')),
      admits: optional(list(entity('vehicle'))),
      while: gate,
      oneWay: flag('one-way'),
    },
  },
  barrier: {
    in: CREATE,
    tone: 'danger',
    label: 'Blocked or deadly way',
    help: 'A direction that stops the player with a phrase, or kills them.',
    sentence: '<direction> is <barrier>',
    spellings: ['<direction> is <barrier> [while <while>]: <phrase>'],
    holes: { direction, barrier: choice(['blocked', 'deadly']), while: gate, phrase: hole('phrase') },
  },
  deadly: {
    in: CREATE,
    tone: 'danger',
    label: 'Deadly room',
    help: 'Doing anything here but looking kills the player.',
    sentence: 'doing anything here is deadly',
    spellings: ['deadly: <phrase>'],
    holes: { phrase: hole('phrase') },
  },
  'starts-in': {
    in: CREATE,
    roles: ['part'],
    label: 'Starts in',
    help: 'Where the player, or another person, begins.',
    spellings: ['starts in <holder>'],
    holes: { holder: entity() },
  },
  placement: {
    in: CREATE,
    roles: ['part'],
    tone: 'world',
    label: 'Placement',
    help: 'The room, container or supporter that holds it at the start. With none it starts out of play.',
    spellings: [
      '<relation> <holder>',
      { text: '<relation> <holder> at <x>, <y>', from: '4.1' },
      { text: '<relation> <holder>, <also>', from: '4.1' },
    ],
    holes: {
      relation: choice(['in', 'on']),
      holder: entity(),
      x: bound,
      y: bound,
      also: optional(list(entity('room', 'region'), ', and')),
    },
  },
  possession: {
    in: CREATE,
    roles: ['tie'],
    label: 'Carries or wears',
    help: 'Something that this person starts with.',
    spellings: ['<relation> <things>'],
    holes: { relation: choice(['carries', 'wears']), things: list(entity()) },
  },
  containing: {
    in: CREATE,
    roles: ['tie'],
    label: 'Containing',
    help: 'The rooms, and smaller regions, that make up a region.',
    spellings: ['containing <members>'],
    holes: { members: list(entity('room', 'region'), ', and') },
    until: '3.6',
  },
  'first-time': {
    in: CREATE,
    roles: ['needs-lines', 'paragraph'],
    tone: 'phrase',
    label: 'First description',
    help: 'Replaces a room’s description on the first visit.',
    spellings: ['first time'],
    holes: {},
    body: 'prose',
  },
  composition: {
    in: CREATE,
    roles: ['part'],
    label: 'Kind and traits',
    help: 'What the entity is: a kind with its article, and traits without.',
    spellings: ['<terms>'],
    holes: { terms },
  },
  kind: {
    in: TERM,
    label: 'Kind',
    help: 'What sort of entity it is. With none it is a thing that can be picked up.',
    spellings: ['a <kind> [with <settings>]', 'an <kind> [with <settings>]'],
    holes: { kind: hole('word'), settings },
  },
  starts: {
    in: TERM,
    label: 'Starts',
    help: 'How a lock, lid or switch begins.',
    spellings: ['starts <state>'],
    holes: { state: choice(STARTING_STATE_WORDS) },
  },
  'trait-use': {
    in: TERM,
    label: 'Trait',
    help: 'A stock trait, or one of the story’s, with its settings.',
    spellings: ['<trait> [with <settings>] [while <while>]'],
    holes: { trait: hole('trait'), settings, while: gate },
  },
  setting: {
    in: ['setting'],
    roles: ['destination'],
    label: 'Setting',
    help: 'A key and its value. A trait’s one key or tool needs no key.',
    spellings: ['<value>', '<key> <value>'],
    holes: { key: optional(hole('words')), value: hole('argument') },
  },
  parameter: {
    in: ['parameter'],
    label: 'Parameter',
    help: 'A value for one of the phrase’s markers.',
    spellings: ['<key> = <value>'],
    holes: { key: hole('words'), value: hole('value') },
  },
} as const satisfies Record<string, Form>;
