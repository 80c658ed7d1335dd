import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { marksOf } from '../../engine/graphs/world/marks';

test('the map does not count shared steps among a person’s topics', () => {
  const { model } = compile(readFileSync('samples/the-missing-marrow/the-missing-marrow.story', 'utf8'));
  const hester = model.draft.entities.findIndex(({ name }) => name === 'Hester');
  expect(marksOf(model)(hester)).toContainEqual({ kind: 'topics', count: 3 });
});
