import { expect, test } from 'vitest';
import { block, oldStory, room, story, thing } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('entering needs something enterable and open', () => {
  const text = story(
    thing('chest', 'a container, enterable, openable'),
    thing('bench', 'a supporter, enterable'),
    thing('cup'),
  );
  expect(
    transcript(
      text,
      'enter cup. enter chest. open chest. enter chest. enter chest. get off bench. close chest. look. exit. open chest. exit chest. enter bench. look. exit',
    ),
  ).toMatchInlineSnapshot(`
    "> enter cup
      refusal: There is no getting into the cup. [entering-not-enterable]
    > enter chest
      refusal: You would have to open the chest first. [entering-container-closed]
    > open chest
      You open the chest and find nothing inside. [opening-its-empty]
      = chest: in Hall, open
    > enter chest
      You settle inside the chest. [entering-entered]
    > enter chest
      refusal: That is where you are already. [entering-already-inside]
    > get off bench
      refusal: You would have to be on the bench first. [exiting-not-on-that]
    > close chest
      You shut the chest. [closing-closed]
      = chest: in Hall
    > look
      heading: chest
    > exit
      refusal: You would have to open the chest first. [exiting-container-closed]
    > open chest
      You open the chest and find nothing inside. [opening-its-empty]
      = chest: in Hall, open
    > exit chest
      You leave the chest. [exiting-exited]
    > enter bench
      You settle on the bench. [entering-entered-on]
    > look
      heading: Hall (on the bench)
      You notice a chest, a bench and a cup. [looking-contents-list]
    > exit
      You leave the bench. [exiting-exited]"
  `);
});

test('entering and leaving a thing run its rules, and not the room’s', () => {
  const text = story(
    room('Hall', block('after the player entering, exiting', 'phrase say-room-rule')),
    thing(
      'tub',
      'a container, enterable',
      block('after the player entering', 'phrase say-splash'),
      block('after the player exiting', 'phrase say-drip'),
    ),
  );
  expect(transcript(text, 'enter hall. enter tub. exit')).toMatchInlineSnapshot(`
    "> enter hall
      refusal: That is where you are already. [entering-already-inside]
    > enter tub
      You settle inside the tub. [entering-entered]
      Splash.
    > exit
      You leave the tub. [exiting-exited]
      Drip."
  `);
});

test('in Chord 3.3 a thing’s rule for entering does not run', () => {
  const text = oldStory(thing('tub', 'a container, enterable', block('after entering it', 'phrase say-splash')));
  expect(transcript(text, 'enter tub')).toMatchInlineSnapshot(`
    "> enter tub
      You settle inside the tub. [entering-entered]"
  `);
});

test('climbing gets onto what can hold the player', () => {
  const text = story(
    thing('tree', 'a supporter, climbable, scenery'),
    thing('bench', 'a supporter, enterable'),
    thing('shelf', 'a supporter'),
    thing('rope', 'climbable'),
    thing('tub', 'a container, enterable'),
    thing('bin', 'a container, climbable, openable'),
    thing('stool', 'a supporter, climbable'),
  );
  expect(
    transcript(
      text,
      'climb shelf. climb tub. climb rope. climb bin. open bin. climb bin. climb tree. climb tree. climb bench. exit. take stool. climb stool',
    ),
  ).toMatchInlineSnapshot(`
    "> climb shelf
      refusal: The shelf offers no foothold. [climbing-not-climbable]
    > climb tub
      refusal: The tub offers no foothold. [climbing-not-climbable]
    > climb rope
      refusal: There is nothing to reach by climbing the rope. [climbing-climb-nowhere]
    > climb bin
      refusal: There is nothing to reach by climbing the bin. [climbing-climb-nowhere]
    > open bin
      You open the bin and find nothing inside. [opening-its-empty]
      = bin: in Hall, open
    > climb bin
      You scramble up onto the bin. [climbing-climbed-onto]
    > climb tree
      You scramble up onto the tree. [climbing-climbed-onto]
    > climb tree
      refusal: You are on the tree already. [climbing-already-there]
    > climb bench
      You scramble up onto the bench. [climbing-climbed-onto]
    > exit
      You leave the bench. [exiting-exited]
    > take stool
      You pick up the stool. [taking-taken]
      = stool: in player
    > climb stool
      refusal: There is nothing to reach by climbing the stool. [climbing-climb-nowhere]"
  `);
});

test('hiding needs cover in that position', () => {
  const text = story(thing('bed', 'hiding-spot with position under'), thing('cup'));
  expect(
    transcript(
      text,
      'stand up. hide behind cup. hide behind bed. hide in bed. hide under bed. hide under bed. stand up. stand up',
    ),
  ).toMatchInlineSnapshot(`
    "> stand up
      refusal: You are in plain view already. [revealing-not-hidden]
    > hide behind cup
      refusal: That offers no cover. [hiding-nothing-to-hide]
    > hide behind bed
      refusal: There is no cover behind the bed. [hiding-cant-hide-there-behind]
    > hide in bed
      refusal: There is no cover inside the bed. [hiding-cant-hide-there-inside]
    > hide under bed
      You wriggle in under the bed. [hiding-under]
    > hide under bed
      refusal: You are out of sight already. [hiding-already-hidden]
    > stand up
      You step into the open. [revealing-revealed]
    > stand up
      refusal: You are in plain view already. [revealing-not-hidden]"
  `);
});

test('a spot with no position hides the player any way, until she does something loud', () => {
  const text = story(thing('crate', 'hiding-spot'));
  expect(
    transcript(
      text,
      'hide behind crate. come out. hide on crate. come out. hide in crate. look. x crate. wait. listen. smell. i. come out. hide behind crate. touch crate. come out',
    ),
  ).toMatchInlineSnapshot(`
    "> hide behind crate
      You tuck yourself behind the crate. [hiding-behind]
    > come out
      You step into the open. [revealing-revealed]
    > hide on crate
      You lie flat on top of the crate. [hiding-on]
    > come out
      You step into the open. [revealing-revealed]
    > hide in crate
      You fold yourself into the crate. [hiding-inside]
    > look
      heading: Hall
      You notice a crate. [looking-contents-list]
    > x crate
      Nothing about the crate catches your eye. [examining-default-description]
    > wait
      You let a moment go by. [waiting-time-passes]
    > listen
      You listen, and all is as it should be. [listening-silence]
    > smell
      The air tells you nothing. [smelling-no-scent]
    > i
      You have nothing with you. [inventory-inventory-empty]
    > come out
      You step into the open. [revealing-revealed]
    > hide behind crate
      You tuck yourself behind the crate. [hiding-behind]
    > touch crate
      You lay a hand on the crate, and learn nothing new. [touching-touched]
    > come out
      refusal: You are in plain view already. [revealing-not-hidden]"
  `);
});
