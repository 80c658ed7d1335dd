import { expect, test } from 'vitest';
import { action, block, define, story, thing, under } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('an action with a body always runs it, after its noun’s “on” rules', () => {
  const text = story(
    action('waving', ['wave or flap [at] the item', 'wave'], 'phrase say-body'),
    thing(
      'flag',
      '',
      block('on the player waving', 'phrase say-on'),
      block('after the player waving', 'phrase say-after'),
    ),
    thing('cup'),
    thing('rock', '', block('on the player waving', 'refuse say-heavy')),
  );
  expect(transcript(text, 'wave. flap at flag. wave cup. wave rock')).toMatchInlineSnapshot(`
    "> wave
      Body.
    > flap at flag
      On.
      Body.
      After.
    > wave cup
      Body.
    > wave rock
      refusal: Heavy."
  `);
});

test('an action with no body needs a rule to answer it', () => {
  const text = story(
    action('waving', ['wave the item']),
    action('buffing', ['buff the item'], 'otherwise refuse say-dull'),
    thing(
      'flag',
      '',
      block('after the player waving', 'phrase say-flap'),
      block('after the player buffing', 'phrase say-never'),
    ),
    thing(
      'cup',
      '',
      block('on the player buffing', 'phrase say-shine'),
      block('on the player waving while the player has it', 'phrase say-slosh'),
    ),
  );
  expect(transcript(text, 'wave flag. wave cup. buff flag. buff cup. buff. wave. flag')).toMatchInlineSnapshot(`
    "> wave flag
      Flap.
    > wave cup
      refusal: Nothing comes of that. [action-unanswered]
    > buff flag
      refusal: Dull.
    > buff cup
      Shine.
    > buff
      refusal: Dull.
    > wave (no turn)
      refusal: Wave what?
    > flag
      Flap."
  `);
});

test('a slot may have to be held or in reach', () => {
  const text = story(
    action(
      'waving',
      ['wave the item at the target'],
      'the item must be held',
      'the target must be visible',
      'phrase waved',
    ),
    action('tapping', ['tap the item'], 'the item must be reachable', 'phrase say-tap'),
    thing('flag'),
    thing('case', 'a container, openable, transparent'),
    thing('gem', '', 'in the case'),
    define('phrase waved', '{capitalize the actor} waved {the item} at {a target}.'),
  );
  expect(transcript(text, 'wave flag at gem. take flag. wave flag at gem. tap gem. tap case')).toMatchInlineSnapshot(`
    "> wave flag at gem
      refusal: You don't have the flag. [dropping-not-held]
    > take flag
      You pick up the flag. [taking-taken]
      = flag: in player
    > wave flag at gem
      You waved the flag at a gem.
    > tap gem
      refusal: The gem is out of reach. [scope-not-reachable]
    > tap case
      Tap."
  `);
});

test('an empty slot has its own refusal', () => {
  const text = story(
    action(
      'tying',
      ['tie the item', 'tie the item to the post'],
      'refuse without item: say-tie-what',
      'refuse without post: say-to-what',
      'phrase say-tied',
    ),
    thing('rope'),
    thing(
      'rail',
      '',
      block('after the player tying anything as the post', 'phrase say-as-post'),
      block('after the player tying', 'phrase say-as-noun'),
    ),
  );
  expect(transcript(text, 'tie. tie rope. tie rope to rail. tie rail to rope. tie rail to rail'))
    .toMatchInlineSnapshot(`
    "> tie
      refusal: Tie what.
    > tie rope
      refusal: To what.
    > tie rope to rail
      Tied.
      As post.
    > tie rail to rope
      Tied.
      As noun.
    > tie rail to rail
      Tied.
      As post.
      As noun."
  `);
});

test('slots take directions, free text and given words', () => {
  const text = story(
    action(
      'steering',
      ['steer the direction', under('veer', 'means direction port')],
      under('directions', 'port or p', 'starboard'),
      'phrase steered',
    ),
    action('writing', ['write the words'], 'the words takes the rest of the line', 'phrase wrote'),
    define('phrase steered', 'To {direction}.'),
    define('phrase wrote', 'It says {words}.'),
  );
  expect(transcript(text, 'steer p. steer starboard. veer. steer north. write keep out')).toMatchInlineSnapshot(`
    "> steer p
      To port.
    > steer starboard
      To starboard.
    > veer
      To port.
    > steer north (no turn)
      refusal: This story knows “steer”, but not used like that.
    > write keep out
      It says keep out."
  `);
});

test('an action with a condition is understood only while it holds', () => {
  const text = story(action('rowing while the player has the oar', ['row'], 'phrase say-splash'), thing('oar'));
  expect(transcript(text, 'row. take oar. row')).toMatchInlineSnapshot(`
    "> row (no turn)
      refusal: That cannot be done here.
    > take oar
      You pick up the oar. [taking-taken]
      = oar: in player
    > row
      Splash."
  `);
});

test('an action may have topics', () => {
  const text = story(
    action(
      'pondering',
      ['ponder the subject'],
      'the subject is a topic',
      'about "time": phrase say-it-flies',
      'about the cup: phrase say-half-full',
      'otherwise refuse say-blank',
    ),
    thing('cup'),
  );
  expect(transcript(text, 'ponder time. ponder cup. ponder rain')).toMatchInlineSnapshot(`
    "> ponder time
      It flies.
    > ponder cup
      Half full.
    > ponder rain
      refusal: Blank."
  `);
});

test('a story adds to a stock action’s grammar, takes from it, or takes it over', () => {
  const text = story(
    ['extend action taking', under('grammar', 'nab the item')].join(' / '),
    'remove from action dropping / discard the item',
    action('dozing', ['sleep'], 'phrase say-zzz'),
    thing('cup'),
  );
  expect(transcript(text, 'nab cup. discard cup. put cup down. drop cup. sleep')).toMatchInlineSnapshot(`
    "> nab cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > discard cup (no turn)
      refusal: This story does not know the verb “discard”.
    > put cup down
      You set down the cup. [dropping-dropped]
      = cup: in Hall
    > drop cup
      refusal: You don't have the cup. [dropping-not-held]
    > sleep
      Zzz."
  `);
});

test('more grammar for a story’s action keeps its slots’ rules', () => {
  const text = story(
    action('waving', ['wave the item'], 'the item must be held', 'phrase say-flap'),
    ['extend action waving', under('grammar', 'brandish the item')].join(' / '),
    thing('flag'),
  );
  expect(transcript(text, 'brandish flag. take flag. brandish flag')).toMatchInlineSnapshot(`
    "> brandish flag
      refusal: You don't have the flag. [dropping-not-held]
    > take flag
      You pick up the flag. [taking-taken]
      = flag: in player
    > brandish flag
      Flap."
  `);
});
