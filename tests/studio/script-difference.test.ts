import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stretchesOf } from '../../components/script/difference-parts';

test('neighbouring changed words are shown as one change', () => {
  const changes = stretchesOf('An old grey net lies here.', 'An odd blue sail lies there.').filter(([a, b]) => a !== b);
  expect(changes).toEqual([
    ['old grey net', 'odd blue sail'],
    ['here', 'there'],
  ]);
});

test('each side of a difference is its whole text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', ',', '\n') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const stretches = stretchesOf(before, after);
      expect([0, 1].map((side) => stretches.map((one) => one[side]).join(''))).toEqual([before, after]);
    }),
    { seed: 1 },
  );
});
