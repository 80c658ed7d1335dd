import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { singleSource, textOf } from '../../engine/compiler/text/sources';

function warningsOf(kind: string, path: string) {
  const text = `story\n  title: Tide\n\ncreate the Hall\n  a room\n\ndefine ${kind} x from "${path}"\n`;
  const sources = { ...singleSource(text, 'tide.story'), media: new Set(['map.png', 'assets/bell.wav']) };
  return { sources, warnings: compile(sources).diagnostics.filter(({ code }) => code.endsWith('-media')) };
}

test.each([
  ['image', 'bell.wav', 'wrong-media', '“bell.wav” is a sound, not an image.'],
  ['music', 'map.png', 'wrong-media', '“map.png” is an image, not a sound.'],
  ['image', 'tide.story', 'wrong-media', '“tide.story” is story text, not an image.'],
  ['sound', 'map', 'missing-media', 'The project has no sound “map”.'],
])('%s from %s draws a warning', (kind, path, code, problem) => {
  expect(warningsOf(kind, path).warnings).toMatchObject([{ code, message: `${problem} The story plays without it.` }]);
});

test.each(['map', 'Map.png', 'map.jpg', 'mop.png', 'art/map.png'])('%s is taken for a slip', (path) => {
  const { sources, warnings } = warningsOf('image', path);
  expect(warnings[0]?.message).toContain('Did you mean “map.png”?');
  expect(textOf(applyChange(sources, warnings[0]?.fix?.change ?? []))).toContain('x from "map.png"\n');
});

test('a file of the right kind draws none', () => {
  expect([...warningsOf('image', 'map.png').warnings, ...warningsOf('music', 'bell.wav').warnings]).toEqual([]);
});
