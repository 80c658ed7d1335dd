import { expect, test } from 'vitest';
import { textOf } from '../../../engine/compiler/text/sources';
import { convert, type Target } from '../../../engine/export/convert';
import { compileValid, lines, play } from '../../support/stories';
import { rule } from './case';

const story = (...blocks: string[]) =>
  lines(
    'story / title: Trial / authors: /   Fretboard',
    'create the Hall / a room',
    'create Ida / a person, playable / starts in the Hall',
    'before the game starts / change the player to Ida / end before',
    ...blocks,
  );
const thing = (name: string, facts: string, ...more: string[]) =>
  [`create the ${name}`, `${facts}, singular`, 'in the Hall', ...more].join(' / ');
const rug = thing('rug', 'a supporter', rule('after the player looking_under', 'win'));

function exported(text: string, to: Target = '3.3') {
  const { story: converted, notes } = convert(compileValid(text), to);
  return { text: textOf(converted.sources), notes: notes.map(({ kind, message }) => `${kind}: ${message}`) };
}

test('looking under a thing that conceals nothing is kept whole', () => {
  const { text, notes } = exported(story(rug));
  expect([notes, play(text, 'look beneath rug').ending]).toEqual([[], 'win']);
});

test('looking under is listed where it would reveal something', () => {
  const coin = (holder: string) => `create the coin / a thing, singular, concealed / on the ${holder}`;
  expect(exported(story(rug, coin('rug'))).notes).toEqual([expect.stringMatching(/^lost: .*looking_under/)]);
  expect(exported(story(rug, thing('mat', 'a supporter'), coin('mat'))).notes).toEqual([
    expect.stringMatching(/^differs: .*such as “mat”/),
  ]);
});

test('lighting and putting out become switching, with their own words', () => {
  const rules = [
    rule('after the player lighting', 'phrase glow', '  It glows.'),
    rule('after the player extinguishing', 'win'),
  ];
  const { text, notes } = exported(story(thing('candle', 'a thing, light-source, starts unlit', ...rules)));
  const { said, ending } = play(text, 'light candle. blow candle out');
  expect([said[1], ending]).toEqual([expect.stringContaining('It glows.'), 'win']);
  expect(notes.filter((note) => !note.startsWith('differs'))).toEqual([]);
});

test('a light with no rules can still be lit by that word', () => {
  const { text } = exported(story(thing('candle', 'a thing, light-source, starts unlit')));
  expect(text).toMatch(/extend action switching_on\s+grammar\s+light the /);
});

test('a duty that a person’s code already has is left out', () => {
  const bo = 'create Bo / a person / in the Hall / code fair / answers honestly';
  const { text } = exported(story('define code fair / answers honestly\nend code', bo));
  expect(text.match(/answers honestly/g)).toHaveLength(1);
});

test('a character note names the player as 3.3 does', () => {
  const { text } = exported(
    story('create Bo / a person / in the Hall / protects Ida / honor before anyone, except Ida'),
  );
  expect(text).toContain('protects the player\n  honor before anyone, except the player');
});

test('an action’s rows of topics are dropped, and listed', () => {
  const verb = 'define action pondering / grammar /   ponder the matter / the matter is a topic / about "time": win';
  expect(exported(story(verb)).notes).toContainEqual(expect.stringMatching(/^lost: .*about "time"/));
});

test('a 3.3 story’s rule for an action that only Chord 4 has stays without effect', () => {
  const old = lines(
    'create the Hall / a room',
    `create the rug / in the Hall / ${rule('after looking_under it', 'win')}`,
  );
  expect(exported(old).text).not.toContain('look under');
});

test.each([
  [
    'create the Yard / a room / south to the Hall while the Hall is dark, one-way',
    'Hall, one-way while the Hall is dark',
  ],
  [
    'create the Yard / a room\n\ncreate the sky / a thing, singular, scenery / in the Hall, the Yard',
    'Hall and the Yard',
  ],
  [`define sound thud\n\n${thing('ear', 'a thing, listener', rule('after hearing thud', 'win'))}`, 'hearing the thud'],
])('a line is worded as Chord 4 has it: %#', (blocks, wording) => {
  const { text, notes } = exported(story(blocks), '4.2');
  expect([text, notes]).toEqual([expect.stringContaining(wording), []]);
});
