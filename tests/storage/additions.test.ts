import { expect, test } from 'vitest';
import { planAdditions } from '../../src/storage/additions';
import { utf8 } from '../../src/storage/files';

const project = new Map([
  ['a.story', utf8('story')],
  ['art/Map.png', utf8('old')],
]);

function plan(picked: Record<string, string>, wanted: string[] = []) {
  const files = Object.entries(picked).map(([name, text]) => [name, utf8(text)] as const);
  const { accepted, refused } = planAdditions(files, project, wanted);
  return { accepted: accepted.map(({ path, comparison }) => `${path} ${comparison}`), refused };
}

test('each file is judged on its own', () => {
  expect(
    plan({ 'a.tiff': 'II', 'b.bmp': 'BM', 'c.wav': '', 'd.wav': 'RIFF', 'e.story': 'story', 'f.chord': '\0\0\0\x01' }),
  ).toEqual({
    accepted: ['b.bmp new', 'd.wav new'],
    refused: [/a.tiff.*not a sound \(wav/, /c.wav.*empty/, /e.story.*Open a file/, /f.chord/].map((words) =>
      expect.stringMatching(words),
    ),
  });
});

test('a file goes where the story asks for it, or meets the one of its name', () => {
  expect(plan({ 'bell.wav': 'RIFF' }, ['audio/bell.wav']).accepted).toEqual(['audio/bell.wav new']);
  expect(plan({ 'map.png': 'new' }).accepted).toEqual(['art/Map.png differs']);
  expect(plan({ 'map.png': 'old' }).accepted).toEqual(['art/Map.png same']);
  expect(plan({ 'Map.png': 'new' }, ['art/Map.png', 'night/Map.png']).accepted).toEqual(['night/Map.png new']);
});

test('a name that would be shortened or recomposed still meets the path that has it', () => {
  const long = `${'harbour '.repeat(9)}night.png`;
  expect(plan({ [long]: 'PNG' }, [`art/${long}`]).accepted).toEqual([`art/${long} new`]);
  expect(plan({ 'cafe\u0301.png': 'PNG' }, ['art/café.png']).accepted).toEqual(['art/café.png new']);
});

test('a file that would make the project too large to open again is refused, and a later small one is not', () => {
  const large = new Uint8Array(120 * 2 ** 20);
  const { accepted, refused } = planAdditions(
    [
      ['b.wav', large],
      ['c.wav', utf8('RIFF')],
    ],
    new Map([['a.wav', large]]),
    [],
  );
  expect([accepted.map(({ path }) => path), refused]).toEqual([
    ['c.wav'],
    [expect.stringMatching(/b.wav.*limit is 200 MB/)],
  ]);
});
