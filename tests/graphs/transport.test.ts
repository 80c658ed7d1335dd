import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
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
      stride: 1 units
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

test('before Chord 4 a vehicle is refused, with the way to get one', async () => {
  const map = designer(newStoryText('Old', '3.3'));
  await expect(map.add('vehicle', 'tram')).rejects.toThrow(/need Chord 4/);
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
