import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { whyNot } from '../../components/forms/why-not';
import { indentForCloser } from '../../components/source/closing-lines';
import { choicesFor } from '../../components/ui/choices';
import { open } from './support';

describe('a picker’s choices', () => {
  const things = ['the doormat', 'the box of matches', 'the mattock', 'the 5 coins'].map((value) => ({ value }));
  const listed = (...args: Parameters<typeof choicesFor>) =>
    choicesFor(...args).map(({ value, fit }) => `${value}: ${fit}`);

  it('go from the start of a name, to the start of a word, to anywhere, and end with a new one', () => {
    expect(listed(things, 'mat', { creates: 'thing' })).toEqual([
      'the mattock: near',
      'the box of matches: near',
      'the doormat: near',
      'mat: new',
    ]);
  });

  it('offer nothing new for a name that exists, whatever its article or case', () => {
    expect(listed(things, 'a Mattock', { creates: 'thing' })).toEqual(['the mattock: exact']);
    expect(listed([{ value: 'switching_on' }], 'switching on', { creates: 'action' })).toEqual(['switching_on: exact']);
  });

  it('are found by their other words', () => {
    const actions = [{ value: 'getting-lost' }, { value: 'taking', also: ['get', 'pick up'] }];
    expect(listed(actions, 'get')).toEqual(['taking: near', 'getting-lost: near']);
    expect(listed(actions, 'pick')).toEqual(['taking: near']);
  });

  it('put a number first where one will do', () => {
    expect(listed(things, '5', { creates: 'thing', accepts: () => true })).toEqual([
      '5: as typed',
      'the 5 coins: near',
    ]);
  });
});

it('a form that cannot go somewhere says where it can', () => {
  expect(whyNot('chapter', '3.3', 'statement')).toBe('This goes inside “Arc”.');
  expect(whyNot('define-trait', '3.3', 'statement')).toBe('This stands by itself, in no other block.');
  expect(whyNot('define-timer', '3.3', 'file')).toMatch(/^This needs Chord/);
  expect(whyNot('is', '3.3', 'statement')).toBeUndefined();
});

it.each([
  ['      end', '    '],
  ['        end select', '    '],
  ['        end on', '  '],
  ['        end of it', undefined],
  ['        orb', undefined],
])('“%s” in an arm of a select in a rule is indented by “%s”', (line, indent) => {
  const above = ['create the jar', '  on taking it', '    select on its state', '      when full', '        win'];
  expect(indentForCloser(line, above.toReversed())).toBe(indent);
});

it('search finds the words of a description in any order, across lines and without accents', async () => {
  const { ask } = open(
    'story\n  title: Town\n  description: A rainy afternoon.\n\ncreate the Square\n  a room\n\n  A small café stands\n  under the limes.\n',
  );
  const owners = async (typed: string) => (await ask('search', { typed })).texts.map(({ detail }) => detail);
  for (const typed of ['limes cafe', 'stands under']) expect(await owners(typed)).toEqual(['Square']);
  expect(await owners('rainy')).toEqual(['the story']);
  expect(await owners('rainy limes')).toEqual([]);
});

it('search finds answers, topics, ranks and all that the outline lists', async () => {
  const text = readFileSync('samples/the-missing-marrow/the-missing-marrow.story', 'utf8');
  const { ask } = open(text);
  const labels = async (typed: string) => {
    const { names, texts } = await ask('search', { typed });
    return [...names, ...texts].map(({ label }) => label);
  };
  const listed = (await ask('outline', { filter: '', view: 'world' })).flatMap((entry) => entry.name ?? []);
  expect(listed).toContainEqual(expect.stringMatching(/^Greetings of/));
  for (const name of listed) expect(await labels(name)).toContain(name);
  for (const line of ['answer', 'about', 'rank']) {
    const [, words] = new RegExp(`^ +${line} "(.+?)"`, 'm').exec(text);
    expect(await labels(words)).toContainEqual(expect.stringContaining(words));
  }
});

it('lists a phrase as on its card, and filters by either spelling', async () => {
  const { ask } = open('story "Well" by "Tests"\n\ndefine phrase only-water\n  Water.\nend phrase\n');
  for (const filter of ['only-water', 'only water'])
    expect(await ask('outline', { filter, view: 'world' })).toMatchObject(['Phrases', { name: 'only water' }]);
});
