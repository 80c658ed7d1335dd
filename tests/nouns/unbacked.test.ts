import { expect, test } from 'vitest';
import { serve } from '../graphs/served';
import { codes, lines, play } from '../support/stories';

type Served = ReturnType<typeof serve>;
const find = async ({ service }: Served, dismissed: readonly string[] = [], most = 999) =>
  (await service.ask('unbackedNouns', { dismissed, most })).answer;
const listed = async (story: Served, dismissed?: readonly string[]) =>
  (await find(story, dismissed))!.rooms.map(
    ({ name, nouns }) => `${name}: ${nouns.map(({ noun }) => noun).join(', ')}`,
  );

const room = (name: string, prose: string, ...more: string[]) =>
  `${[`create the ${name}`, 'a room', ...more].join(' / ')}\n / ${prose}`;
const PLAYER = 'create the player / starts in the Mill';
const MILL = room('Mill', 'Dusty shelves hang over a bench. The orchard is east.', 'east to the Orchard');
const ORCHARD = room('Orchard', 'A bench stands by the mill.');

test('a noun is backed by what is in the room, by what can come there, and by the rooms next door', async () => {
  const prose = 'A gate, a lantern, a cat, two hooks, a wheel, a coin and a well. The orchard is east, and the valley.';
  const story = serve(
    lines(
      room('Mill', prose, 'east to the Orchard through the iron gate'),
      'create the Orchard / a room',
      'create the Valley / a region / containing the Mill',
      'create the iron gate / a door',
      'create the old lantern / in the Orchard',
      'create the tabby / aka cat / a person / in the Orchard',
      'create the hook / a supporter, scenery / in the Mill',
      'create the coin / scenery / on the hook',
      'create the wheel / scenery / in the Orchard',
      PLAYER,
    ),
  );
  expect(await listed(story)).toEqual(['Mill: wheel, well']);
});

test('each noun leads to its word, and a dismissed one is left out of every room', async () => {
  const story = serve(lines(MILL, ORCHARD, PLAYER));
  const { nouns } = (await find(story))!.rooms[0]!;
  expect(nouns.map(({ span }) => story.text().slice(span.start, span.end))).toEqual(['shelves', 'bench']);
  expect(await listed(story, ['bench'])).toEqual(['Mill: shelves']);
  expect(await find(story, [], 1)).toMatchObject({ rooms: [{ name: 'Mill' }], hasMore: true });
});

test('the prose takes in what is said the first time, and the phrases that are spliced in', async () => {
  const mill = room('Mill', 'A hopper{extra}.', 'first time /   A ladder creaks.');
  const story = serve(lines(mill, 'define phrase extra / and a broom / end phrase', PLAYER));
  expect(await listed(story)).toEqual(['Mill: hopper, ladder, broom']);
});

const CHORD_4 = [
  'create Alex / a person, playable / starts in the Mill',
  'before the game starts / change the player to Alex / end before',
];

test.each([
  ['3.3', [PLAYER]],
  ['4.1', [...CHORD_4, 'create the pebble / a thing']],
  ['4.2', [...CHORD_4, 'create the pebble / a thing, singular']],
])('in Chord %s, making scenery of every noun empties the list', async (_, rest) => {
  const story = serve(lines(MILL, ORCHARD, ...rest));
  const before = codes(story.text());
  for (let left = 3; left > 0; left--) {
    const [{ room: block, nouns }] = (await find(story))!.rooms as [any];
    await story.perform({ gesture: 'addScenery', room: block, name: nouns[0].name, isPlural: nouns[0].isPlural });
  }
  expect(await listed(story)).toEqual([]);
  expect(codes(story.text())).toEqual(before);
  const { turns, things } = play(story.text(), 'take shelves. examine bench. east. examine bench');
  expect(turns).toHaveLength(5);
  expect(things).toMatchObject({
    'dusty shelves': { in: 'Mill' },
    bench: { in: 'Mill' },
    'orchard bench': { in: 'Orchard' },
  });
  expect(story.text()).toMatch(/create the dusty shelves\n.*plural.*, scenery/);
});

test('a likely thing is offered, and its alias backs the noun', async () => {
  const story = serve(
    lines(
      room('Mill', 'A millstone lies here.'),
      'create the sack / in the Mill',
      'create the stone / scenery / in the Mill',
      PLAYER,
    ),
  );
  const { things, nouns } = (await find(story))!.rooms[0]!;
  const { name, thing } = things[nouns[0]!.likely!]!;
  expect(name).toBe('the stone');
  await story.perform({ gesture: 'addAlias', thing, alias: nouns[0]!.noun });
  expect(await listed(story)).toEqual([]);
});

test('a story with an error gives no list', async () => {
  expect(await find(serve(lines(MILL, PLAYER)))).toBeUndefined();
});
