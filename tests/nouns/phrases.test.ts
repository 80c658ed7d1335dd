import { expect, test } from 'vitest';
import { nounPhrasesIn } from '../../engine/nouns/phrases';

test.each([
  ['Cobwebs hang from the oak rafters.', 'cobwebs, oak rafters'],
  ['A gravel track runs north to a red-brick barn.', 'gravel track, red-brick barn'],
  ['The stone tower stands to the east.', 'stone tower'],
  ['Moss softens the old steps.', 'moss, old steps'],
  ['Beyond the pier are four barges.', 'pier, barges'],
  ['A row of jars fills one side of the room.', 'jars'],
  ['A crane leans over the dock like a tired heron.', 'crane, dock'],
  ['The stove is as cold as a tomb.', 'stove'],
  ['It smells of tar, and there is no window.', ''],
  ['At dusk, the silence and the emptiness of the north end are a comfort.', ''],
  ['A monument to Admiral Finch blocks the pavement.', 'monument, pavement'],
  ['{weather} {lamp-hint}', ''],
  ['', ''],
])('“%s” speaks of: %s', (text, names) => {
  expect(
    nounPhrasesIn(text)
      .map(({ name }) => name)
      .join(', '),
  ).toBe(names);
});

test('each noun is found where it is written, past markers, line breaks and contractions', () => {
  const text = 'It’s a café{sign}, with\n    a cast-iron stove — and\n\n    “two   benches”.';
  expect(nounPhrasesIn(text).map(({ start, end, isPlural }) => [text.slice(start, end), isPlural])).toEqual([
    ['café', false],
    ['stove', false],
    ['benches', true],
  ]);
});

test('a text is tagged once', () => {
  expect(nounPhrasesIn('A wet plank.')).toBe(nounPhrasesIn('A wet plank.'));
});
