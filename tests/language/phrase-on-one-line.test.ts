import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { HALL, lines } from '../support/stories';

test.each([
  'define phrases en-US / cracked: It cracks, and opens.',
  'define phrases en-US / cracked: "It cracks.',
  'define phrases en-US / cracked, cycling: it cracks',
  'define phrasebook moods / cracked: It cracks.\nend phrasebook',
])('text on the line of its key is told where to go: %s', (block) => {
  expect(compile(lines(...HALL, block)).diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { message: expect.stringContaining('write the text on the next, indented') },
  ]);
});
