import { expect, test } from 'vitest';
import { serve } from '../graphs/served';
import { block, define, looks, room, story, thing, verb } from '../support/tiny-stories';

async function listed(text: string, dismissed: string[] = []) {
  const { answer } = await serve(text).service.ask('unbackedNouns', { dismissed, most: 999 });
  return answer!.unmentioned.map(({ name, room: place }) => `${name} in ${place?.name}`);
}

const WINS = block('on the player pushing', 'win');
const CRATE = thing('old crate', 'scenery', 'aka box', WINS);

test.each([
  ['has a rule that does something', [CRATE]],
  ['has it from a trait', [thing('old crate', 'scenery, lucky'), define('trait lucky', WINS)]],
  ['is asked about', [thing('old crate', 'scenery, switchable'), verb('pray', 'win when the old crate is on')]],
  [
    'has something shut in it',
    [thing('old crate', 'a container, openable, scenery'), thing('plum', '', 'in the old crate')],
  ],
  [
    'is named only by its own texts',
    [thing('old crate', 'scenery', block('on the player pushing', 'phrase say-crate-moves', 'win'), looks('A crate.'))],
  ],
])('scenery that %s is listed', async (_, blocks) => {
  expect(await listed(story(...blocks))).toEqual(['the old crate in the Hall']);
  expect(await listed(story(...blocks), ['crate'])).toEqual([]);
});

test.each([
  ['is in the room’s prose', [room('Hall', looks('Crates, everywhere.')), CRATE]],
  ['is there by an alias', [room('Hall', looks('A box.')), CRATE]],
  ['is in another thing’s prose', [thing('note', '', looks('Try the crate.')), CRATE]],
  ['is in a phrase that another says', [verb('pray', 'phrase say-try-the-crate'), CRATE]],
  ['only speaks and refuses', [thing('crate', 'scenery', block('on the player pushing', 'refuse say-no'))]],
  ['is found by a search', [thing('crate', 'scenery, concealed', WINS)]],
  ['is no scenery after all', [thing('crate', '', WINS)]],
])('a thing that %s is not listed', async (_, blocks) => expect(await listed(story(...blocks))).toEqual([]));
