import { describe, expect, test } from 'vitest';
import { open, SHED } from './support';

const values = (options) => options.map(({ value }) => value);

describe('something new goes', () => {
  test.each([
    ['rule', 'award swept', 'create the broom', 'clause'],
    ['rule', 'A hedge', 'header', 'every-turn'],
    ['rule', 'sweep the', 'define action sweeping', 'phrase'],
    ['statement', 'award swept', 'on taking it', 'phrase'],
    ['score', 'award swept', 'create the broom', 'score'],
    ['score', 'A hedge', 'header', 'score'],
    ['step', 'A hedge', undefined, 'define-arc'],
  ])('as a %s, with “%s” selected, in %s', async (addition, selected, where, form) => {
    const { select, ask, wordsAt } = open(SHED);
    select(selected);
    const { parent, forms } = await ask('additionPlace', { addition });
    expect([parent?.ref ? wordsAt(parent) : parent, forms[0]]).toEqual([where, form]);
  });

  test('nowhere, as a statement outside any rule', async () => {
    const { select, ask } = open(SHED);
    select('aka besom');
    expect(await ask('additionPlace', { addition: 'statement' })).toBeUndefined();
  });

  test.each([
    ['create the broom', 'the crate'],
    ['create the key', 'the Shed'],
    ['A hedge', 'the Yard'],
  ])('as a thing, with “%s” selected, in %s', async (selected, name) => {
    const { select, ask } = open(SHED);
    select(selected);
    expect((await ask('holderFor', { holder: 'in view' })).name).toBe(name);
  });
});

test('only a rule that runs as the action is tried can refuse it', async () => {
  const { inspect, ask } = open(SHED);
  const inside = async (words) => ask('addableInside', { parent: (await inspect(words)).node });
  expect(await inside('on taking it')).toContain('refuse');
  expect(await inside('after dropping it')).not.toContain('refuse');
});

test('pickers list what suits the place', async () => {
  const { inspect, ask } = open(SHED);
  const at = (await inspect('on taking it')).node;
  const crate = (await inspect('create the crate')).node;
  const states = await ask('holeOptions', { at, form: 'change', name: 'state', others: { subject: 'it' } });
  expect(values(states)).toEqual(['dry', 'wet']);
  expect(values(await ask('entityOptions', { kinds: ['room', 'container'], except: crate }))).toEqual(['Shed', 'Yard']);
  expect(values(await ask('termOptions', { block: crate })).at(-1)).toBe('starts open');
  expect([await ask('hasPhrase', { key: 'hedge' }), await ask('hasPhrase', { key: 'ditch' })]).toEqual([true, false]);
});
