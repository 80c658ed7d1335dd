import type { NodeSpec } from '../../../engine/compiler/syntax/print';
import { type Examples, HALL, hallWith, phrase, YARD } from './example';

const COIN = 'create the coin / in the Hall';
const HAS_COIN: NodeSpec = { form: 'has', holes: { subject: 'the player', thing: 'the coin' } };
const IS_HERE: NodeSpec = { form: 'is-here', holes: { subject: 'the coin' } };
const LATCH = 'define counter was-coin starts 0 between 0 and 1';
const LATCHED = [
  'raise was-coin by 1 when the player has the coin',
  'remove the coin when was-coin is at least 1',
  'win when was-coin is at least 1',
  'lower was-coin by 1',
];
const BO = 'create Bo / a person, proper / in the Hall';

export const FLOW_EXAMPLES: Examples = {
  addStep: {
    'goes on the other side of a branch': {
      before: [hallWith('win when the coin is here', 'remove the coin'), COIN],
      intent: ({ node }) => ({ at: node('the coin is here'), port: 'no', spec: { form: 'lose' } }),
      after: [hallWith('win when the coin is here', 'lose when the coin is not here', 'remove the coin'), COIN],
      selects: 'lose',
    },
    'notes the answer first where a step could change it': {
      notices: ['A side changes what this branch asks, so the source notes its answer in the counter “was-coin”.'],
      before: [hallWith('remove the coin when the player has the coin'), COIN],
      intent: ({ node }) => ({ at: node('remove'), port: 'next', spec: { form: 'win' } }),
      after: [hallWith(...LATCHED), COIN, LATCH],
      selects: 'win',
    },
    'gives a topic’s one statement a line of its own': {
      before: [HALL, BO, 'define topics for Bo / about "rain": win / end topics'],
      intent: ({ node }) => ({ at: node('about'), port: 'inside', spec: { form: 'lose' } }),
      after: [HALL, BO, 'define topics for Bo / about "rain": /   lose /   win / end topics'],
    },
    'refuses a block on one side of a branch': {
      before: [hallWith('win when the coin is here'), COIN],
      intent: ({ node }) => ({ at: node('win'), port: 'next', spec: { form: 'ordinal', holes: { ordinal: 'first' } } }),
      after: /cannot stand on one side/,
    },
  },
  moveStep: {
    'takes a counter away once no side needs it': {
      before: [hallWith(...LATCHED), COIN, LATCH],
      intent: ({ node }) => ({ node: node('win'), at: node('on entering'), port: 'inside' }),
      after: [hallWith('win', 'remove the coin when the player has the coin'), COIN],
    },
    'refuses to put a branch on its own side': {
      before: [hallWith('win when the coin is here'), COIN],
      intent: ({ node }) => ({ node: node('the coin is here'), at: node('win'), port: 'next' }),
      after: /cannot follow itself/,
    },
  },
  setCondition: {
    'changes every line of a branch': {
      before: [hallWith('win when the coin is here', 'lose when the coin is not here'), COIN],
      intent: ({ node }) => ({ node: node('win').inner[0]!, condition: HAS_COIN }),
      after: [hallWith('win when the player has the coin', 'lose when not the player has the coin'), COIN],
    },
    'writes a line for each thing that is required': {
      before: [hallWith('the player must have the coin: no'), COIN, phrase('no')],
      intent: ({ node }) => ({
        node: node('the player must').parent!,
        condition: { form: 'and', holes: { parts: [HAS_COIN, IS_HERE] } },
      }),
      after: [
        hallWith('the player must have the coin: no', 'refuse when the coin is not here: no'),
        COIN,
        phrase('no'),
      ],
      compiles: 2,
    },
  },
  lockWith: {
    'hangs a door, and makes the key on the near side': {
      before: [`${HALL} / north to the Yard`, YARD],
      intent: ({ node }) => ({ lock: node('north'), key: 'iron key' }),
      after: [
        `${HALL} / north to the Yard through the yard door`,
        YARD,
        'create the yard door / a door, lockable with the iron key',
        'create the iron key / in the Hall',
      ],
      compiles: 4,
    },
  },
  setPatrol: {
    'gives a person a route': {
      before: [`${HALL} / north to the Yard`, YARD, BO],
      intent: ({ node }) => ({ person: node('create Bo'), route: ['Hall', 'Yard'] }),
      after: [
        `${HALL} / north to the Yard`,
        YARD,
        'create Bo / a person, proper, patrol with route [the Hall, the Yard] and announces-movement true / in the Hall',
      ],
      compiles: 2,
    },
  },
  together: {
    'makes none if one is refused': {
      before: [HALL],
      intent: ({ node }) => ({
        intents: [
          { gesture: 'addEntity', name: 'coin', kind: 'thing' },
          { gesture: 'placeThing', thing: node('create the Hall'), holder: 'coin' },
        ],
      }),
      after: /A room can only go in a region/,
    },
  },
};
