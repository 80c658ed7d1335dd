import { expect, test } from 'vitest';
import { STOCK_MESSAGES } from '../../engine/actions/messages';
import { applyChange } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import { compileValid, HALL, lines, play } from '../support/stories';

const overriding = (key: string, text: string) =>
  lines(
    'story / title: T',
    ...HALL,
    'create the key / in the Hall',
    'define phrase cheer / Hooray. / end phrase',
    `override message ${key} / ${text}\nend override`,
  );
const faultsIn = (text: string) => compileValid(text).diagnostics.filter(({ code }) => code === 'unbound-marker');

test.each([
  ['Got {the itme}.', 'Nothing fills in the marker {the itme} of this reply. Did you mean {the item}?', 'Got the key.'],
  ['{chere}', 'Nothing fills in the marker {chere} of this reply. Did you mean {cheer}?', 'Hooray.'],
])('the misspelt marker in “%s” is reported, and its fix works', (reply, message, said) => {
  const text = overriding('dropping-dropped', reply);
  const [fault, ...others] = faultsIn(text);
  expect([fault?.severity, fault?.message, others]).toEqual(['warning', message, []]);
  const sources = applyChange(compileValid(text).sources, fault!.fix!.change);
  expect(play(textOf(sources, sources.main), 'take key. drop key').last).toBe(said);
});

test('markers that play fills in are left alone', () => {
  expect(faultsIn(overriding('taking-taken', '{You} {snatch} {the target}.{br}{cheer}'))).toEqual([]);
  expect(faultsIn(overriding('putting-put-in', 'It goes {relation} {the second}.'))).toEqual([]);
  const every = Object.entries(STOCK_MESSAGES).filter(([, text]) => text.includes('{') && !text.includes('\n'));
  const text = lines(
    'story / title: T',
    ...HALL,
    ...every.map(([key, own]) => `override message ${key} / ${own}\nend override`),
  );
  expect(faultsIn(text)).toEqual([]);
});
