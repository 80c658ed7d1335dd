import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Compilation } from '../../engine/compiler/compilation';
import { convert } from '../../engine/export/convert';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf, thingStatuses } from '../../engine/runtime/status';
import { corpusStories } from '../support/corpus';
import { FIRST_LIGHT_WIN, HALL, lines, play, sample, SAMPLES, compileValid } from '../support/stories';
import { dice, wander } from '../support/wandering';

const textIn = ({ sources }: Compilation) => sources.files.get(sources.main)!;
const raised = (text: string, answers = {}) => convert(compileValid(text), '4.2', { answers });

test('each spelling that breaks is rewritten, with comments and order kept', () => {
  const text = `story "Tide" by "Ann"
  version: 1.0
  use state-machines

## The shore.

create the Docks
  a region
  containing the Pier

create the Pier
  a room

  on every turn
    emit gull
  end on

create the shelf
  scenery, a supporter with capacity 2
  in the Pier
  states: dry, wet

  on pushing it while it is dry
    change it to wet
  end on

create the player
  starts in the Pier

define sequence tide
  at turn 5
    lose
end sequence

define phrase gull
  It cries.
end phrase
`;
  const { story, questions } = raised(text, { player: 'Ida' });
  expect(textIn(story)).toMatchSnapshot();
  expect(questions).toContainEqual(expect.objectContaining({ key: 'number:shelf', answer: 'shelves' }));
});

test('an irregular number is written out as the whole name', () => {
  const text = lines(
    ...HALL,
    'create the message in the sand / in the Hall',
    'create the oak benches / plural / in the Hall',
  );
  expect(textIn(raised(text).story)).toMatch(/singular of messages in the sand\n.*plural of oak bench\n/s);
});

test.each([
  ['create the shoes / plural', 'plural of shoe\n'],
  ['create the leaves / plural', 'plural of leaf\n'],
  ['create the hoof', 'singular of hooves\n'],
  ['create the loaf of bread', 'singular of loaves of bread\n'],
  ['create the lamp', 'singular\n'],
])('%s is given its other number only where Chord needs it', (block, term) => {
  expect(textIn(raised(lines(...HALL, `${block} / in the Hall`)).story)).toContain(term);
});

test('hatches, nested regions and weights are listed as lost', () => {
  const text = lines(
    ...HALL,
    'create the Isle / a region / containing the Wing',
    'create the Wing / a region / containing the Hall',
    'create the bag / a container with max weight 9 / in the Hall',
    'define text noise from "noise.ts"',
  );
  const { story, notes } = raised(text);
  expect(story.program).toBeDefined();
  expect(
    notes.filter(({ kind }) => kind === 'lost').map(({ message }) => /hatch|nest|weight|no rooms/.exec(message)![0]),
  ).toEqual(['no rooms', 'nest', 'weight', 'hatch']);
});

test('for 3.3, a thing’s own rule for a story verb moves into a trait with its score', () => {
  const text = lines(
    'story / use scoring',
    ...HALL,
    'create the dog / in the Hall / score pal worth 3 / on patting it /   award pal / end on',
    'define action patting / grammar /   pat the animal',
  );
  const exported = textIn(convert(compileValid(text), '3.3').story);
  expect(exported).toContain('define trait dog-patting\n  score pal worth 3\n');
  expect(play(exported, 'pat dog').score).toBe(3);
});

test.each(['4.1', '4.2'] as const)('a sample is won in %s, where the first command is turn 1', (to) => {
  const { story } = convert(compileValid(sample('first-light')), to);
  expect(story.model.dialect).toBe(to);
  expect(play(textIn(story), FIRST_LIGHT_WIN)).toMatchObject({ ending: 'win', score: 30, turn: 11 });
});

function expectRoundTrip(story: Compilation) {
  const up = convert(story, '4.2', { keepArcs: true });
  const down = convert(up.story, '3.3', { keepArcs: true });
  expect(down.story.program).toBeDefined();
  expect(convert(story, '4.2').story.program).toBeDefined();
  if ([...up.notes, ...down.notes].some(({ kind }) => kind !== 'differs')) return;
  const sessions = [story, down.story].map(({ program }) => new Session(loadGame(program!)));
  const roll = dice(5);
  for (let turn = 0; turn < 120; turn++) {
    const command = sessions[0]!.isOver ? 'undo' : wander(story.program!, sessions[0]!.world, roll);
    const [before, after] = sessions.map((session) => {
      const { events } = turn === 0 ? session.start() : session.send(command);
      const certain = events.filter(
        (event) =>
          event.kind === 'text' && !event.chance && event.role !== 'title' && !event.message?.startsWith('banner'),
      );
      return JSON.stringify([
        textOf(certain),
        statusOf(session.world),
        thingStatuses(session.world).filter(([name]) => name !== 'player'),
      ]);
    });
    expect(after, command).toBe(before);
  }
}

test.each([...SAMPLES.map((id) => [id, compileValid(sample(id))] as const), ...corpusStories()])(
  '%s converts to 4.2 and back, and plays as before',
  (_, story) => expectRoundTrip(story),
);

const HARBOUR = readFileSync('tests/export/harbour.story', 'utf8');

test.each<[string, string, RegExp]>([
  ['the start block and the opening', '', /^Harbour\s+by.*Low Water.*The Pier at dawn|Low Water/s],
  ['folded lines and tables of exits', 'north', /Slip/],
  ['a one-way passage', 'climb rope', /Loft/],
  ['going in', 'in', /Hut/],
  ['a list of verbs', 'push bollard', /It holds\./],
  ['a second noun', 'take fish. give fish to bo', /Supper\./],
  ['another’s act', 'take fish. give fish to bo. x gate', /open/],
  ['a backdrop', 'north. x sea', /Grey\./],
  ['a timer’s stages', 'pull cord. wait', /It murmurs\./],
  ['a timer expiring', 'pull cord. wait. wait', /It boils\./],
  ['a chapter', 'north', /High Water/],
  ['a heading', 'north. south. look', /The Pier, flooded/],
  ['a group of rooms', 'east. east', /Dune 2\s+Sand\./],
  ['a typed plural', 'take fishes', /fish/],
  ['changing the player', 'push bell. x me', /Weathered\./],
])('Chord 4 plays %s', (_, commands, expected) => expect(play(HARBOUR, commands).last).toMatch(expected));

test('what has no way down is dropped and listed, and the rest still plays', () => {
  const { story, notes } = convert(compileValid(HARBOUR), '3.3');
  expect(story.model.dialect).toBe('3.3');
  expect(notes.map(({ message }) => message).join()).toMatch(/define timer boil/);
  expect(textIn(story)).toMatch(
    /on pushing it\s+phrase firm\s+It holds\.\s+end on\s+on pulling it\s+phrase firm\s+end on/,
  );
  expect(play(textIn(story), 'east. east').last).toMatch(/Dune 2\s+Sand\./);
});

test('a state that Chord 4 has built in is renamed wherever it is named', () => {
  const { story, notes } = raised(
    lines(
      ...HALL,
      'create the sky / in the Hall / states: bright, dark / on pushing it /   change it to dark / end on',
    ),
  );
  expect(textIn(story)).toMatch(/states: bright, dark-state\n.*to dark-state\n/s);
  expect(notes.map(({ message }) => message)).toContainEqual(expect.stringContaining('is now “dark-state”'));
});

test('a line that one rewrite copies or moves has the other rewrites in it', () => {
  const { story } = raised(`create the Pier
  a room

create the bell
  in the Pier
  states: still, loud

  after pushing it
    emit clang when it is still
  end after

create the player
  on every turn while it is in the Pier
    phrase clang
  end on

define phrase clang
  Clang.
end phrase
`);
  expect(story.program).toBeDefined();
  expect(textIn(story)).toContain('emit clang when the bell is still\n    phrase clang when the bell is still');
  expect(textIn(story).split('create')[0]).toContain('on every turn while the player is in the Pier');
});

test.each([
  ['create the cup', 'create the cup\n  a thing, singular\n'],
  ['create the box\n  a container with max items 2', 'a container, singular\n  holds 2\n'],
  ['create the Docks\n  a region\n  containing the Yard\n\ncreate the Yard\n  a room', 'a room\n  in the Docks\n'],
])('the last block, %j, gets its lines before the start block comes', (last, lines) => {
  const { story } = raised(`create the Pier\n  a room\n\ncreate the player\n  starts in the Pier\n\n${last}\n`);
  expect(story.program).toBeDefined();
  expect(textIn(story)).toContain(`${lines}\nbefore the game starts`);
});
