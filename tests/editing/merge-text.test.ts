import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeTexts } from '../../engine/editing/merge-text';

it.each([
  ['at both ends', 'A hall.', 'Oh. A hall.', 'A hall. Cold.', 'Oh. A hall. Cold.'],
  ['at one place', 'A hall', 'A hall of ', 'A hall, dim', 'A hall of , dim'],
  ['a cut beside an addition', 'A dim hall', 'A hall', 'A dim hall here', 'A hall here'],
  ['the same addition', 'A hall', 'A big hall!', 'A big hall', 'A big hall!'],
  ['emoji', '🙂', '🙂🙃', '😀🙂', '😀🙂🙃'],
])('merges %s', (_, base, mine, theirs, merged) => expect(mergeTexts(base, mine, theirs).text).toBe(merged));

it('keeps the caret after what was typed', () => {
  const { text, follow } = mergeTexts('A hall', 'A hall of ', 'Oh. A hall, dim');
  expect(text.slice(0, follow('A hall of '.length))).toBe('Oh. A hall of ');
});

it('loses nothing that either side added', () => {
  const from = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 12 });
  const only = (text, letters) => text.replace(new RegExp(`[^${letters}]`, 'g'), '');
  fc.assert(
    fc.property(from('ab '), from('ab xy'), from('ab 12'), (base, mine, theirs) => {
      const { text } = mergeTexts(base, mine, theirs);
      expect([only(text, 'xy'), only(text, '12')]).toEqual([only(mine, 'xy'), only(theirs, '12')]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('a long paste leaves the other side’s words where they were typed', () => {
  const [base, paste] = ['The hall is cold.', ' A door bangs.'.repeat(40)];
  const [typed, merged] = ['The hall is very cold.', `The hall is very cold.${paste}`];
  expect([mergeTexts(base, typed, base + paste).text, mergeTexts(base, base + paste, typed).text]).toEqual([
    merged,
    merged,
  ]);
});
