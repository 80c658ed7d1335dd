import { expect, test } from 'vitest';
import { spellings } from '../../engine/commands/spell';
import { completeCommand, suggestCommands } from '../../engine/commands/suggest';
import { play } from '../support/stories';
import { action, block, person, room, story, thing, under, UNPLACED } from '../support/tiny-stories';

const HOUSE = story(
  room(
    'Hall',
    'north to the Yard',
    'east to the Shed while the player has the key',
    'west is blocked: say-no',
    block('passage to the Shed', under('grammar', 'shin [up] the rope')),
  ),
  room('Yard'),
  room('Shed'),
  thing('safe', 'a container, scenery, openable, lockable with the key, starts locked'),
  thing('key', '', 'aka small latchkey'),
  thing('hat', 'wearable'),
  thing('radio', 'scenery, switchable, readable with text "On"'),
  thing('tub', 'a container, scenery, enterable, hiding-spot'),
  person('Bo', '', 'carries the pipe'),
  thing('pipe', '', UNPLACED),
  action(
    'steering',
    ['steer the direction', under('veer', 'means direction port')],
    under('directions', 'port', 'starboard'),
    'win',
  ),
  action('tying', ['tie the item', 'tie the item [fast] to the post'], 'clear'),
);
const worldAfter = (commands: string) => play(HOUSE, commands).session.world;

test('suggestions follow what is in sight and in hand', () => {
  const suggested = (commands: string) => suggestCommands(worldAfter(commands), 99).join(', ');
  expect(suggested('')).toMatchInlineSnapshot(
    `"north, take key, take hat, read radio, turn on radio, talk to bo, examine safe, examine key, examine hat, examine radio, examine tub, examine bo, examine pipe, look, inventory"`,
  );
  expect(suggested('take key and hat. turn on radio')).toMatchInlineSnapshot(
    `"north, east, unlock safe with key, read radio, talk to bo, wear hat, examine safe, examine radio, examine tub, examine bo, examine pipe, look, inventory"`,
  );
  expect(suggested('take key. unlock safe with key. wear hat. enter tub')).toMatchInlineSnapshot(
    `"go out, open safe, read radio, turn on radio, talk to bo, examine safe, examine radio, examine tub, examine bo, examine pipe, look, inventory"`,
  );
  expect(suggested('take key. unlock safe with key. open safe')).not.toContain('open safe');
  expect(suggestCommands(worldAfter(''), 3)).toEqual(['north', 'look', 'inventory']);
});

test.each([
  ['', []],
  ['nor', ['north']],
  ['EXA', ['examine']],
  ['examine', []],
  ['Take K', ['Take key']],
  ['take key', []],
  ['put key in small l', ['put key in small latchkey']],
  ['x ha', ['x hat']],
  ['x id', []],
])('“%s” is completed as %j', (typed, expected) => expect(completeCommand(worldAfter(''), typed)).toEqual(expected));

test.each([
  'north',
  'shin rope',
  'take key',
  'put key in tub',
  'put key on tub',
  'give key to bo',
  'unlock safe',
  'unlock safe with key',
  'ask bo about rain',
  'hide under tub',
  'steer starboard',
  'steer port',
  'tie key',
  'tie key to tub',
])('“%s” is spelled as typed, and every other spelling does the same', (typed) => {
  const { session, roomId } = play(HOUSE);
  const [command] = session.send(typed).commands;
  const all = spellings(session.world.game, command!, roomId);
  expect(all[0]).toBe(typed);
  for (const other of all) expect(play(HOUSE, other).last, other).toBe(play(HOUSE, typed).last);
});
