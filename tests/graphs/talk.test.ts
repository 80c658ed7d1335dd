import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { textOf } from '../../engine/compiler/text/sources';
import { copyText } from '../../engine/editing/clipboard';
import { finderFor, made } from '../editing/support';
import { convert } from '../../engine/export/convert';
import { asking, calm, topics, village } from '../characters/support';
import { compileValid, play, sample } from '../support/stories';
import { block, door, oldStory, person, room, thing, under } from '../support/tiny-stories';
import { designer } from './designer';

const ADA = { view: 'talk', owner: 'entity:ada' } as const;
const talkOf = (...blocks: string[]) => designer(village(...blocks), ADA);
const QUESTION = [calm('Ada'), ...asking('answer "yes": phrase say-good', 'answer "no": phrase say-pity')];

async function wires(design: ReturnType<typeof designer>) {
  const { cards, wires: all } = (await design.board()).drawing;
  const own = cards.filter(({ group }) => group !== 'near');
  const name = (id: string, row?: string) => {
    const card = own.find((one) => one.id === id);
    return (
      card &&
      (card.rows.find((one) => one.id === row) ?? card.rows.find(({ prose }) => prose) ?? { text: card.title }).text
    );
  };
  return all.flatMap(({ from, fromRow, to }) => (name(from) ? `${name(from, fromRow)} > ${name(to)}` : [])).sort();
}

test('a line and the question after it are one card, with a port for each answer', async () => {
  expect(await wires(talkOf(...QUESTION))).toEqual(['first greeted > Well.', 'no > Pity.', 'yes > Good.']);
});

test('a topic that says only its first line draws the last as the other way', async () => {
  const design = talkOf(
    calm('Ada'),
    topics('Ada', under('about "hay":', 'phrase say-dry when it is calm', 'phrase say-wet')),
  );
  expect(await wires(design)).toEqual(['asked about hay > Branch', 'no > Wet.', 'yes > Dry.']);
});

test('a typed question gives the person a mood, and refuses an answer that could not be chosen', async () => {
  const design = talkOf(person('Ada'));
  await design.use('Ada', 'first greeted', 'Who is "he"?');
  await design.use('Ada asks', 'Add an answer', 'He is "Red" Tom');
  expect(await design.tryUse('Ada asks', 'Add an answer', '?')).toContain('needs a word');
  expect(await design.tryUse('Ada asks', 'Add an answer', 'he is ‘red’ tom!')).toContain('same words');
  expect(design.text()).toContain('mood calm');
  expect(design.text()).toContain('answer "He is ‘Red’ Tom":');
});

test('“anything else” takes a typed line, and a first row can change a mood', async () => {
  const design = talkOf(person('Ada'));
  await design.use('Ada', 'anything else', 'No idea.');
  await design.use('Ada', 'Add: topic', 'debt', 'mood sad');
  expect(play(design.text(), 'ask ada about moon').last).toBe('No idea.');
  expect(design.text()).toContain('change mood to sad');
});

test('two answers join, and each still says all that the canvas shows', async () => {
  const design = talkOf(...QUESTION);
  await design.wire('Ada says > Pity.', 'next', 'Ada says');
  expect(await wires(design)).toEqual(['Pity. > Good.', 'first greeted > Well.', 'no > Pity.', 'yes > Good.']);
  expect(play(design.text(), 'talk to ada. no').last).toMatch(/Pity\.\s+Good\./);
  expect(play(design.text(), 'talk to ada. yes').last).toBe('Good.');
  expect(play(design.text(), 'ask ada about shared steps 1').last).not.toContain('Good.');
});

test('two topics join likewise', async () => {
  const design = talkOf(calm('Ada'), topics('Ada', 'about "hay": phrase say-dry', 'about "rain": phrase say-wet'));
  await design.wire('Ada says > Wet.', 'next', 'Ada says');
  expect(
    play(design.text(), 'ask ada about hay. ask ada about rain')
      .said.slice(1)
      .map((text) => text.match(/\w+/g)),
  ).toEqual([['Dry'], ['Wet', 'Dry']]);
});

test('a wire back to a question asks it again, and cutting it leaves the question', async () => {
  const design = talkOf(...QUESTION);
  const before = design.text();
  await design.wire('Ada says > Pity.', 'next', 'Ada asks');
  expect(play(design.text(), 'talk to ada. no. yes').said.slice(2).join(' ')).toMatch(/Pity\.\s+Well\. Good\./);
  await design.cut('Ada says > Pity.', 'Ada asks');
  expect(design.text().replace(':\n    phrase say-pity', ': phrase say-pity')).toBe(before);
});

test('a fact that is wired to an answer keeps it back', async () => {
  const design = talkOf(
    ...QUESTION,
    thing('cup', '', 'states: full, empty'),
    topics('Ada', 'about "tea": change the cup to empty'),
  );
  await design.wire('cup > empty', 'empty', 'Ada asks > yes');
  expect(design.text()).toContain('answer "yes", when the cup is empty:');
});

test.each([
  ['openable', 'talk to ada. yes. open gate. north'],
  ['lockable with the key', 'talk to ada. yes. unlock gate with key. open gate. north'],
])('a step opens a door that is %s', async (terms, commands) => {
  const world = [
    room('Hall', 'north to the Yard through the gate'),
    door('gate', terms),
    thing('key', '', 'in the Yard'),
  ];
  const design = designer(oldStory(...world, room('Yard'), ...QUESTION), ADA);
  await design.use('Ada says > Good.', 'next', 'open the gate');
  expect(play(design.text(), commands).room).toBe('Yard');
  expect(play(design.text(), commands.replace('yes', 'no')).room).toBe('Hall');
});

const gated = (...key: string[]) => {
  const world = [room('Hall', 'north to the Yard through the gate'), door('gate', 'lockable with the key'), ...key];
  return designer(oldStory(...world, room('Yard'), ...QUESTION), ADA);
};

test('a step that hands over a door’s key takes it off the floor, and says so', async () => {
  const design = gated(thing('key'));
  await design.use('Ada says > Good.', 'next', 'open the gate');
  expect(design.notices).toEqual([
    'The key no longer lies in the Hall: it is out of play until this step hands it over.',
  ]);
  const through = 'take key. unlock gate with key. open gate. north';
  expect(play(design.text(), through).room).toBe('Hall');
  expect(play(design.text(), 'talk to ada. yes. unlock gate with key. open gate. north').room).toBe('Yard');
});

test.each([
  ['in the Hall', [thing('key', '', block('after taking it', 'phrase say-good'))]],
  ['in the Hall', [thing('key', 'concealed')]],
  ['in the box', [thing('box', 'a container'), thing('key', '', 'in the box')]],
])('a key that is part of another puzzle stays %s, and the designer is told', async (place, blocks) => {
  const design = gated(...blocks);
  await design.use('Ada says > Good.', 'next', 'open the gate');
  expect(design.notices).toEqual([`The key still starts ${place}, so the player may get through without this step.`]);
  expect(play(design.text(), 'search. take key. unlock gate with key. open gate. north').room).toBe('Yard');
});

test('a belief and a claim make their fact, and the card calls the line a lie', async () => {
  const design = talkOf(...QUESTION);
  await design.use('Ada', 'Add: belief', 'the thief', 'Tom');
  await design.use('Ada says > Good.', 'Add a claim', 'thief', 'the cat');
  expect((await design.find('claims')).part).toMatchObject({ chips: [{ text: 'a lie' }] });
});

test('a goal is a flow of steps, and a trail on the map', async () => {
  const design = talkOf(calm('Ben', 'in the Yard'), calm('Ada', block('goal tour, low', 'move to the Barn')));
  await design.use('Walk', 'next', 'seek', 'Ben');
  await design.use('tour', 'next', 'wait until', 'Ben is here');
  expect(design.text()).toMatch(/wait for Ben is here\s+move to the Barn\s+seek Ben/);
  design.show({ view: 'world' });
  const trails = (await design.board()).drawing.wires.filter(({ id }) => id.startsWith('goal:'));
  expect(trails.map(({ from, to, label }) => [from, to, label])).toEqual([
    ['entity:hall', 'entity:barn', 'Ada: tour'],
    ['entity:barn', 'entity:yard', undefined],
  ]);
});

test('feelings and gossip are wired between people', async () => {
  const design = designer(village(person('Ada'), person('Ben'), calm('Cora', 'spreads nothing')), {
    ...ADA,
    isOverview: true,
  });
  await design.wire('Ada', 'feeling', 'Ben', 'trusts');
  expect(await wires(design)).toEqual(['trusts Ben > Ben']);
  design.show({ ...ADA, isOverview: true, ties: 'gossip' });
  await design.wire('Ada', 'gossip', 'Ben', 'debt');
  await design.cut('Ada', 'Cora');
  expect(await wires(design)).toEqual(['passes on debt to anyone, but not Cora × > Ben']);
});

test('renaming or deleting a person follows every line of the layer', async () => {
  const design = designer(sample('the-missing-marrow'), { view: 'talk', owner: undefined, isOverview: true });
  await design.perform({
    gesture: 'rename',
    symbol: { ref: 'symbol', key: 'entity:wilf', kind: 'entity', name: 'Wilf' },
    name: 'Alf',
  });
  expect(design.text()).toContain('thinks the culprit is Alf');
  await design.remove('Hester');
  expect(design.text()).not.toMatch(/(for|toward|to) Hester$/m);
});

test('a person is copied and duplicated with all their talk', () => {
  const story = compileValid(sample('the-missing-marrow'));
  const nodes = [story.model.symbols.get('entity:wilf')!.node];
  const pasted = made(finderFor(compile(village())), 'paste', { text: copyText(story, nodes) });
  expect(pasted.story.program!.cast!.people.map(({ exchanges }) => exchanges.length)).toEqual([1]);
  const twin = made(finderFor(story), 'duplicate', { nodes });
  expect(textOf(twin.story.sources)).toMatch(/define exchange \S+-2 for Wilf 2/);
});

test.each([
  ['4.1', 'openable', 'north'],
  ['4.2', 'openable, lockable with the key', 'open gate. north'],
] as const)('in Chord %s the step really opens or unlocks a door that is %s', async (dialect, terms, commands) => {
  const world = [
    room('Hall', 'north to the Yard through the gate'),
    door('gate', terms),
    thing('key', '', 'in the Yard'),
  ];
  const old = compileValid(oldStory(...world, room('Yard'), ...QUESTION));
  const design = designer(textOf(convert(old, dialect).story.sources), ADA);
  await design.use('Ada says > Good.', 'next', 'open the gate');
  expect(play(design.text(), `talk to ada. yes. ${commands}`).room).toBe('Yard');
});

test('a remark, a later greeting and a branch on a feeling are made on the canvas, and play', async () => {
  const design = talkOf(person('Ada'));
  await design.add('remark', 'attack', 'Stop that.');
  await design.add('greeting', 'greeted again', 'feeling trusts');
  await design.add('topic', 'key', 'Branch', 'Ada trusts the player', 'Take it.');
  expect(play(design.text(), 'attack ada').last).toContain('Stop that.');
  expect(play(design.text(), 'ask ada about key').last).not.toContain('Take it.');
  expect(play(design.text(), 'talk to ada. z. z. z. z. talk to ada. ask ada about key').last).toBe('Take it.');
});
