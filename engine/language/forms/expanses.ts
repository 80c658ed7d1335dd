import type { Form } from '../form';
import { choice, COUNT, entity, flag, hole, inline, list, optional } from '../holes';
import { COMPASS, SIGHT_BANDS } from '../transport-words';

const LINE = { in: ['create'], tone: 'world', needs: 'expanses', from: '4.1' } as const;
const SAILING_LINE = { ...LINE, needs: 'sailing' } as const;
const TEST = { in: ['condition'], from: '4.1' } as const;
const number = hole('number');
const subject = hole('subject');
const not = flag('not');

export const EXPANSE_FORMS = {
  size: {
    ...LINE,
    label: 'Size',
    help: 'An expanse’s cells, east by north. Both are counted from 0.',
    sentence: '<width> by <height> cells',
    spellings: ['size: <width> by <height>'],
    holes: { width: COUNT, height: COUNT },
  },
  visibility: {
    ...LINE,
    label: 'Visibility',
    help: 'The furthest that anyone can see across an expanse.',
    sentence: 'visibility <units>',
    spellings: ['visibility: <units>'],
    holes: { units: number },
  },
  drift: {
    ...LINE,
    label: 'Drift',
    help: 'How often each floating thing moves a cell, in a random direction.',
    sentence: 'turns between drifts: <turns>',
    spellings: ['drift: 1 unit every <turns> turns', 'drift: 1 unit every <turns> turn'],
    holes: { turns: COUNT },
  },
  landmarks: {
    ...LINE,
    label: 'Landmarks',
    help: 'The rooms that stand on an expanse.',
    spellings: ['landmarks'],
    holes: {},
    body: 'landmarks',
    end: 'landmarks',
  },
  landmark: {
    ...LINE,
    in: ['landmarks'],
    roles: ['destination'],
    label: 'Landmark',
    help: 'A room and its cell. A vehicle on that cell is in the room.',
    sentence: '<room> at <x>, <y>',
    spellings: ['<room>: <x>, <y>'],
    holes: { room: entity('room'), x: number, y: number },
  },
  stride: {
    ...LINE,
    label: 'Stride',
    help: 'The cells that an open vehicle covers in a step.',
    sentence: 'cells a step: <units>',
    spellings: ['stride: <units> units', 'stride: <units> unit'],
    holes: { units: COUNT },
  },
  sight: {
    ...LINE,
    label: 'Sight',
    help: 'How many cells one sees from an open vehicle or a landmark, or through a thing.',
    sentence: 'cells in sight: <units>',
    spellings: ['sight: <units>'],
    holes: { units: number },
  },
  'seen-from-afar': {
    ...LINE,
    tone: 'phrase',
    label: 'Seen from afar',
    help: 'How a landmark or an open vehicle looks from another cell.',
    sentence: 'from afar: <text>',
    spellings: ['seen from afar: <text>'],
    holes: { text: hole('rest') },
  },
  wind: {
    ...SAILING_LINE,
    label: 'Wind',
    help: 'Where an expanse’s wind blows from. “set the Mere’s wind to north” changes it.',
    sentence: 'wind [from <direction>] [from <degrees> degrees] [<calm>]',
    spellings: ['wind: from <direction>', 'wind: from <degrees> degrees', 'wind: <calm>'],
    holes: { direction: optional(choice(COMPASS)), degrees: optional(number), calm: flag('calm') },
  },
  sails: {
    ...SAILING_LINE,
    label: 'Sails',
    help: 'The settings of a vehicle’s sails, least canvas first.',
    sentence: 'sails <settings>',
    spellings: ['sails: <settings>'],
    holes: { settings: list(hole('word')) },
  },
  'sails-start': {
    ...SAILING_LINE,
    label: 'Sails at first',
    help: 'The setting that the sails begin in.',
    sentence: 'sails start <setting>',
    spellings: ['sails start: <setting>'],
    holes: { setting: hole('word') },
  },
  sailing: {
    ...SAILING_LINE,
    label: 'Sailing',
    help: 'A vehicle’s pace at each angle off the wind, 0 being into it. It takes the place of “pace”.',
    sentence: 'turns a step, by the angle off the wind',
    spellings: ['sailing'],
    holes: {},
    body: 'sailing',
    end: 'sailing',
  },
  'sailing-band': {
    ...SAILING_LINE,
    in: ['sailing'],
    label: 'Angles off the wind',
    help: 'A range of angles, with a pace for each setting of the sails.',
    spellings: ['<least> to <most> degrees: <paces>'],
    holes: { least: number, most: number, paces: list(inline('sail-pace')) },
  },
  'sailing-calm': {
    ...SAILING_LINE,
    in: ['sailing'],
    label: 'In a calm',
    help: 'The pace with no wind.',
    spellings: ['calm: <pace>'],
    holes: { pace: inline('sail-pace') },
  },
  'sail-pace': {
    ...SAILING_LINE,
    in: ['sail-pace'],
    label: 'Pace under sail',
    help: 'The turns for each step, or “stopped”.',
    spellings: ['[<setting>] <turns> turns', '[<setting>] <turns> turn', '[<setting>] stopped'],
    holes: { setting: optional(hole('word')), turns: optional(number) },
  },
} as const satisfies Record<string, Form>;

export const EXPANSE_TESTS = {
  sighted: {
    ...TEST,
    label: 'Is in sight',
    help: 'Holds while the player sees it across an expanse: at any distance, or in one third of their sight.',
    spellings: ['<subject> is [<not>] <band>'],
    holes: { subject, not, band: choice(['in sight', ...SIGHT_BANDS]) },
  },
  'is-within': {
    ...TEST,
    label: 'Is within a distance',
    help: 'Holds while an open vehicle is no further than this from a landmark or a cell.',
    spellings: ['<subject> is [<not>] within <units> of <room>', '<subject> is [<not>] within <units> of <x>, <y>'],
    holes: { subject, not, units: number, room: optional(entity('room')), x: optional(number), y: optional(number) },
    needs: 'expanses',
  },
  'in-irons': {
    ...TEST,
    label: 'Is in irons',
    help: 'Holds while a sailing vehicle points so near the wind that no sail would move it.',
    spellings: ['<subject> is [<not>] in irons'],
    holes: { subject, not },
  },
  'sails-are': {
    ...TEST,
    label: 'Sails are',
    help: 'Holds while a vehicle’s sails have this setting: “the skiff’s sails are full”.',
    spellings: ['<owner> sails are [<not>] <setting>'],
    holes: { owner: hole('words'), not, setting: hole('word') },
    needs: 'sailing',
  },
} as const satisfies Record<string, Form>;
