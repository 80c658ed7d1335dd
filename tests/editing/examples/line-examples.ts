import type { NodeSpec } from '../../../engine/compiler/syntax/print';
import { CHORD_4, type Examples, HALL, hallWith, phrase, YARD } from './example';

const BO = 'create Bo / a person, proper / in the Hall';
const SCORING = 'story / use scoring';
const arcWith = (...steps: string[]) => [
  'story / use arcs',
  HALL,
  `define arc Main / chapter one${steps.map((step) => ` /   ${step}`).join('')} / end arc`,
];
const FIRST_STEP = ['step in', '  when the player has visited the Hall'];
const visited = (room: string): NodeSpec => ({ form: 'visited', holes: { room } });

export const LINE_EXAMPLES: Examples = {
  addLine: {
    'gives a step no condition that was not asked for': {
      before: arcWith(...FIRST_STEP),
      intent: ({ node }) => ({ parent: node('chapter'), spec: { form: 'step', holes: { title: 'Out' } } }),
      after: /Say when the step is done/,
    },
    'refuses an action whose verb means a stock one': {
      before: [HALL],
      intent: () => ({ spec: { form: 'define-action', holes: { name: 'take' } } }),
      after: /already means “taking”/,
    },
    'defines the phrase that it says, in the words given': {
      before: [hallWith('win')],
      intent: ({ node }) => ({
        parent: node('on entering'),
        index: 0,
        spec: { form: 'phrase', holes: { phrase: 'hi' } },
        text: 'Hello.',
      }),
      after: [hallWith('phrase hi', 'win'), phrase('hi', 'Hello.')],
      selects: 'phrase hi',
    },
    'takes the text as the form’s own': {
      before: [HALL],
      intent: () => ({ spec: { form: 'define-phrase', holes: { key: 'hi' } }, text: 'Hello.' }),
      after: [HALL, phrase('hi', 'Hello.')],
    },
    'derives a key from a title, and gives a starter body': {
      before: arcWith(...FIRST_STEP),
      intent: ({ node }) => ({
        parent: node('chapter'),
        spec: { form: 'step', holes: { title: 'Go on' } },
        condition: visited('the Hall'),
      }),
      after: arcWith(...FIRST_STEP, 'step go-on "Go on"', '  when the player has visited the Hall'),
    },
    'gives a nested bare name its article': {
      before: ['story / use arcs', hallWith('win')],
      intent: ({ node }) => ({ parent: node('on entering'), spec: { form: 'lose', holes: { when: visited('Hall') } } }),
      after: ['story / use arcs', hallWith('win', 'lose when the player has visited the Hall')],
    },
    'unfolds a topic': {
      before: [HALL, BO, 'define topics for Bo / about "hats": win / end topics'],
      intent: ({ node }) => ({ parent: node('about'), spec: { form: 'lose' } }),
      after: [HALL, BO, 'define topics for Bo / about "hats": /   win /   lose / end topics'],
      selects: 'lose',
    },
    'refuses a file of the wrong kind': {
      before: [HALL],
      intent: () => ({ spec: { form: 'define-music', holes: { name: 'tune', path: 'cat.png' } } }),
      after: /“cat.png” is an image, not a sound/,
    },
  },
  editLine: {
    'gives a bare name its article, and makes what it names': {
      before: [`${HALL} / north to the Yard`, YARD],
      intent: ({ node }) => ({ node: node('north'), values: { to: 'Loft' } }),
      after: [`${HALL} / north to the Loft`, YARD, 'create the Loft / a room'],
      compiles: 2,
    },
    'leaves a person’s full name alone': {
      before: [HALL, BO, 'create Al / a person, proper', 'define topics for Al / about "hats": win / end topics'],
      intent: ({ node }) => ({ node: node('about'), values: { spellings: [], entity: 'Bo' } }),
      after: [HALL, BO, 'create Al / a person, proper', 'define topics for Al / about Bo: win / end topics'],
    },
    'takes an optional part away': {
      before: [hallWith('win when the player has visited the Hall')],
      intent: ({ node }) => ({ node: node('win'), values: { when: '' } }),
      after: [hallWith('win')],
    },
  },
  replaceLine: {
    'asks another kind of question': {
      before: arcWith(...FIRST_STEP),
      intent: ({ node }) => ({ node: node('when'), spec: { form: 'ask-all' } }),
      after: arcWith('step in', '  all of', '    the player has visited the Hall'),
    },
    'defines the phrase that it says': {
      before: [hallWith('win')],
      intent: ({ node }) => ({ node: node('win'), spec: { form: 'lose', holes: { phrase: 'alas' } }, text: 'Alas.' }),
      after: [hallWith('lose alas'), phrase('alas', 'Alas.')],
    },
  },
  moveLine: {
    'reorders statements': {
      before: [hallWith('win', 'lose')],
      intent: ({ node }) => ({ node: node('lose'), parent: node('on entering'), index: 0 }),
      after: [hallWith('lose', 'win')],
      selects: 'lose',
    },
    'reorders variants': {
      before: [HALL, phrase('hi, cycling', 'One. / or / Two.')],
      intent: ({ node }) => ({ node: node('One'), parent: node('define'), index: 2 }),
      after: [HALL, phrase('hi, cycling', 'Two. / or / One.')],
      selects: 'One.',
    },
    'refuses a place where the form cannot stand': {
      before: [hallWith('win', 'lose')],
      intent: ({ node }) => ({ node: node('win'), parent: node('create') }),
      after: /“Win” cannot go there/,
    },
  },
  moveBeside: {
    'goes after a sibling': {
      before: [hallWith('win', 'lose', 'kill the player')],
      intent: ({ node }) => ({ node: node('win'), sibling: node('lose'), side: 'after' }),
      after: [hallWith('lose', 'win', 'kill the player')],
    },
    'goes before the statement on a topic’s line': {
      before: [hallWith('lose', 'kill the player'), BO, 'define topics for Bo / about "hats": win / end topics'],
      intent: ({ node }) => ({ node: node('lose'), sibling: node('win'), side: 'before' }),
      after: [hallWith('kill the player'), BO, 'define topics for Bo / about "hats": /   lose /   win / end topics'],
      selects: 'lose',
    },
  },
  setHeaderField: {
    'writes a header where there is none': {
      before: [HALL],
      intent: () => ({ key: 'authors', lines: ['A', ' ', 'B'] }),
      after: ['story / authors: /   A /   B', HALL],
    },
    'keeps an older header’s spelling': {
      before: ['story "Old" by "A" / blurb: Short.', HALL],
      intent: () => ({ key: 'description', lines: ['Longer.'] }),
      after: ['story "Old" by "A" / blurb: Longer.', HALL],
    },
  },
  addRank: {
    'turns scoring on': {
      before: ['story / title: T', HALL],
      intent: () => ({ spec: { form: 'rank', holes: { name: 'Novice', at: 0 } } }),
      after: ['story / title: T / use scoring /   rank "Novice" at 0', HALL],
    },
    'goes in its place by points': {
      before: [`${SCORING} /   rank "A" at 0 /   rank "C" at 9 / score all worth 9`, HALL],
      intent: () => ({ spec: { form: 'rank', holes: { name: 'B', at: 5, says: 'up' } }, text: 'Up.' }),
      after: [
        `${SCORING} /   rank "A" at 0 /   rank "B" at 5 says up /   rank "C" at 9 / score all worth 9`,
        HALL,
        phrase('up', 'Up.'),
      ],
    },
  },
  awardScore: {
    'comes before the ending, and brings the score within reach': {
      before: [SCORING, hallWith('win'), 'create the cup / score found worth 5'],
      intent: ({ node, symbol }) => ({ rule: node('on entering'), score: symbol('score:entity:cup/found') }),
      after: [`${SCORING} / score found worth 5`, hallWith('award found', 'win'), 'create the cup'],
      selects: 'award found',
      notices: ['“found” has moved from “cup” to the story, so that this rule can award it.'],
    },
  },
  moveScore: {
    'gives it another owner': {
      before: [`${SCORING} / score found worth 5`, HALL],
      intent: ({ node, symbol }) => ({ score: symbol('score:found'), owner: node('create') }),
      after: [SCORING, `${HALL} / score found worth 5`],
    },
    'refuses to strand a rule': {
      before: [`${SCORING} / score found worth 5`, hallWith('award found'), YARD],
      intent: ({ node, symbol }) => ({ score: symbol('score:found'), owner: node('create the Yard') }),
      after: /A rule of “Hall” awards “found”/,
    },
  },
  writeText: {
    'gives a first description, flowed': {
      before: [HALL],
      intent: ({ node }) => ({ holder: node('create'), text: ' Bare\nand  cold. ' }),
      after: [`${HALL}\n / Bare and cold.`],
    },
    'writes one variant': {
      before: [HALL, phrase('hi, cycling', 'One. / or / Two.')],
      intent: ({ node }) => ({ holder: node('define'), index: 1, text: 'Three.' }),
      after: [HALL, phrase('hi, cycling', 'One. / or / Three.')],
    },
    'keeps what someone else has typed': {
      before: [`${HALL}\n / A hall. Cold.`],
      intent: ({ node }) => ({ holder: node('create'), base: 'A hall.', text: 'A big hall.' }),
      after: [`${HALL}\n / A big hall. Cold.`],
    },
    'does not take its own dropped space for another’s typing': {
      before: [`${HALL}\n / A big`],
      intent: ({ node }) => ({ holder: node('create'), base: 'A big ', text: 'A big hall' }),
      after: [`${HALL}\n / A big hall`],
    },
    'guards text that would be read as Chord': {
      before: [HALL, YARD],
      intent: ({ node }) => ({ holder: node('create the Hall'), text: 'north to the Yard' }),
      after: [`${HALL}\n / \u2060north to the Yard`, YARD],
    },
  },
  insertMarker: {
    'adds the phrase, as a sentence of its own': {
      before: [`${HALL}\n / A hall.`],
      intent: ({ node }) => ({ holder: node('create'), phrase: 'The draught' }),
      after: [`${HALL}\n / A hall. {the-draught}`, phrase('the-draught')],
    },
    'adds the phrase for a template too': {
      before: [HALL, phrase('hi', '{You} wave.')],
      intent: ({ node }) => ({ holder: node('define'), phrase: 'how' }),
      after: [HALL, phrase('hi', '{You} wave. {how}'), phrase('how')],
    },
  },
  addVariant: {
    'gives a plain phrase a strategy': {
      before: [HALL, phrase('hi', 'One.')],
      intent: ({ node }) => ({ holder: node('define') }),
      after: [HALL, phrase('hi, cycling', 'One. / or / Write this text.')],
      selects: 'Write this',
      notices: ['The variants are now said in turn, round and round.'],
    },
  },
  rename: {
    'rewrites every mention but an alias': {
      before: [hallWith('win when the cup is here', 'lose when the mug is here'), 'create the cup / aka mug'],
      intent: ({ symbol }) => ({ symbol: symbol('entity:cup'), name: 'the tin can' }),
      after: [hallWith('win when the tin can is here', 'lose when the mug is here'), 'create the tin can / aka mug'],
    },
    'refuses a name that is taken': {
      before: [HALL, YARD],
      intent: ({ symbol }) => ({ symbol: symbol('entity:hall'), name: 'yard' }),
      after: /already an entity called “yard”/,
    },
  },
  removeNodes: {
    'takes what could not stand without it': {
      before: [HALL, `${YARD} / south to the Hall`, 'create Bo / a person, patrol with route [the Hall, the Yard]'],
      intent: ({ node }) => ({ nodes: [node('create the Hall')] }),
      after: [YARD, 'create Bo / a person, patrol with route [the Yard]'],
      alsoGoes: ['part of the trait “patrol” from Bo', 'the exit “south to the Hall” from Yard'],
    },
    'takes several items of one list': {
      before: [HALL, `${BO} / carries the cup, the hat, the pin`, 'create the cup', 'create the hat', 'create the pin'],
      intent: ({ node }) => ({ nodes: [node('create the hat'), node('create the cup')] }),
      after: [HALL, `${BO} / carries the pin`, 'create the pin'],
    },
    'takes a list with its last items': {
      before: [HALL, `${BO} / carries the cup, the hat`, 'create the cup', 'create the hat'],
      intent: ({ node }) => ({ nodes: [node('create the cup'), node('create the hat')] }),
      after: [HALL, BO],
      alsoGoes: ['“carries the cup, the hat” from Bo'],
    },
    'takes an alternative with its only statement': {
      before: [hallWith('select cycling', '  win', 'or', '  lose', 'or', '  kill the player', 'end select')],
      intent: ({ node }) => ({ nodes: [node('lose')] }),
      after: [hallWith('select cycling', '  win', 'or', '  kill the player', 'end select')],
    },
    'takes one state of several': {
      before: [`${HALL} / states: calm, loud, still`],
      intent: ({ symbol }) => ({ nodes: [], names: [symbol('state:entity:hall/loud').span] }),
      after: [`${HALL} / states: calm, still`],
    },
    'keeps the line that marks the dialect': {
      before: CHORD_4,
      intent: ({ node }) => ({ nodes: [node('create the pebble')] }),
      after: /no longer read as Chord 4\.1/,
    },
  },
  duplicate: {
    'names the copy, and cuts its exits': {
      before: [`${HALL} / north to the Yard`, YARD],
      intent: ({ node }) => ({ nodes: [node('create the Hall')] }),
      after: [`${HALL} / north to the Yard`, 'create the Hall 2 / a room', YARD],
      compiles: 2,
    },
    'cuts the exits that share a line': {
      before: [...CHORD_4, YARD, 'create the Pier / a room / exits: north to the Hall, east to the Yard'],
      intent: ({ node }) => ({ nodes: [node('create the Pier')] }),
      after: [
        ...CHORD_4,
        YARD,
        'create the Pier / a room / exits: north to the Hall, east to the Yard',
        'create the Pier 2 / a room',
      ],
      compiles: 2,
    },
    'puts a block’s copy just after it': {
      before: [hallWith('win', 'first time', '  lose')],
      intent: ({ node }) => ({ nodes: [node('first time')] }),
      after: [hallWith('win', 'first time', '  lose', 'first time', '  lose')],
    },
  },
  paste: {
    'brings things into the selected room': {
      before: [HALL, YARD],
      intent: ({ node }) => ({
        text: 'create the box\n  a container\n  in the Yard\n\ncreate the cup\n  in the box',
        near: node('create the Hall'),
      }),
      after: [HALL, 'create the box / a container / in the Hall', 'create the cup / in the box', YARD],
      compiles: 3,
    },
    'gives a plain thing the kind that Chord 4 needs': {
      before: CHORD_4,
      intent: () => ({ text: 'create the cup\n  scenery' }),
      after: [...CHORD_4, 'create the cup / a thing / scenery'],
      compiles: 2,
    },
    'puts a statement after the selected one': {
      before: [hallWith('win', 'win')],
      intent: ({ node }) => ({ text: 'lose', near: node('on entering').children[0] }),
      after: [hallWith('win', 'lose', 'win')],
    },
  },
  applyFix: {
    'mends one error of two': {
      before: [hallWith('phrase hi', 'phrase farewell')],
      intent: ({ story }) => story.diagnostics[0]!.fix!,
      after: [hallWith('phrase hi', 'phrase farewell'), phrase('hi')],
    },
    'refuses a change that lies beyond the text': {
      before: [HALL],
      intent: ({ story }) => ({
        title: 'Fix',
        change: [{ file: story.sources.main, start: 900, end: 900, text: 'x' }],
      }),
      after: /has changed/,
    },
  },
};
