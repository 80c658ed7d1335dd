import { lines } from '../support/stories';

const SCORED = 'story / use scoring';
const rooms = (hall = '', vault = '') => [
  `create the Hall / a room / north to the Vault${hall}`,
  `create the Vault / a room${vault}`,
  'create the player / starts in the Hall',
];
const prize = (place: string) => `create the crown / ${place} / after taking it /   win / end after`;
const ARRIVE = ' / after entering it /   win / end after';
const NO = 'define phrase no / No. / end phrase';
const lever = (name: string, other: string, excludes: boolean) =>
  `create the ${name} / scenery, pushable / in the Hall / states: up, pushed / score done worth 5 / on pushing it${excludes ? ` /   refuse when the ${other} is pushed: no` : ''} /   change it to pushed /   award done / end on`;

/** Each makes a sound story, or the same with one flaw. */
export const PAIRS = {
  'a key shut in its own box': (flawed: boolean) =>
    lines(
      ...rooms(),
      'create the box / a container, openable, lockable with the key, starts locked, scenery / in the Vault',
      `create the key / in the ${flawed ? 'box' : 'Hall'}`,
      prize('in the box'),
    ),
  'scores that exclude each other': (flawed: boolean) =>
    lines(
      SCORED,
      ...rooms(),
      lever('button', 'pedal', flawed),
      lever('pedal', 'button', flawed),
      prize('in the Vault'),
      NO,
    ),
  'a needed thing that can be eaten': (flawed: boolean) =>
    lines(
      ...rooms(' / north is blocked while not the player has the bun: no', ARRIVE),
      `create the bun${flawed ? ' / edible' : ''} / in the Hall`,
      NO,
    ),
  'a needed thing that can be given away': (flawed: boolean) =>
    lines(
      ...rooms(' / north is blocked while not the player has the coin: no', ARRIVE),
      'create the coin / in the Hall',
      `create Bo / a person, proper / in the Hall${flawed ? '' : ' / on giving it /   refuse no / end on'}`,
      NO,
    ),
  'a deadline one turn too short': (flawed: boolean) =>
    lines(
      ...rooms(),
      'create the box / a container, openable, scenery / in the Vault',
      prize('in the box'),
      `define sequence clock / at turn ${flawed ? 3 : 4} /   lose / end sequence`,
    ),
  'a way with no return': (flawed: boolean) =>
    lines(
      ...rooms(' / down to the Pit'),
      `create the Pit / a room${flawed ? ' / up is blocked: no' : ''}`,
      prize('in the Vault'),
      NO,
    ),
  'a rank out of reach': (flawed: boolean) =>
    lines(
      `${SCORED} /   rank "Top" at 10`,
      ...rooms(),
      lever('button', 'pedal', flawed),
      lever('pedal', 'button', flawed),
      prize('in the Vault'),
      NO,
    ),
};
