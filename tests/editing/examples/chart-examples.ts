import type { Examples } from './example';

const HALL = 'create the Hall / a room / north to the Yard';
const REST = ['create the Yard / a room', 'create the coin / in the Hall'];
const ENDS = { before: 'entity:coin#get', after: 'entity:yard#reach' };
const BLOCKED = [
  `${HALL} / north is blocked while not the player has the coin: hall-north-blocked`,
  ...REST,
  'define phrase hall-north-blocked / Write this text. / end phrase',
];

export const CHART_EXAMPLES: Examples = {
  addMilestone: {
    'a thing starts in its room': {
      before: [HALL, ...REST],
      intent: () => ({ kind: 'get', name: 'rake', room: 'Yard' }),
      after: [HALL, ...REST, 'create the rake / in the Yard'],
      selects: 'create the rake',
    },
    'a room cannot be got': {
      before: [HALL, ...REST],
      intent: () => ({ kind: 'get', name: 'Yard' }),
      after: /not something that the player can get/,
    },
  },
  buildObstacle: {
    'a blocked way': {
      before: [HALL, ...REST],
      intent: () => ({ obstacle: 'blocked', ...ENDS }),
      after: BLOCKED,
      compiles: 2,
    },
    'one that does not suit': {
      before: [HALL, ...REST],
      intent: () => ({ obstacle: 'traded', ...ENDS }),
      after: /no longer suits/,
    },
  },
  removeObstacle: {
    'a blocked way goes with its text': { before: BLOCKED, intent: () => ENDS, after: [HALL, ...REST] },
    'none to remove': { before: [HALL, ...REST], intent: () => ENDS, after: /No line of the story enforces/ },
  },
  extendMilestone: {
    'a text is said the first time': {
      before: [HALL, ...REST],
      intent: () => ({ milestone: ENDS.before, by: 'text' }),
      after: [
        HALL,
        REST[0]!,
        `${REST[1]}\n\n  after taking it, once /   phrase coin-taken / end after`,
        'define phrase coin-taken / Write this text. / end phrase',
      ],
      compiles: 2,
    },
  },
  setChapter: {
    'a first chapter makes the arc': {
      before: ['story / title: T / use arcs', HALL, ...REST],
      intent: () => ({ milestones: [ENDS.before], title: 'Small change' }),
      after: [
        'story / title: T / use arcs',
        HALL,
        REST[0]!,
        `${REST[1]} / states: sought, found\n\n  after taking it, once /   change the coin to found / end after`,
        'define arc the main story / chapter small-change "Small change" /   step get-the-coin "Get the coin" /     when the coin is found / end arc',
      ],
      compiles: 3,
    },
  },
};
