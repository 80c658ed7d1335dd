import type { Form } from '../form';
import { choice, COUNT, entity, flag, hole, list, optional } from '../holes';
import { COMMAND_SETS, DRIVES, MOVEMENTS } from '../transport-words';
import { DIRECTIONS } from '../words';
import { STATEMENT, when } from './statements';

const LINE = { in: ['create'], tone: 'world', from: '4.1' } as const;
const TEST = { in: ['condition'], from: '4.1' } as const;
const number = hole('number');
const room = entity('room');
const vehicle = entity('vehicle');
const not = flag('not');

export const VEHICLE_FORMS = {
  movement: {
    ...LINE,
    label: 'Movement',
    help: 'How a vehicle travels: along a line of stops, by the exits, through the air, or across an expanse.',
    sentence: 'movement <movement>',
    spellings: ['movement: <movement>'],
    holes: { movement: choice(MOVEMENTS) },
  },
  seating: {
    ...LINE,
    label: 'Rides in or on',
    help: 'Whether passengers and loads go in a vehicle or on it.',
    sentence: 'ride <relation> it',
    spellings: ['carries: <relation>'],
    holes: { relation: choice(['in', 'on']) },
  },
  'driven-by': {
    ...LINE,
    label: 'Driven by',
    help: 'What moves a vehicle: its position rows (state), statements (control), or the player.',
    sentence: 'driven by <drive>',
    spellings: ['drive: <drive>'],
    holes: { drive: choice(DRIVES) },
  },
  'command-sets': {
    ...LINE,
    label: 'Commands aboard',
    help: 'The orders that the player can give aboard a vehicle.',
    sentence: 'takes <sets> commands',
    spellings: ['commands: <sets>'],
    holes: { sets: list(choice(COMMAND_SETS)) },
  },
  stops: {
    ...LINE,
    roles: ['destination'],
    label: 'Stops',
    help: 'The rooms on a vehicle’s line, in order.',
    sentence: 'stops at <rooms>',
    spellings: ['stops: <rooms>'],
    holes: { rooms: list(room) },
  },
  'line-direction': {
    ...LINE,
    label: 'Runs both ways or one',
    help: 'Whether a vehicle turns back at the end of its line.',
    sentence: 'direction <way>',
    spellings: ['direction: <way>'],
    holes: { way: choice(['both', 'one-way']) },
  },
  destinations: {
    ...LINE,
    roles: ['destination'],
    label: 'Destinations',
    help: 'The rooms that a vehicle flies between.',
    sentence: 'flies to <rooms>',
    spellings: ['destinations: <rooms>'],
    holes: { rooms: list(room) },
  },
  pace: {
    ...LINE,
    label: 'Pace',
    help: 'The turns that a vehicle takes for each step, or for a whole flight.',
    sentence: 'turns a step: <turns>',
    spellings: ['pace: <turns> turns', 'pace: <turns> turn'],
    holes: { turns: COUNT },
  },
  aboard: {
    ...LINE,
    label: 'Rooms aboard',
    help: 'The rooms inside a vehicle. An exit “to outside” leads from one to wherever the vehicle is.',
    sentence: 'aboard are <rooms>',
    spellings: ['aboard: <rooms>'],
    holes: { rooms: list(room) },
  },
  'boarded-through': {
    ...LINE,
    roles: ['destination'],
    label: 'Boarded through',
    help: 'The room aboard that the player comes into.',
    sentence: 'boarded through <room>',
    spellings: ['boarded through: <room>'],
    holes: { room },
  },
  position: {
    ...LINE,
    label: 'Position',
    help: 'After each turn, the first row that holds says which stop the vehicle is at.',
    sentence: 'where it is',
    spellings: ['position'],
    holes: {},
    body: 'position',
    end: 'position',
  },
  'position-when': {
    ...LINE,
    in: ['position'],
    label: 'At a stop when',
    help: 'A stop, and what puts the vehicle there.',
    sentence: 'at <stop> when <condition>',
    spellings: ['when <condition>: <stop>'],
    holes: { condition: hole('condition'), stop: room },
  },
  'position-otherwise': {
    ...LINE,
    in: ['position'],
    label: 'Otherwise at',
    help: 'Where the vehicle is when no row above holds.',
    sentence: 'otherwise at <stop>',
    spellings: ['otherwise: <stop>'],
    holes: { stop: room },
  },
  admits: {
    ...LINE,
    label: 'Admits',
    help: 'The steered vehicles that may come into a room or a region. “pushing” lets in whatever is pushed.',
    sentence: 'admits <admits>',
    spellings: ['admits: <admits>'],
    holes: { admits: list(vehicle) },
  },
  'pushing-block': {
    ...LINE,
    label: 'Pushing between rooms',
    help: 'The ways along which a pushable thing can be pushed. The player goes with it.',
    sentence: 'can be pushed',
    spellings: ['pushing'],
    holes: {},
    body: 'pushing',
    end: 'pushing',
  },
  'push-between': {
    ...LINE,
    in: ['pushing'],
    label: 'Pushed both ways',
    help: 'Two rooms that an exit joins.',
    spellings: ['between <from> and <to>'],
    holes: { from: room, to: room },
  },
  'push-from': {
    ...LINE,
    in: ['pushing'],
    label: 'Pushed one way',
    help: 'A room, and one that an exit of it leads to.',
    spellings: ['from <from> to <to>'],
    holes: { from: room, to: room },
  },
} as const satisfies Record<string, Form>;

export const VEHICLE_STATEMENTS = {
  send: {
    in: STATEMENT,
    tone: 'world',
    label: 'Send a vehicle',
    help: 'Sets a flying vehicle off to one of its destinations, or an open one to a landmark or a cell.',
    sentence: '<vehicle> to [<to>] [<x>, <y>]',
    spellings: ['send <vehicle> to <to> [when <when>]', 'send <vehicle> to <x>, <y> [when <when>]'],
    holes: { vehicle, to: optional(room), x: optional(number), y: optional(number), when },
    from: '4.1',
  },
} as const satisfies Record<string, Form>;

export const VEHICLE_TESTS = {
  'under-way': {
    ...TEST,
    label: 'Is under way',
    help: 'Holds while a vehicle is travelling.',
    spellings: ['<subject> is [<not>] under way'],
    holes: { subject: hole('subject'), not },
  },
  'is-heading': {
    ...TEST,
    label: 'Is heading',
    help: 'Holds while a vehicle has this heading.',
    spellings: ['<subject> is [<not>] heading <direction>', '<subject> is [<not>] heading <degrees> degrees'],
    holes: { subject: hole('subject'), not, direction: optional(choice(DIRECTIONS)), degrees: optional(number) },
  },
  'is-at': {
    ...TEST,
    label: 'Is at a stop',
    help: 'Holds while a vehicle is in this room.',
    spellings: ['<subject> is [<not>] at <room>'],
    holes: { subject: hole('subject'), not, room },
  },
} as const satisfies Record<string, Form>;
