import type { Form } from '../form';
import { choice, hole, optional } from '../holes';
import { STATEMENT } from './statements';

const FILE = ['file'] as const;
const CREATE = ['create'] as const;
const rest = optional(hole('rest'));
const help = 'Kept as written, and not simulated.';

/** Parts of Chord 4 that open, save and show in the outline, but do not play here. */
export const CHORD_4_UNPLAYED_FORMS = {
  'pushing-block': {
    in: CREATE,
    label: 'Pushing between rooms',
    help,
    spellings: ['pushing'],
    holes: {},
    body: 'opaque',
    end: 'pushing',
    unplayed: 'pushing between rooms',
    from: '4.1',
  },
  'vehicle-line': {
    in: CREATE,
    label: 'Vehicle line',
    help,
    spellings: ['<what>: [<rest>]', '<what>=(position) [<rest>]'],
    holes: {
      what: choice([
        'movement',
        'carries',
        'drive',
        'commands',
        'stops',
        'direction',
        'destinations',
        'pace',
        'aboard',
        'boarded through',
        'admits',
        'position',
      ]),
      rest,
    },
    body: 'opaque',
    unplayed: 'vehicles',
    from: '4.1',
  },
  'vehicle-order': {
    in: STATEMENT,
    label: 'Send a vehicle',
    help,
    spellings: ['send <rest>'],
    holes: { rest: hole('rest') },
    unplayed: 'vehicles',
    from: '4.1',
  },
  'vehicle-test': {
    in: ['condition'],
    label: 'Vehicle test',
    help,
    spellings: ['<subject> is [not] under way', '<subject> is [not] heading <where>'],
    holes: { subject: hole('subject'), where: optional(hole('words')) },
    unplayed: 'vehicles',
    from: '4.1',
  },
  'expanse-line': {
    in: CREATE,
    label: 'Expanse line',
    help,
    spellings: ['<what>: [<rest>]', '<what>=(landmarks)'],
    holes: { what: choice(['size', 'sight', 'wind', 'edges', 'landmarks']), rest },
    body: 'opaque',
    unplayed: 'expanses',
    from: '4.1',
  },
  'use-kept': {
    in: ['header'],
    label: 'Use expanses or sailing',
    help,
    spellings: ['use <what> [<rest>]'],
    holes: { what: choice(['expanses', 'sailing']), rest },
    body: 'opaque',
    unplayed: 'expanses and sailing',
    from: '4.1',
  },
  claims: {
    in: FILE,
    label: 'Claims',
    help,
    spellings: ['claims [<rest>]'],
    holes: { rest },
    body: 'opaque',
    end: 'claims',
    unplayed: 'claims',
    from: '4.1',
  },
} as const satisfies Record<string, Form>;
