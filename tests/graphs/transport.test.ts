import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { portsOf } from '../../components/graphs/canvas/ports';
import { newStoryText } from '../../engine/editing/new-story';
import type { CardRow } from '../../engine/graphs/board';
import { play } from '../support/stories';
import { VOYAGES } from '../support/voyages';
import { designer } from './designer';

const problemsIn = (text: string, about = /Sharpee|nothing here|exit leads/) =>
  compile(text)
    .diagnostics.map(({ message }) => message)
    .filter((one) => about.test(one));
const blockIn = (text: string, name: string) => text.slice(text.indexOf(`create ${name}`)).split(/\n\n(?=\S)/)[0]!;

test('a tram is made, given stops and set off on the map, and its route is drawn', async () => {
  const map = designer(newStoryText('Tram', '4.2'));
  map.select('create the First Room');
  await map.use('First Room', 'Add a thing', 'tram');
  map.select('create the tram');
  await map.use('First Room', 'Kind', 'vehicle');
  await map.use('First Room', 'Add: stop', 'Pier');
  map.select('create the tram');
  await map.use('First Room', 'Add: stop', 'Fort');
  map.select('create the tram');
  await map.use('First Room', 'Set off when boarded');
  expect(problemsIn(map.text())).toEqual([]);
  expect(play(map.text(), 'enter tram. wait. exit').room).toBe('Fort');
  const { wires } = (await map.board()).drawing;
  expect(wires.map(({ from, to, label }) => [from, to, label].join())).toEqual([
    'entity:first room,entity:pier,tram',
    'entity:pier,entity:fort,tram',
  ]);
});

test('a stop is added by wire, and taken out by deleting its leg', async () => {
  const map = designer(`${VOYAGES.tram}\ncreate the Depot\n  a room\n`);
  await map.wire('Hall > tram', 'wire', 'Depot');
  await map.cut('Hall', 'Halt');
  expect(map.text()).toContain('stops: the Hall, the Terminus, the Depot');
});

test.each(['none', 'streets', 'compass', 'flight', 'open'])(
  'a line vehicle whose movement becomes %s has the lines for that, and no others',
  async (movement) => {
    const map = designer(VOYAGES.hoist);
    map.select('create the hoist');
    await map.use('Hall', 'Movement', movement);
    expect(
      compile(map.text()).diagnostics.filter(
        ({ code, message }) => code === 'transport-incomplete' || message.includes('nothing here'),
      ),
    ).toEqual([]);
    expect(blockIn(map.text(), 'the hoist')).not.toMatch(/stops:|position|drive: state/);
  },
);

test('an expanse is given landmarks and a boat with sails, and is crossed', async () => {
  const map = designer(newStoryText('Lake', '4.2'));
  await map.add('expanse', 'Lake');
  map.select('create the Lake');
  await map.use('Lake', 'Add a landmark', 'First Room');
  map.select('create the Lake');
  await map.use('Lake', 'Add a landmark', 'Isle');
  map.select('create the First Room');
  await map.add('vehicle', 'boat');
  map.select('create the boat');
  await map.use('First Room', 'Add: sails');
  expect(problemsIn(map.text())).toEqual([]);
  expect(play(map.text(), 'enter boat. steer east. wait. exit').room).not.toBe('Isle');
  expect(blockIn(map.text(), 'the boat')).toMatchInlineSnapshot(`
    "create the boat
      a vehicle, singular
      in the First Room
      movement: open
      carries: in
      drive: player
      commands: naval, compass
      stride: 1 unit
      sight: 4
      seen from afar: a shape in the distance
      sails: furled, full
      sails start: furled
      sailing
        0 to 44 degrees: furled stopped, full stopped
        45 to 119 degrees: furled stopped, full 2 turns
        120 to 180 degrees: furled stopped, full 1 turn
        calm: stopped
      end sailing"
  `);
  expect(play(map.text(), 'enter boat. steer east. make sail. exit').room).toBe('Isle');
});

test.each(['vehicle', 'expanse'] as const)('before Chord 4, no %s is named: converting is offered', async (kind) => {
  const map = designer(newStoryText('Old', '3.3'));
  const search = await map.ask('respond', { prompt: { control: 'canvas', view: 'world', only: kind }, typed: '' });
  expect(search.sentence).toContain(`${kind} needs Chord 4, and this story is in Chord 3.3.`);
  expect(search.choices).toMatchObject([{ meaning: { kind: 'convert' } }]);
  await expect(map.perform({ gesture: 'addEntity', name: 'tram', kind })).rejects.toThrow(/need Chord 4/);
});

test('a room aboard is given a way off', async () => {
  const map = designer(VOYAGES.tram);
  map.select('create the tram');
  await map.use('Hall', 'Add: room aboard', 'Saloon');
  expect(blockIn(map.text(), 'the Saloon')).toContain('west to outside');
  expect(
    problemsIn(map.text().replace('  west to outside\n', '').replace('  west to outside', ''), /leads off/),
  ).toHaveLength(1);
});

test('other names for the sails bring a table for them, and a name that is left behind is warned of', async () => {
  const map = designer(VOYAGES.yawl);
  map.select('create the yawl');
  const { part, lineOf } = await map.find('Hall > sails furled');
  const field = (part as CardRow).parts!.find((one) => typeof one === 'object')!;
  await map.perform({ gesture: 'editLine', node: lineOf(field.line)!, values: { settings: ['down', 'half', 'up'] } });
  expect(map.text()).toContain('45 to 119 degrees: down stopped, half 2 turns, up 2 turns');
  expect(map.text()).not.toContain('furled');
  expect(problemsIn(VOYAGES.yawl.replace('sails: furled', 'sails: down'), /not one of its sails/)).toHaveLength(4);
});

test('the wind is asked for, and so is a blocked side', async () => {
  const map = designer(VOYAGES.launch);
  map.select('create the Lake');
  await map.use('Lake', 'Add: wind', 'northeast');
  expect(map.text()).toContain('wind: from northeast');
  map.select('create the Lake');
  await map.use('Lake', 'Add: blocked side', 'south');
  expect(blockIn(map.text(), 'the Lake')).toContain('south is blocked');
});

test('an expanse has no ports for exits, and no exit can be led to it', async () => {
  const map = designer(VOYAGES.launch);
  const ways = async (name: string) =>
    portsOf((await map.find(name)).card!, true).filter(({ port }) => port?.type === 'place');
  expect([(await ways('Lake')).length, (await ways('Isle')).length]).toEqual([0, 8]);
  const [isle, lake] = [(await map.find('Isle')).item.node!, (await map.find('Lake')).item.node!];
  const { choices } = await map.ask('respond', { prompt: { control: 'exit', node: isle, direction: 'up' }, typed: '' });
  expect(choices.map(({ label }: { label: string }) => label)).toEqual(['Hall', 'Block this way']);
  await expect(map.perform({ gesture: 'connectRooms', from: isle, to: lake, direction: 'up' })).rejects.toThrow(
    'An expanse has no exits.',
  );
});

test('a room aboard is offered an exit to outside, which can be selected and removed', async () => {
  const map = designer(VOYAGES.barge);
  map.select('create the Cabin');
  await map.use('Cabin', 'Add an exit', 'up', 'outside');
  expect(blockIn(map.text(), 'the Cabin')).toContain('up to outside');
  expect(play(map.text(), 'enter barge. up').room).toBe('Hall');
  expect((await map.find('Cabin > up')).item.node?.form).toBe('exit');
  map.select('up to outside');
  await map.use('Cabin', 'Remove this exit');
  expect(map.text()).toBe(VOYAGES.barge);
});

test('stops are parted by commas', async () => {
  const map = designer(VOYAGES.tram);
  map.select('create the tram');
  expect(((await map.find('Hall > stops at')).part as CardRow).text).toBe('stops at Hall ×, Halt ×, Terminus × + stop');
});

/** The signs of the way from one card to another, east and south. */
async function wayBetween(map: ReturnType<typeof designer>, from: string, to: string) {
  const [start, end] = [(await map.find(from)).card!, (await map.find(to)).card!];
  return [Math.sign(end.x - start.x), Math.sign(end.y - start.y)];
}

test.each([
  ['6, 1', [1, 0]],
  ['3, 3', [0, -1]],
  ['6, 0', [1, 1]],
  ['0, 3', [-1, -1]],
  ['0, 2', [-1, -1]],
])('the card of a landmark at %s is on that side of the grid, or beside one that is', async (cell, way) => {
  const map = designer(VOYAGES.launch.replace('the Isle: 5, 1', `the Isle: ${cell}`));
  expect(await wayBetween(map, 'Lake', 'Hall')).toEqual([-1, 0]);
  expect(await wayBetween(map, 'Lake', 'Isle')).toEqual(way);
  expect((await map.find('Lake')).card).toMatchObject({ x: 0, y: 0 });
});

test('of two landmarks that want one corner, the one that lies squarely in it has it', async () => {
  const text = VOYAGES.launch.replace('the Isle: 5, 1', 'the Isle: 5, 1\n    the Bar: 6, 0');
  const map = designer(`${text}\ncreate the Bar\n  a room\n`);
  expect(await wayBetween(map, 'Lake', 'Bar')).toEqual([1, 1]);
  expect(await wayBetween(map, 'Lake', 'Isle')).toEqual([1, 0]);
});

test('a long route winds down the map, and a room aboard is under its vehicle', async () => {
  const map = designer(VOYAGES.tram);
  for (const stop of ['Quay', 'Mill']) {
    map.select('create the tram');
    await map.use('Hall', 'Add: stop', stop);
  }
  expect(await wayBetween(map, 'Hall', 'Terminus')).toEqual([1, 0]);
  expect(await wayBetween(map, 'Terminus', 'Quay')).toEqual([0, 1]);
  expect(await wayBetween(map, 'Quay', 'Mill')).toEqual([-1, 0]);
  expect(await wayBetween(designer(VOYAGES.barge), 'Hall', 'Cabin')).toEqual([0, 1]);
});

test('play shows on the grid where a boat is and how it heads, and what is adrift', async () => {
  const map = designer(VOYAGES.launch);
  const { cards } = (await map.board()).drawing;
  const grid = cards.flatMap(({ rows }) => rows).find((row) => row.grid)!;
  const afloatAfter = async (commands: string) => {
    map.play(commands);
    return (await map.marks({ view: 'world' })).inPlay.get(grid.id)?.afloat;
  };
  const cork = { name: 'cork', isVehicle: false, x: 2, y: 2 };
  expect(await afloatAfter('enter launch')).toEqual([cork, { name: 'launch', isVehicle: true, x: 0, y: 1 }]);
  expect(await afloatAfter('enter launch. east. wait')).toEqual([
    cork,
    { name: 'launch', isVehicle: true, x: 2, y: 1, heading: 90 },
  ]);
});
