import { expect, test } from 'vitest';
import { block, define, person, room, select, story, thing, under, verb } from '../../support/tiny-stories';
import { transcript } from '../../support/transcript';

test('the first ending of a turn stands, and its phrase comes last', () => {
  const text = story(verb('finish', 'lose say-lost', 'win say-won', 'phrase say-still-running'));
  expect(transcript(text, 'finish. look. undo. look', { events: ['ending'] })).toMatchInlineSnapshot(`
    "> finish
      @ ending { site: "lose say-lost", ending: "lose", phrase: "say-lost"}
      Still running.
      ending: Lost.
      = ending: lose
    > look (no turn)
      refusal: The story is over. You can UNDO, RESTORE, RESTART or QUIT.
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
      = ending: null
    > look
      heading: Hall"
  `);
});

test('an ending needs no phrase, and a death may have its text under it', () => {
  const text = story(verb('triumph', 'win'), verb('perish', under('kill the player', 'All goes dark.')));
  expect(transcript(text, 'triumph. undo. perish')).toMatchInlineSnapshot(`
    "> triumph
      = ending: win
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
      = ending: null
    > perish
      ending: All goes dark.
      = ending: death"
  `);
});

test('“select on” runs the case for a state', () => {
  const text = story(
    thing(
      'dial',
      'settable',
      'states: low, mid, high',
      block(
        'on the player touching',
        block('select on its state', under('when low', 'phrase say-cold'), under('when mid', 'phrase say-warm')),
      ),
    ),
  );
  expect(transcript(text, 'touch dial. set dial to mid. touch dial. set dial to high. touch dial'))
    .toMatchInlineSnapshot(`
    "> touch dial
      Cold.
    > set dial to mid
      You set the dial to mid. [setting-set]
      = dial: in Hall, mid
    > touch dial
      Warm.
    > set dial to high
      You set the dial to high. [setting-set]
      = dial: in Hall, high
    > touch dial
      You lay a hand on the dial, and learn nothing new. [touching-touched]"
  `);
});

test('“select” picks an alternative by its strategy', () => {
  const text = story(
    thing(
      'cup',
      '',
      block('after the player touching', select('cycling', 'move it to the player', 'move it to the Hall')),
    ),
  );
  expect(transcript(text, 'touch cup. touch cup. touch cup')).toMatchInlineSnapshot(`
    "> touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
      = cup: in player
    > touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
      = cup: in Hall
    > touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
      = cup: in player"
  `);
});

test('an ordinal block runs on that firing only', () => {
  const text = story(
    thing(
      'bell',
      '',
      block(
        'after the player touching',
        under('first time', 'phrase say-one'),
        under('third time', 'move the bell to the player'),
        'phrase say-ding',
      ),
    ),
  );
  expect(transcript(text, 'touch bell. touch bell. touch bell. drop bell. touch bell')).toMatchInlineSnapshot(`
    "> touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      One.
      Ding.
    > touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      Ding.
    > touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      Ding.
      = bell: in player
    > drop bell
      You set down the bell. [dropping-dropped]
      = bell: in Hall
    > touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      Ding."
  `);
});

test('“each” runs for every match, in the order written', () => {
  const text = story(
    'define condition food: it is a edible',
    thing('bun', 'edible'),
    thing('cup'),
    thing('pie', 'edible'),
    verb('sweep', block('each food', 'move the match to the player', 'phrase got with item = the match')),
    define('phrase got', 'Got {the item}.'),
  );
  expect(transcript(text, 'sweep')).toMatchInlineSnapshot(`
    "> sweep
      Got the bun.
      Got the pie.
      = bun: in player; pie: in player"
  `);
});

test('someone else acts by the same rules, and is seen only when near', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    person('Bo'),
    thing('box', 'a container, openable', block('on the player opening', 'refuse say-not-you')),
    thing('cup', '', block('on Bo taking', 'phrase say-bo-grabs')),
    verb('one', 'Bo opens the box'),
    verb('two', 'Bo takes the cup'),
    verb('three', 'Bo goes north'),
    verb('four', 'Bo closes the box'),
    verb('five', 'Bo drops the cup'),
    verb('six', 'Bo goes south'),
    verb('seven', 'Bo gives the cup to the player'),
  );
  expect(transcript(text, 'one. one. two. seven. two. three. four. five. six')).toMatchInlineSnapshot(`
    "> one
      Bo is opening the box.
      = box: in Hall, open
    > one
    > two
      Bo grabs.
      = cup: in Bo
    > seven
      Bo is giving the cup to you.
      = cup: in player
    > two
    > three
      Bo heads north. [npc-leaves]
      = Bo: in Yard
    > four
    > five
    > six
      Bo comes in from the north. [npc-enters]
      = Bo: in Hall"
  `);
});

test('someone else is stopped by a blocked or deadly way, unharmed', () => {
  const text = story(
    room('Hall', 'north to the Yard', 'north is deadly: say-lightning', 'up to the Loft'),
    room('Yard'),
    room('Loft'),
    person('Bo'),
    verb('one', 'Bo goes north'),
    verb('two', 'Bo goes up'),
    verb('three', 'Bo goes down'),
  );
  expect(transcript(text, 'one. two. three', { events: ['action'] })).toMatchInlineSnapshot(`
    "> one
      @ action { actor: "Bo", command: { action: "going", direction: "north", slots: [{ slot: "direction", word: "north"}]}, succeeded: false}
      @ action { actor: "Ida", command: { action: "one-ing", slots: []}, succeeded: true}
    > two
      Bo heads up. [npc-leaves]
      @ action { actor: "Bo", command: { action: "going", direction: "up", slots: [{ slot: "direction", word: "up"}]}, succeeded: true}
      @ action { actor: "Ida", command: { action: "two-ing", slots: []}, succeeded: true}
      = Bo: in Loft
    > three
      Bo comes in. [npc-arrives]
      @ action { actor: "Bo", command: { action: "going", direction: "down", slots: [{ slot: "direction", word: "down"}]}, succeeded: true}
      @ action { actor: "Ida", command: { action: "three-ing", slots: []}, succeeded: true}
      = Bo: in Hall"
  `);
});
