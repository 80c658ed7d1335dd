import { expect, test } from 'vitest';
import { block, ida, looks, oldStory, room, story, thing, UNPLACED } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('a switch goes on and off', () => {
  const text = story(thing('fan', 'switchable'), thing('lamp', 'switchable, light-source, starts on'), thing('cup'));
  expect(
    transcript(
      text,
      'turn on cup. turn off cup. turn off fan. turn on fan. turn on fan. turn off fan. turn off lamp. turn on lamp',
    ),
  ).toMatchInlineSnapshot(`
    "> turn on cup
      refusal: The cup has no switch. [switching-on-not-switchable]
    > turn off cup
      refusal: The cup has no switch. [switching-off-not-switchable]
    > turn off fan
      refusal: The fan is off already. [switching-off-already-off]
    > turn on fan
      The fan starts running. [switching-on-device-humming]
      = fan: in Hall, on
    > turn on fan
      refusal: The fan is on already. [switching-on-already-on]
    > turn off fan
      The fan stops running. [switching-off-device-stops]
      = fan: in Hall
    > turn off lamp
      The lamp goes out. [switching-off-light-off-still-lit]
      = lamp: in Hall
    > turn on lamp
      The lamp lights up. [switching-on-light-on]
      = lamp: in Hall, on"
  `);
});

test('a lamp shows a dark room, and hides it again', () => {
  const text = story(
    room('Hall', 'dark', looks('Dust.')),
    ida('carries the lamp, the fan'),
    thing('lamp', 'switchable, light-source', UNPLACED),
    thing('fan', 'switchable', UNPLACED),
  );
  expect(transcript(text, 'turn on fan. light lamp. extinguish lamp')).toMatchInlineSnapshot(`
    "> turn on fan
      The fan starts running. [switching-on-device-humming]
      = fan: in player, on
    > light lamp
      The lamp lights up, and the dark draws back. [switching-on-illuminates-darkness]
      heading: Hall
      description: Dust.
      = lamp: in player, on
    > extinguish lamp
      The lamp goes out, and the dark closes in. [switching-off-light-off]
      = lamp: in player"
  `);
});

test('a device needs its power, and to be whole', () => {
  const text = story(
    thing('radio', 'a container, switchable, powered by the cell'),
    thing('cell'),
    thing('lamp', 'switchable, breakable'),
  );
  expect(transcript(text, 'turn on radio. put cell in radio. turn on radio. break lamp. turn on lamp'))
    .toMatchInlineSnapshot(`
    "> turn on radio
      refusal: Nothing is powering the radio. [switching-on-no-power]
    > put cell in radio
      (picking up the cell first) [taking-implicit]
      You place the cell inside the radio. [putting-put-in]
      = cell: in radio
    > turn on radio
      The radio starts running. [switching-on-device-humming]
      = radio: in Hall, on
    > break lamp
      The lamp comes apart. [attacking-target-broke]
    > turn on lamp
      refusal: Nothing is powering the lamp. [switching-on-no-power]"
  `);
});

test('switching off may close a lid', () => {
  const text = story(
    thing('lift', 'a container, openable, switchable, starts open, starts on', 'closes when switched off'),
    thing('oven', 'a container, openable, switchable, starts open, starts on'),
  );
  expect(transcript(text, 'turn off lift. turn off oven')).toMatchInlineSnapshot(`
    "> turn off lift
      The lift stops running. [switching-off-device-stops]
      = lift: in Hall
    > turn off oven
      The oven stops running. [switching-off-device-stops]
      = oven: in Hall, open"
  `);
});

test('lighting needs the right flame, in hand and burning', () => {
  const text = story(thing('match', 'flammable'), thing('candle', 'flammable with the match'), thing('cup'));
  expect(
    transcript(
      text,
      'burn cup. take match. burn candle. burn match. burn match. burn candle with cup. drop match. burn candle. take match. burn candle with match. douse candle. douse candle. douse cup. burn candle',
    ),
  ).toMatchInlineSnapshot(`
    "> burn cup
      refusal: The cup will not catch. [burning-not-flammable]
    > take match
      You pick up the match. [taking-taken]
      = match: in player
    > burn candle
      refusal: You have nothing that would light the candle. [burning-no-flame]
    > burn match
      The match catches light. [burning-lit]
    > burn match
      refusal: The match is burning already. [burning-already-lit]
    > burn candle with cup
      refusal: You have nothing that would light the candle. [burning-no-flame]
    > drop match
      You set down the match. [dropping-dropped]
      = match: in Hall
    > burn candle
      refusal: You have nothing that would light the candle. [burning-no-flame]
    > take match
      You pick up the match. [taking-taken]
      = match: in player
    > burn candle with match
      The candle catches light. [burning-lit]
    > douse candle
      The candle goes out. [extinguishing-extinguished]
    > douse candle
      refusal: The candle is not burning. [extinguishing-not-lit]
    > douse cup
      refusal: The cup is not burning. [extinguishing-not-lit]
    > burn candle
      The candle catches light. [burning-lit]"
  `);
});

test('a tool that does not burn need only be held', () => {
  const text = story(
    thing('flint'),
    thing('straw', 'flammable with the flint'),
    thing('torch', 'flammable, switchable, starts lit'),
  );
  expect(transcript(text, 'take flint. burn straw. douse torch. burn torch')).toMatchInlineSnapshot(`
    "> take flint
      You pick up the flint. [taking-taken]
      = flint: in player
    > burn straw
      The straw catches light. [burning-lit]
    > douse torch
      The torch goes out. [extinguishing-extinguished]
    > burn torch
      The torch catches light. [burning-lit]"
  `);
});

test('a dial takes only its own settings', () => {
  const text = story(thing('dial', 'settable', 'states, reversible: low, high'), thing('cup'));
  expect(transcript(text, 'set cup to high. set dial to warm. set dial to high. turn dial to low'))
    .toMatchInlineSnapshot(`
    "> set cup to high
      refusal: The cup has no settings. [setting-not-settable]
    > set dial to warm
      refusal: The settings are: low, high. [setting-no-such-setting]
    > set dial to high
      You set the dial to high. [setting-set]
      = dial: in Hall, high
    > turn dial to low
      You set the dial to low. [setting-set]
      = dial: in Hall, low"
  `);
});

test('pushing works a button or a switch', () => {
  const text = story(
    thing('button', 'pushable, scenery'),
    thing('toggle', 'pushable, switchable'),
    thing('wall', 'scenery'),
    thing('hat', 'wearable, pushable'),
    thing('cup'),
  );
  expect(
    transcript(
      text,
      'push button. push toggle. push toggle. push wall. push cup. push hat. wear hat. push hat. take toggle. push toggle',
    ),
  ).toMatchInlineSnapshot(`
    "> push button
      You give the button a firm press. [pushing-button-pushed]
    > push toggle
      One push, and the toggle is on. [pushing-switch-toggled]
      = toggle: in Hall, on
    > push toggle
      One push, and the toggle is off. [pushing-switch-toggled]
      = toggle: in Hall
    > push wall
      refusal: The wall stays firmly put. [pushing-fixed-in-place]
    > push cup
      refusal: You lean on the cup, to no purpose. [pushing-pushing-does-nothing]
    > push hat
      You give the hat a firm press. [pushing-button-pushed]
    > wear hat
      (picking up the hat first) [taking-implicit]
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > push hat
      refusal: You would have to take off the hat first. [pushing-wearing-it]
    > take toggle
      You pick up the toggle. [taking-taken]
      = toggle: in player
    > push toggle
      One push, and the toggle is on. [pushing-switch-toggled]
      = toggle: in player, on"
  `);
});

test('a thing is pulled once, and may come away', () => {
  const text = story(
    thing('cord', 'pullable'),
    thing('wall', 'scenery'),
    thing('hook', 'attached to the wall, detachable'),
    thing('pipe', 'scenery, attached to the wall, detachable'),
    thing('nail', 'attached to the wall'),
    thing('cap', 'wearable, pullable'),
    thing('tag', 'pullable, attached to the wall'),
  );
  expect(
    transcript(text, 'pull cord. pull cord. pull nail. pull hook. pull hook. pull pipe. pull tag. wear cap. pull cap'),
  ).toMatchInlineSnapshot(`
    "> pull cord
      You give the cord a good tug. [pulling-pulled]
    > pull cord
      refusal: You have pulled the cord once, and once was enough. [pulling-already-pulled]
    > pull nail
      refusal: You tug at the nail, to no purpose. [pulling-cant-pull-that]
    > pull hook
      The hook comes away. [pulling-detached]
      = hook: in player
    > pull hook
      refusal: You tug at the hook, to no purpose. [pulling-cant-pull-that]
    > pull pipe
      The pipe comes away. [pulling-detached]
    > pull tag
      You give the tag a good tug. [pulling-pulled]
    > wear cap
      (picking up the cap first) [taking-implicit]
      You are now wearing the cap. [wearing-worn]
      = cap: in player, worn
    > pull cap
      refusal: You would have to take off the cap first. [pulling-worn]"
  `);
});

test('in Chord 4 a rule is enough for pushing and pulling', () => {
  const text = story(thing('knob', '', block('after the player pushing, pulling', 'phrase say-it-gives')));
  expect(transcript(text, 'push knob. pull knob. pull knob. turn knob')).toMatchInlineSnapshot(`
    "> push knob
      You give the knob a firm press. [pushing-button-pushed]
      It gives.
    > pull knob
      You give the knob a good tug. [pulling-pulled]
      It gives.
    > pull knob
      You give the knob a good tug. [pulling-pulled]
      It gives.
    > turn knob
      refusal: The knob does not turn. [turning-cant-turn-that]"
  `);
});

test('in Chord 3.3 they need their trait too', () => {
  const text = oldStory(
    thing(
      'knob',
      '',
      block('after pushing it', 'phrase say-it-gives'),
      block('after pulling it', 'phrase say-it-gives'),
    ),
  );
  expect(transcript(text, 'push knob. pull knob')).toMatchInlineSnapshot(`
    "> push knob
      refusal: You lean on the knob, to no purpose. [pushing-pushing-does-nothing]
    > pull knob
      refusal: You tug at the knob, to no purpose. [pulling-cant-pull-that]"
  `);
});

test('turning, raising and lowering need a rule', () => {
  const text = story(
    thing('crank', '', block('after the player turning, raising, lowering', 'phrase say-creak')),
    thing('cup'),
  );
  expect(transcript(text, 'turn crank. raise crank. lower crank. turn cup. raise cup. lower cup'))
    .toMatchInlineSnapshot(`
    "> turn crank
      You give the crank a turn. [turning-turned]
      Creak.
    > raise crank
      Up goes the crank. [raising-raised]
      Creak.
    > lower crank
      Down goes the crank. [lowering-lowered]
      Creak.
    > turn cup
      refusal: The cup does not turn. [turning-cant-turn-that]
    > raise cup
      refusal: There is no raising the cup. [raising-cant-raise-that]
    > lower cup
      refusal: There is no lowering the cup. [lowering-cant-lower-that]"
  `);
});

test('cutting needs the trait, and the right tool', () => {
  const text = story(
    thing('rope', 'cuttable with the knife', block('after the player cutting', 'phrase say-parted')),
    thing('knife', '', block('after the player cutting', 'phrase say-snick')),
    thing('spoon'),
    thing('web', 'cuttable'),
  );
  expect(
    transcript(
      text,
      'cut spoon. cut web. cut rope. cut rope with knife. take spoon. cut rope with spoon. take knife. cut rope',
    ),
  ).toMatchInlineSnapshot(`
    "> cut spoon
      refusal: There is nothing to gain by cutting the spoon. [cutting-not-cuttable]
    > cut web
      You cut through the web. [cutting-cut]
    > cut rope
      refusal: Bare hands won't cut the rope. [cutting-no-tool]
    > cut rope with knife
      refusal: You would have to pick up the knife first. [cutting-tool-not-held]
    > take spoon
      You pick up the spoon. [taking-taken]
      = spoon: in player
    > cut rope with spoon
      refusal: The spoon is no use for cutting the rope. [cutting-wrong-tool]
    > take knife
      You pick up the knife. [taking-taken]
      = knife: in player
    > cut rope
      You cut through the rope. [cutting-cut]
      Parted."
  `);
});

test('digging needs the trait, and the right tool', () => {
  const text = story(thing('bed', 'diggable with the spade'), thing('spade'), thing('spoon'));
  expect(
    transcript(
      text,
      'dig spoon. dig bed. dig bed with spade. take spoon. dig bed with spoon. take spade. dig bed with spade',
    ),
  ).toMatchInlineSnapshot(`
    "> dig spoon
      refusal: There is nothing to gain by digging at the spoon. [digging-not-diggable]
    > dig bed
      refusal: Bare hands won't dig into the bed. [digging-no-tool]
    > dig bed with spade
      refusal: You would have to pick up the spade first. [digging-tool-not-held]
    > take spoon
      You pick up the spoon. [taking-taken]
      = spoon: in player
    > dig bed with spoon
      refusal: The spoon is no use for digging into the bed. [digging-wrong-tool]
    > take spade
      You pick up the spade. [taking-taken]
      = spade: in player
    > dig bed with spade
      You dig into the bed. [digging-dug]"
  `);
});
