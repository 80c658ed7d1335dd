import { expect, test } from 'vitest';
import { finished } from '../../engine/causes/reach/reach';
import { recordLine } from '../../engine/playtest/testing';
import { TREE_VERSION } from '../../engine/playtest/tree';
import { meetingsOf } from '../../engine/script/meeting';
import { neverSaid } from '../../engine/script/never-said';
import { rowsMet, untestedRows } from '../../engine/script/reach-queries';
import type { QueryContext } from '../../engine/service/context';
import { compileValid } from '../support/stories';
import { define, looks, person, room, story, thing, under, UNPLACED, verb } from '../support/tiny-stories';
import { manyStories, playAtRandom } from './reach-support';
import { PORCH } from './reach-story';

function contextFor(text: string, isUnchanged = true) {
  const lastValid = { ...compileValid(text), revision: 1 };
  return { story: lastValid, lastValid, giveWay: async () => isUnchanged } as unknown as QueryContext;
}

const met = async (commands: string) =>
  (await rowsMet(contextFor(PORCH), { commands: commands.split('. '), seed: 1 }))!;

function never(text: string) {
  const { model, program } = compileValid(text);
  return [...finished(neverSaid(model, program)).ids].sort();
}

test('a run meets rows in the order that they are read', async () => {
  const ids = await met('x bell. ring. north');
  const wanted = [
    'story:title',
    'name:hall',
    'description:hall',
    'description:bell',
    'phrase:peal',
    'name:yard',
    'description:yard',
  ];
  expect(ids.filter((id) => wanted.includes(id))).toEqual(wanted);
  expect(ids).not.toContain('phrase:peal#2');
});

test.each([
  ['phrase:peal#2', 'ring', 'ring'],
  ['phrase:echo', 'ring. ring', 'ring'],
  ['writing:note', 'x note', 'read note'],
  ['topic:bo/rain', 'north. ask bo about snow', 'ask bo about rain'],
  ['name:coin', 'north. x chest', 'open chest. look'],
  ['name:salt and pepper', 'wait', 'north'],
  ['rank#5', 'north. open chest', 'take coin'],
  ['stock:parser/no-verb', 'x bell', 'frobnicate'],
  ['message:taking-taken', 'x bell', 'take note'],
  ['message:waiting-time-passes', 'x bell', 'wait'],
])('%s is met by the command that shows it, and not before', async (id, before, command) => {
  expect(await met(before)).not.toContain(id);
  expect(await met(`${before}. ${command}`)).toContain(id);
});

test('the rows that no test reaches leave out what any branch says', async () => {
  const context = contextFor(PORCH);
  const cardsOf = (...commands: string[]) => recordLine(context.lastValid!.program, 1, commands);
  const cards = cardsOf('ring', 'read note');
  const branch = { branch: 1, cards: cardsOf('ring', 'ring').slice(-1) };
  const tree = {
    version: TREE_VERSION,
    story: 'porch',
    seed: 1,
    cards: cards.with(2, { ...cards[2]!, branches: [branch] }),
  };
  const untested = (await untestedRows(context, { json: JSON.stringify(tree) }))!;
  const asked = ['story:title', 'phrase:peal', 'phrase:peal#2', 'phrase:peal#3', 'writing:note', 'description:yard'];
  expect(asked.filter((id) => untested.has(id))).toEqual(['phrase:peal#3', 'description:yard']);
  expect(await untestedRows(context, { json: undefined })).toContain('story:title');
  expect(await untestedRows(contextFor(PORCH, false), { json: JSON.stringify(tree) })).toBeUndefined();
});

test('a story that can say everything has no row that is never said', () => {
  expect(never(PORCH)).toEqual([]);
});

test('a phrase that nothing uses is never said, and nor is one that only it splices in', () => {
  const phrases = [define('phrase outer', 'Out, {inner}.'), define('phrase inner', 'in {outer}')];
  expect(never(story(...phrases))).toEqual(['phrase:inner', 'phrase:outer']);
  expect(never(story(...phrases, verb('hum', 'phrase outer')))).toEqual([]);
});

test('nor is the text of a room or a thing that no play gets to, or what its rules say', () => {
  const attic = room('Attic', looks('Dust, and {say-motes}'));
  const moth = thing(
    'moth',
    '',
    'in the Attic',
    under('after the player taking', 'phrase say-flutter'),
    'end after',
    looks('Grey.'),
  );
  expect(never(story(attic, moth, thing('ghost', '', UNPLACED, looks('Pale.'))))).toEqual([
    'description:attic',
    'description:ghost',
    'description:moth',
    'phrase:say-flutter',
    'phrase:say-motes',
  ]);
  expect(never(story(attic, moth, room('Hall', 'up to the Attic')))).toEqual([]);
});

test('nor is a topic of someone who is never met, or an override of a reply that is never given', () => {
  const topics = define('topics for Bo', 'about "rain": phrase say-wet');
  const override = 'override message eating-eaten / Gulp. / end override'.replace(' / end', '\nend');
  expect(never(story(person('Bo', '', UNPLACED), topics, override))).toEqual([
    'message:eating-eaten',
    'phrase:say-wet',
    'topic:bo/rain',
  ]);
  expect(never(story(person('Bo'), topics, override, thing('bun', 'edible')))).toEqual([]);
});

test('no row that is called never said is said in random play', () => {
  const wrong = new Set<string>();
  let claims = 0;
  for (const { name, model, program } of manyStories()) {
    const [{ ids }, meetings] = [finished(neverSaid(model, program)), meetingsOf(model)];
    claims += ids.size;
    playAtRandom(program, ids.size > 0 ? 250 : 0, (events, typed) => {
      for (const id of meetings.rowsIn(events)) if (ids.has(id)) wrong.add(`${name}, “${typed}”: ${id}`);
    });
  }
  expect([...wrong]).toEqual([]);
  expect(claims).toBeGreaterThan(10);
}, 600_000);
