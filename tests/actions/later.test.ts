import { expect, test } from 'vitest';
import { PARLEY } from '../causes/workshop';
import { action, block, define, oldStory, person, room, story, thing, under } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

/** The actions that came with Chord 4. */

test('a light-source is lit with its tool, and shows a room that was dark', () => {
  const text = story(
    room('Hall', 'down to the Cellar'),
    room('Cellar', 'dark'),
    thing('flint'),
    thing('torch', 'light-source with the flint, starts unlit'),
  );
  const commands = 'light flint. take torch. light torch. take flint. down. light torch. light torch. blow torch out';
  expect(transcript(text, commands)).toMatchInlineSnapshot(`
    "> light flint
      refusal: The flint gives no light. [lighting-not-light-source]
    > take torch
      You pick up the torch. [taking-taken]
      = torch: in player
    > light torch
      refusal: You have nothing that would light the torch. [lighting-no-tool]
    > take flint
      You pick up the flint. [taking-taken]
      = flint: in player
    > down
      description: Darkness, in every direction. [going-too-dark]
      = room: Cellar
    > light torch
      A flame stands up on the torch, and the dark draws back. [lighting-lit-in-darkness]
      heading: Cellar
    > light torch
      refusal: The torch is lit already. [lighting-already-lit]
    > blow torch out
      The torch goes out, and the dark closes in. [extinguishing-extinguished-into-darkness]"
  `);
});

test('what is tied stays until it is untied or pulled free', () => {
  const text = story(thing('rope'), thing('post', 'scenery'), thing('ring', 'scenery'), person('Bo'));
  const commands =
    'tie rope. tie rope to bo. tie rope to post. take rope. untie rope from ring. untie rope. untie rope. attach rope to ring. pull rope';
  expect(transcript(text, commands)).toMatchInlineSnapshot(`
    "> tie rope
      refusal: Say what the rope should be tied to. [tying-no-anchor]
    > tie rope to bo
      refusal: Bo would not stand for it. [tying-not-to-people]
    > tie rope to post
      (picking up the rope first) [taking-implicit]
      You make the rope fast to the post. [tying-tied]
    > take rope
      refusal: You would have to untie the rope first. [taking-attached]
    > untie rope from ring
      refusal: The rope is not tied to that. [untying-not-tied-there]
    > untie rope
      You work the rope loose. [untying-untied]
    > untie rope
      refusal: The rope is not tied to anything. [untying-not-tied]
    > attach rope to ring
      (picking up the rope first) [taking-implicit]
      You make the rope fast to the ring. [tying-tied]
    > pull rope
      The rope comes away. [pulling-detached]
      = rope: in player"
  `);
});

test('emptying stops at the first thing that does not fit', () => {
  const text = story(
    thing('sack', 'a container'),
    thing('cup', 'a container', 'holds 1'),
    thing('pea', '', 'in the sack'),
    thing('bean', '', 'in the sack'),
  );
  expect(transcript(text, 'empty cup. empty sack into cup. empty out sack')).toMatchInlineSnapshot(`
    "> empty cup
      refusal: Nothing comes out of the cup. [emptying-already-empty]
    > empty sack into cup
      The cup can take no more. [emptying-destination-full]
      = pea: in cup
    > empty out sack
      You tip out the sack. [emptying-emptied-here]
      = bean: in Hall"
  `);
});

test('looking under finds what searching would, by rules of its own, and in 3.3 still searches', () => {
  const rug = (head: string) => thing('rug', 'a supporter', block(head, 'phrase say-searched'));
  const coin = thing('coin', 'concealed', 'on the rug');
  expect(transcript(story(rug('after the player searching'), coin), 'look under rug')).toMatchInlineSnapshot(`
    "> look under rug
      Under the rug you find a coin. [looking-under-found-under]"
  `);
  expect(transcript(oldStory(rug('after searching it'), coin), 'look under rug')).toContain('Searched.');
});

test('a readable thing answers from its topics', () => {
  const text = story(
    thing('atlas', 'readable'),
    thing('cup'),
    define('topics for the atlas', under('about "rivers":', 'phrase say-wet')),
  );
  expect(transcript(text, 'look up rivers in atlas. consult atlas about hills. read about rivers in cup'))
    .toMatchInlineSnapshot(`
    "> look up rivers in atlas
      Wet.
    > consult atlas about hills
      The atlas has no entry for that. [consulting-nothing-found]
    > read about rivers in cup
      refusal: There is nothing to look up in the cup. [consulting-not-consultable]"
  `);
});

test('asking for a thing is refused, unless a rule hands it over', () => {
  const text = story(
    person('Bo', '', 'carries the pipe', 'carries the map'),
    thing('pipe', '', 'unplaced'),
    thing('map', '', 'unplaced', block('on the player asking_for', 'Bo gives the map to Ida', 'phrase say-here')),
  );
  expect(transcript(text, 'ask bo for pipe. beg bo for map. ask bo for map')).toMatchInlineSnapshot(`
    "> ask bo for pipe
      Bo makes no move to hand over the pipe. [asking-for-refused]
    > beg bo for map
      Bo is giving the map to you.
      Here.
      = map: in player
    > ask bo for map
      refusal: You have the map already. [asking-for-already-have]"
  `);
});

test('an action that names nothing asks the room', () => {
  const actions = ['waving', 'jumping', 'waking', 'sleeping', 'saying_yes', 'saying_no', 'saying_sorry'];
  const text = story(
    room('Hall', ...actions.map((name) => block(`on the player ${name}`, `phrase say-${name.replace('_', '-')}`))),
  );
  expect(transcript(text, 'wave hands. hop. wake up. lie down. yes. no. apologise')).toMatchInlineSnapshot(`
    "> wave hands
      Waving.
    > hop
      Jumping.
    > wake up
      Waking.
    > lie down
      Sleeping.
    > yes
      Saying yes.
    > no
      Saying no.
    > apologise
      Saying sorry."
  `);
});

test('answering and goodbye need a talk', () => {
  const commands = 'answer fog. bye. talk to bo. say mist. reply fog. say goodbye to bo';
  expect(transcript(PARLEY, commands)).toMatchInlineSnapshot(`
    "> answer fog
      refusal: Nobody is waiting for an answer. [answering-no-question]
    > bye
      refusal: You are not talking with anyone. [saying-goodbye-not-talking]
    > talk to bo
      Hello.
    > say mist
      refusal: That is no answer to what Bo asked. [answering-not-an-answer]
    > reply fog
      Wrong.
    > say goodbye to bo
      You take your leave of Bo. [saying-goodbye-said-goodbye]"
  `);
});

test('a fragile thing breaks once when it is dropped, and runs its breaking rules', () => {
  const text = story(thing('vase', 'fragile', block('after the player breaking', 'phrase say-shards')));
  expect(transcript(text, 'take vase. drop vase. take vase. drop vase')).toMatchInlineSnapshot(`
    "> take vase
      You pick up the vase. [taking-taken]
      = vase: in player
    > drop vase
      The vase breaks apart on landing. [dropping-dropped-breaks]
      Shards.
      = vase: in Hall
    > take vase
      You pick up the vase. [taking-taken]
      = vase: in player
    > drop vase
      You set down the vase. [dropping-dropped]
      = vase: in Hall"
  `);
});

test('a 3.3 story keeps its own action of the same name', () => {
  const text = oldStory(thing('rope'), action('tying', ['tie the target'], 'phrase say-my-knot'));
  expect(transcript(text, 'tie rope')).toContain('My knot.');
});

test('a flammable thing with a rule for lighting still needs its flame, and then runs the rule', () => {
  const text = story(
    thing('flint'),
    thing('log', 'flammable with the flint', block('after the player lighting', 'win')),
  );
  expect(
    ['light log', 'take flint. light log'].map((typed) => transcript(text, typed).includes('ending: win')),
  ).toEqual([false, true]);
});

test('looking under a closed container does not find what is in it', () => {
  const text = story(thing('box', 'a container, openable'), thing('coin', 'concealed', 'in the box'));
  expect(transcript(text, 'look under box')).toContain('[looking-under-nothing-under]');
});
