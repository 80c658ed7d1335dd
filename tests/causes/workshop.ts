import {
  block,
  define,
  door,
  header,
  ida,
  person,
  region,
  room,
  select,
  story,
  thing,
  under,
  UNPLACED,
  verb,
} from '../support/tiny-stories';

const answers = (...actions: string[]) =>
  actions.map((action) => block(`after the player ${action}`, 'raise marks by 1'));

/** Two small rooms with something for every stock action, and each kind of clockwork. */
export const WORKSHOP = story(
  header('use scoring', 'use combat', under('use hunger', 'grows 1 each turn'), 'score tidy worth 1'),
  'define counter coins starts 5',
  'define counter marks starts 0 between 0 and 9',
  region('Grounds', 'landing, randomly: the Hall, the Cellar'),
  room(
    'Hall',
    'in the Grounds',
    'down to the Cellar through the hatch',
    block('after Bo entering', 'raise coins by 1'),
  ),
  room('Cellar', 'in the Grounds', 'dark while the dial is low', 'east is deadly while marks is at least 9: say-ouch'),
  door('hatch', 'openable, starts open'),
  ida('combatant with health 900', 'carries the key', 'carries the knife', 'carries the lamp'),
  thing('key', '', UNPLACED),
  thing('knife', 'weapon with damage 2', UNPLACED),
  thing('lamp', 'light-source, switchable, pushable, starts on', UNPLACED),
  thing('chest', 'a container, scenery, openable, lockable, enterable, climbable, hiding-spot, starts open'),
  thing(
    'bench',
    'a supporter, scenery, cuttable with the knife, diggable',
    ...answers('cutting', 'digging', 'raising', 'lowering', 'turning'),
  ),
  thing('hat', 'wearable, readable with text "Size 7.", concealed'),
  thing('scarf', 'wearable, readable with text "Wool."', block('after the player taking', 'award tidy')),
  thing('pie', 'edible, flammable, fragile', 'servings 3', 'costs 2 coins'),
  thing(
    'tea',
    'drinkable, scenery, pullable',
    'servings 9',
    block('after the player touching, once', 'award tidy when the chest is open'),
  ),
  thing('dial', 'scenery, settable', 'states, reversible: high, low'),
  person('Bo', 'wanderer with move-chance 10, combatant with health 6', 'carries the pipe'),
  person('Cy', '', block('after the player giving', 'Cy drops the knife', 'start fuse')),
  thing('pipe', 'detachable, attached to the bench', UNPLACED),
  define('timer fuse', 'hissing'),
  thing(
    'bell',
    'scenery',
    block(
      'after the player listening',
      select('randomly', 'move Bo to the Grounds', 'Bo opens the chest', 'Cy wears the hat'),
    ),
  ),
  verb('shuffle', 'Bo goes down', 'change the hatch to open'),
);

/** A question that stays open, for the actions that need one. */
export const PARLEY = story(
  person('Bo', '', 'mood calm'),
  define(
    'greetings for Bo',
    under('first time:', 'phrase say-hello', 'then asks riddle'),
    under('on return:', 'phrase say-again', 'then asks riddle'),
  ),
  define(
    'exchange riddle for Bo',
    under('answer "yes":', 'phrase say-right'),
    under('answer "fog":', 'phrase say-wrong'),
  ),
);
