import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../engine/editing/gesture';
import { plainChange, writeText } from '../../engine/editing/prose';
import { type Node, walk } from '../../engine/compiler/syntax/tree';
import { sample, SAMPLES, sound } from '../support/stories';

const PIECES = [
  'Rain',
  'falls.',
  'north to the Hall',
  'a container',
  'end phrase',
  'end',
  'or',
  '##',
  'begins when it rains',
  '"Quoted"',
  '{nowhere}',
  '{',
  '\n\n',
  'x'.repeat(80),
];

test('text that is written unchecked is just what the checked gesture would write', () => {
  const places = SAMPLES.flatMap((id) => {
    const story = sound(sample(id));
    const holders: Node[] = [];
    for (const declaration of story.model.declarations)
      walk(declaration, (node) => {
        if (node.form === 'create' || node.children.some(({ form }) => form === 'prose')) holders.push(node);
      });
    const markers = [...story.model.symbols.values()].filter(({ kind }) => kind === 'phrase');
    return holders.map((holder, at) => ({ story, holder, marker: `{${markers[at % markers.length]?.name}}` }));
  });
  let unchecked = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...places),
      fc.array(fc.constantFrom(...PIECES, 'MARKER'), { maxLength: 4 }),
      ({ story, holder, marker }, pieces) => {
        const writing = { holder, text: pieces.join(' ').replaceAll('MARKER', marker) };
        const change = plainChange(story, writing);
        if (!change) return;
        unchecked++;
        const outcome = writeText(story, writing);
        expect(isRefusal(outcome) ? outcome : outcome.change).toEqual(change);
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
  expect(unchecked).toBeGreaterThan(60);
});
