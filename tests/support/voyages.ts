import { block, header, looks, room, story, thing } from './tiny-stories';

const vehicle = (name: string, ...lines: string[]) => thing(name, 'a vehicle', ...lines);
const winIn = (name: string, ...lines: string[]) => room(name, ...lines, block('on the player waving', 'win'));
const landmark = (name: string) => `seen from afar: the ${name.toLowerCase()} from afar`;
const lake = (...lines: string[]) =>
  [
    'create the Lake / an expanse / size: 7 by 4',
    ...lines,
    block('landmarks', 'the Hall: 0, 1', 'the Isle: 5, 1'),
    looks('Grey water.'),
  ].join(' / ');
const OPEN = ['in the Lake at 0, 1', 'movement: open', 'carries: in', 'drive: player', 'stride: 1 unit', 'sight: 6'];

const UNDER_SAIL = [
  'commands: naval, compass / sails: furled, full / sails start: furled',
  block(
    'sailing',
    '0 to 44 degrees: furled stopped, full stopped',
    '45 to 119 degrees: furled stopped, full 2 turns',
    '120 to 180 degrees: furled stopped, full 1 turn',
    'calm: stopped',
  ),
];

/** A tram to the Quay, by way of a Halt with no exits, and from there a sloop to the Isle. */
export const tramAndSloop = (hasSails: boolean) =>
  story(
    header('use expanses', 'use sailing'),
    room('Halt'),
    room('Quay', landmark('Quay')),
    winIn('Isle', landmark('Isle')),
    vehicle(
      'tram',
      'movement: line / carries: in / drive: control / stops: the Hall, the Halt, the Quay / direction: both / pace: 1 turn',
      block('after the player entering', 'start the tram'),
    ),
    lake('wind: from west').replace('the Hall', 'the Quay'),
    vehicle('sloop', ...OPEN, ...(hasSails ? UNDER_SAIL : ['commands: compass / pace: 1 turn']), landmark('sloop')),
  );

/** One small story for each way of travelling. In each, waving in the farthest room wins, and only that way leads there. */
export const VOYAGES = {
  hoist: story(
    winIn('Loft'),
    thing('weight'),
    vehicle(
      'hoist',
      'movement: line / carries: in / drive: state / stops: the Hall, the Loft / direction: both',
      block('position', 'when the hoist holds the weight: the Loft', 'otherwise: the Hall'),
    ),
  ),
  tram: story(
    room('Halt'),
    winIn('Terminus'),
    vehicle(
      'tram',
      'movement: line / carries: in / drive: control / stops: the Hall, the Halt, the Terminus',
      'direction: both / pace: 2 turns',
      block('after the player entering', 'start the tram'),
    ),
  ),
  balloon: story(
    winIn('Peak'),
    vehicle(
      'balloon',
      'movement: flight / carries: in / drive: player / commands: destinations',
      'destinations: the Hall, the Peak / pace: 2 turns',
      looks('Wicker and silk.'),
    ),
  ),
  cart: story(
    room('Hall', 'east to the Ford', 'north to the Porch', 'admits: the cart'),
    room('Porch'),
    room('Ford', 'east to the Market', 'admits: the cart'),
    room('Market', 'admits: the cart', block('on the player waving', 'win when the cart is at the Market')),
    vehicle('cart', 'movement: compass / carries: on / drive: player / commands: compass / pace: 1 turn'),
  ),
  barge: story(
    room('Cabin', 'west to outside'),
    winIn('Lock'),
    thing('tiller', 'scenery', 'in the Cabin', block('after the player touching', 'start the barge')),
    vehicle(
      'barge',
      'movement: line / drive: control / stops: the Hall, the Lock / direction: one-way / pace: 2 turns',
      'aboard: the Cabin / boarded through: the Cabin',
    ),
  ),
  launch: story(
    header('use expanses'),
    lake('drift: 1 unit every 50 turns', 'north is blocked: say-reeds'),
    room('Hall', landmark('Hall')),
    winIn('Isle', landmark('Isle')),
    thing('cork', 'floats', 'in the Lake at 2, 2'),
    vehicle('launch', ...OPEN, 'commands: compass, destinations, coordinates', 'pace: 1 turn', landmark('launch')),
  ),
  yawl: story(
    header('use expanses', 'use sailing'),
    lake('wind: from west'),
    room('Hall', landmark('Hall')),
    winIn('Isle', landmark('Isle')),
    vehicle(
      'yawl',
      ...OPEN,
      ...UNDER_SAIL,
      landmark('yawl'),
      block('on every turn while the yawl is within 2 of the Isle, once', 'phrase say-land-ho'),
    ),
  ),
  crate: story(
    room('Hall', 'east to the Store', 'north to the Porch'),
    room('Porch'),
    room('Store', block('on the player waving', 'win when the crate is in the Store')),
    thing('crate', 'scenery, pushable', block('pushing', 'from the Hall to the Store')),
  ),
};
