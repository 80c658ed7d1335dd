import { CHORD_4, type Examples, HALL, YARD } from './example';

const JOINED = [`${HALL} / north to the Yard`, `${YARD} / south to the Hall`];
const BO = 'create Bo / a person, proper / in the Hall';

export const WORLD_EXAMPLES: Examples = {
  addEntity: {
    'puts a thing after the others in its room': {
      before: [HALL, 'create the cup / in the Hall', YARD],
      intent: ({ node }) => ({ name: ' watering  can ', kind: 'thing', holder: node('create the Hall') }),
      after: [HALL, 'create the cup / in the Hall', 'create the watering can / in the Hall', YARD],
      selects: 'create the watering can',
    },
    'has a person carry it': {
      before: [HALL, BO],
      intent: ({ node }) => ({ name: 'hat', kind: 'thing', holder: node('create Bo') }),
      after: [HALL, `${BO} / carries the hat`, 'create the hat'],
      selects: 'create the hat',
    },
    'leads an exit to a new room': {
      before: [HALL],
      intent: ({ node }) => ({ name: 'Yard', kind: 'room', from: { room: node('create'), direction: 'north' } }),
      after: [`${HALL} / north to the Yard`, YARD],
      selects: 'create the Yard',
    },
    'refuses a name that a line could not hold': {
      before: [HALL],
      intent: () => ({ name: 'salt and pepper', kind: 'thing' }),
      after: /A name cannot hold/,
    },
  },
  addAlias: {
    'follows the other aliases': {
      before: [HALL, 'create the cup / aka mug / in the Hall'],
      intent: ({ node }) => ({ thing: node('create the cup'), alias: 'beaker' }),
      after: [HALL, 'create the cup / aka mug, beaker / in the Hall'],
    },
    'does not take over a line that meant something else': {
      before: [HALL, 'create the oak box / a container / in the Hall', 'create the cup / in the box'],
      intent: ({ node }) => ({ thing: node('create the cup'), alias: 'box' }),
      after: [HALL, 'create the oak box / a container / in the Hall', 'create the cup / aka box / in the oak box'],
      notices: ['Lines that called “oak box” by a shorter name now give it in full.'],
    },
    'refuses a name that it has': {
      before: [HALL, 'create the cup / aka mug'],
      intent: ({ node }) => ({ thing: node('create the cup'), alias: 'Mug' }),
      after: /already called “Mug”/,
    },
  },
  addScenery: {
    'says that a plural is one': {
      before: [HALL],
      intent: ({ node }) => ({ room: node('create the Hall'), name: 'oak shelves', isPlural: true, alias: 'shelf' }),
      after: [HALL, 'create the oak shelves / aka shelf / plural, scenery / in the Hall'],
      selects: 'create the oak shelves',
    },
    'names a second one after its room': {
      before: [HALL, 'create the bench / scenery / in the Hall', YARD],
      intent: ({ node }) => ({ room: node('create the Yard'), name: 'bench', isPlural: false }),
      after: [HALL, 'create the bench / scenery / in the Hall', YARD, 'create the yard bench / scenery / in the Yard'],
      selects: 'create the yard bench',
      notices: ['Something else is called “bench”, so this is “yard bench”.'],
    },
    'does not make a short name ambiguous': {
      before: [HALL, 'create the oak box / a container / in the Hall', 'create the cup / in the box', YARD],
      intent: ({ node }) => ({ room: node('create the Yard'), name: 'window box', isPlural: false }),
      after: [
        HALL,
        'create the oak box / a container / in the Hall',
        'create the cup / in the oak box',
        YARD,
        'create the window box / scenery / in the Yard',
      ],
      selects: 'create the window box',
      notices: ['Lines that called “oak box” by a shorter name now give it in full.'],
    },
  },
  addExit: {
    'joins the room of that name': {
      before: [HALL, YARD],
      intent: ({ node }) => ({ room: node('create the Hall'), direction: 'up', to: 'yard' }),
      after: [`${HALL} / up to the Yard`, YARD],
    },
    'makes a room that is not there': {
      before: [HALL],
      intent: ({ node }) => ({ room: node('create'), direction: 'up', to: 'Yard' }),
      after: [`${HALL} / up to the Yard`, YARD],
    },
  },
  connectRooms: {
    'writes one exit': {
      before: [HALL, YARD],
      intent: ({ node }) => ({ from: node('create the Yard'), to: node('create the Hall'), direction: 'east' }),
      after: [HALL, `${YARD} / east to the Hall`],
      selects: 'east to',
    },
    'refuses a way that the far room has used': {
      before: [...JOINED, 'create the Loft / a room'],
      intent: ({ node }) => ({ from: node('create the Loft'), to: node('create the Yard'), direction: 'north' }),
      after: /“Yard” already has a way south, to “Hall”/,
    },
  },
  removeExit: {
    'takes both sides and the door': {
      before: [
        `${HALL} / north to the Yard through the gate`,
        `${YARD} / south to the Hall through the gate`,
        'create the gate / a door',
      ],
      intent: ({ node }) => ({ exit: node('south') }),
      after: [HALL, YARD],
      alsoGoes: ['the door “gate”'],
    },
  },
  turnExit: {
    'refuses a way back that the far room has used': {
      before: [`${HALL} / north to the Yard`, `${YARD} / down to the Pit`, 'create the Pit / a room'],
      intent: ({ node }) => ({ exit: node('north'), direction: 'up' }),
      after: /“Yard” already has a way down, to “Pit”/,
    },
    'turns both sides': {
      before: JOINED,
      intent: ({ node }) => ({ exit: node('north'), direction: 'up' }),
      after: [`${HALL} / up to the Yard`, `${YARD} / down to the Hall`],
    },
  },
  setDoor: {
    'makes the door': {
      before: JOINED,
      intent: ({ node }) => ({ exit: node('north'), name: 'gate' }),
      after: [...JOINED.map((room) => `${room} through the gate`), 'create the gate / a door'],
    },
    'takes the door out': {
      before: [...JOINED.map((room) => `${room} through the gate`), 'create the gate / a door'],
      intent: ({ node }) => ({ exit: node('north'), name: '' }),
      after: [...JOINED, 'create the gate / a door'],
    },
  },
  placeThing: {
    'takes it from a list, and puts it on a supporter': {
      before: [
        HALL,
        `${BO} / carries the cup, the hat`,
        'create the cup',
        'create the hat',
        'create the desk / a supporter',
      ],
      intent: ({ node }) => ({ thing: node('create the cup'), holder: 'desk' }),
      after: [
        HALL,
        `${BO} / carries the hat`,
        'create the cup / on the desk',
        'create the hat',
        'create the desk / a supporter',
      ],
    },
    'has its holder wear it': {
      before: [HALL, `${BO} / carries the hat`, 'create the hat / wearable'],
      intent: ({ node }) => ({ thing: node('create the hat'), holder: node('create Bo'), relation: 'worn' }),
      after: [HALL, `${BO} / wears the hat`, 'create the hat / wearable'],
    },
    'takes an empty name for no holder': {
      before: [HALL, 'create the cup / in the Hall'],
      intent: ({ node }) => ({ thing: node('create the cup'), holder: ' ' }),
      after: [HALL, 'create the cup'],
    },
    'refuses a name that nothing has': {
      before: [HALL, 'create the cup'],
      intent: ({ node }) => ({ thing: node('create the cup'), holder: 'x' }),
      after: /^Nothing is called “x”\.$/,
    },
    'refuses to break a valid story': {
      before: [HALL, 'create the box / a container / in the Hall'],
      intent: ({ node }) => ({ thing: node('create the box'), holder: 'box' }),
      after: /inside itself/,
    },
  },
  addTerm: {
    'gives a lock a lid': {
      before: [HALL, 'create the box / a container'],
      intent: () => ({ entity: 'the box', term: 'Lockable' }),
      after: [HALL, 'create the box / a container, openable, lockable'],
      notices: ['“the box” is now openable too, as a lock needs.'],
    },
    'starts a patrol where the person is': {
      before: [HALL, BO],
      intent: ({ node }) => ({ entity: node('create Bo'), term: 'patrol' }),
      after: [
        HALL,
        'create Bo / a person, proper, patrol with route [the Hall] and announces-movement true / in the Hall',
      ],
    },
    'defines a new trait': {
      before: [HALL, 'create the cup'],
      intent: () => ({ entity: 'cup', term: 'Very hot' }),
      after: [HALL, 'create the cup / very-hot', 'define trait very-hot / end trait'],
      compiles: 2,
    },
    'refuses a name that nothing has': {
      before: [HALL],
      intent: () => ({ entity: 'x', term: 'scenery' }),
      after: /^Nothing is called “x”\.$/,
    },
  },
  setTermSetting: {
    'makes the key of a lock': {
      before: [HALL, 'create the box / a container, openable, lockable'],
      intent: ({ node }) => ({ term: node('lockable'), key: 'key', text: 'pin' }),
      after: [HALL, 'create the box / a container, openable, lockable with the pin', 'create the pin'],
      compiles: 2,
    },
    'keeps the other settings': {
      before: [HALL, YARD, 'create Bo / a person, patrol with route [the Hall] and loop false'],
      intent: ({ node }) => ({ term: node('patrol'), key: 'route', text: 'hall, Yard' }),
      after: [HALL, YARD, 'create Bo / a person, patrol with route [the Hall, the Yard] and loop false'],
    },
    'takes a setting away': {
      before: [HALL, 'create the note / readable with text "Hi"'],
      intent: ({ node }) => ({ term: node('readable'), key: 'text', text: '' }),
      after: [HALL, 'create the note / readable'],
    },
    'writes capacity as Chord 4 does': {
      before: [...CHORD_4, 'create the box / a container'],
      intent: ({ node }) => ({ term: node('a container'), key: 'max items', text: '3' }),
      after: [...CHORD_4, 'create the box / a container / holds 3'],
    },
  },
  setKind: {
    'leads the traits': {
      before: [HALL, 'create the box / scenery'],
      intent: ({ node }) => ({ entity: node('create the box'), kind: 'container' }),
      after: [HALL, 'create the box / a container, scenery'],
    },
    'leaves a plain thing with none': {
      before: [HALL, 'create the box / a container, scenery'],
      intent: ({ node }) => ({ entity: node('create the box'), kind: 'thing' }),
      after: [HALL, 'create the box / scenery'],
    },
  },
  addStates: {
    'words a state that only denies another so that Chord takes it': {
      before: [HALL],
      intent: ({ node }) => ({ owner: node('create the Hall'), names: 'undusted, dusted' }),
      after: [`${HALL} / states: still-undusted, dusted`],
      notices: ['Chord refuses a state that only denies another, so “undusted” is written “still-undusted”.'],
    },
    'follows those that are there': {
      before: [`${HALL} / states: calm, loud`],
      intent: ({ node }) => ({ owner: node('create'), names: 'On fire, ,gone' }),
      after: [`${HALL} / states: calm, loud, on-fire, gone`],
    },
  },
  setList: {
    'adds the line': {
      before: [HALL],
      intent: ({ node }) => ({ owner: node('create'), form: 'states', items: ['calm', 'loud'] }),
      after: [`${HALL} / states: calm, loud`],
    },
    'takes an empty list away': {
      before: [`${HALL} / aka foyer`],
      intent: ({ node }) => ({ owner: node('create'), form: 'aka', items: [] }),
      after: [HALL],
    },
  },
};
