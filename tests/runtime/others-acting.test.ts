import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { action, block, define, ida, person, room, story, thing, under, UNPLACED, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const ROOMS = [room('Hall', 'north to the Yard'), room('Yard')];

test('the player sees what someone near does, to her or to a thing', () => {
  const text = story(
    person('Bo'),
    thing('fan', 'switchable'),
    verb('cue', 'Bo kisses the player', 'Bo switches on the fan', 'Bo sleeps'),
  );
  expect(transcript(text, 'cue')).toMatchInlineSnapshot(`
    "> cue
      Bo is kissing you.
      Bo is switching on the fan.
      Bo is sleeping.
      = fan: in Hall, on"
  `);
});

test('what someone does elsewhere happens unheard, refusals included', () => {
  const text = story(
    ...ROOMS,
    person('Bo', '', 'in the Yard'),
    thing('cup', '', 'in the Yard', block('after Bo taking', 'phrase say-clink')),
    thing('urn', '', 'in the Yard', block('on Bo taking', 'refuse say-too-hot')),
    thing('hat', 'wearable', 'in the Yard'),
    verb('cue', 'Bo takes the urn', 'Bo takes the cup', 'Bo wears the hat', 'Bo drops the cup'),
  );
  expect(transcript(text, 'cue. north. cue')).toMatchInlineSnapshot(`
    "> cue
      = hat: in Bo, worn
    > north
      heading: Yard
      You notice Bo, a cup and an urn. [looking-contents-list]
      = room: Yard
    > cue
      refusal: Too hot.
      Bo is taking the cup.
      Clink.
      Bo is dropping the cup."
  `);
});

test('the player is not told of someone else’s failures, and her rules ignore their deeds', () => {
  const text = story(
    person('Bo'),
    thing('bed', 'scenery'),
    thing('cup', '', block('after the player taking', 'lose')),
    verb('cue', 'Bo takes the bed', 'Bo takes the cup'),
  );
  expect(transcript(text, 'cue')).toMatchInlineSnapshot(`
    "> cue
      Bo is taking the cup.
      = cup: in Bo"
  `);
});

test('someone can ask about a topic, and “the actor” is whoever acts', () => {
  const text = story(
    person('Bo'),
    person('Cy'),
    thing('cup'),
    define('topics for Cy', under('about "rain":', 'phrase say-wet', 'move the cup to the actor')),
    verb('cue', 'Bo asks Cy about rain'),
  );
  expect(transcript(text, 'cue. ask Cy about rain')).toMatchInlineSnapshot(`
    "> cue
      Wet.
      = cup: in Bo
    > ask Cy about rain
      Wet.
      = cup: in player"
  `);
});

test('someone’s walk is told by its direction, where it has one', () => {
  const walks = (direction: string) => {
    const text = story(
      room('Hall', `${direction} to the Yard`),
      room('Yard'),
      person('Bo', 'patrol with route [the Yard, the Hall] and announces-movement true'),
    );
    return play(text, 'z. z. z')
      .said.join('\n')
      .match(/^Bo .*/gm);
  };
  expect(['east', 'up', 'down', 'in', 'out'].map(walks)).toEqual([
    ['Bo heads east.', 'Bo comes in from the east.'],
    ['Bo heads up.', 'Bo comes in.'],
    ['Bo heads down.', 'Bo comes in.'],
    ['Bo heads in.', 'Bo comes in.'],
    ['Bo heads out.', 'Bo comes in.'],
  ]);
});

test('a patrol that does not loop comes back the way that it went', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard', 'north to the Barn'),
    room('Barn', 'north to the Cave'),
    room('Cave'),
    person('Bo', 'patrol with route [the Hall, the Yard, the Barn, the Cave] and loop false'),
  );
  const { turns, session } = play(text, 'z. '.repeat(12));
  const rooms = turns.flat().flatMap((event) => (event.kind === 'move' ? session.world.thing(event.to!).name : []));
  expect(rooms).toEqual(['Yard', 'Barn', 'Cave', 'Barn', 'Yard', 'Hall']);
});

test('a wanderer with nowhere to go stays, and so does a patrol that is out of play or is the player', () => {
  const patrol = 'patrol with route [the Yard, the Hall]';
  const text = story(
    ...ROOMS,
    room('Cell'),
    person('Bo', 'wanderer with move-chance 100', 'in the Cell'),
    person('Cy', patrol, UNPLACED),
    ida(patrol),
  );
  expect(transcript(text, 'z')).toMatchInlineSnapshot(`
    "> z
      You let a moment go by. [waiting-time-passes]"
  `);
});

test('people hide apart from the player, until they do something loud', () => {
  const text = story(
    person('Bo'),
    thing('bed', 'scenery, hiding-spot', block('after Bo hiding', 'phrase say-bo-hides')),
    thing('cup'),
    verb('cue', 'Bo hides behind the bed'),
    verb('fetch', 'Bo takes the cup'),
  );
  const hides = (line: string) => play(text, line).last.includes('Bo hides.');
  expect(['cue', 'cue. cue', 'cue. fetch. cue', 'hide behind bed. cue'].map(hides)).toEqual([true, false, true, true]);
});

test('a person’s own rule runs for a story’s action that they do', () => {
  const text = story(
    action('waving', ['wave'], 'phrase say-waved'),
    ida(block('after waving', 'phrase say-tired')),
    person('Bo', '', block('after waving', 'phrase say-bo-is-tired')),
    verb('cue', 'Bo waves'),
  );
  expect(transcript(text, 'wave. cue')).toMatchInlineSnapshot(`
    "> wave
      Waved.
      Tired.
    > cue
      Waved.
      Bo is tired."
  `);
});

test('nothing is done after the deed that ends the story', () => {
  const text = story(thing('cup', '', block('after the player taking', 'win')), thing('pin'));
  expect(play(text, 'take cup and pin')).toMatchObject({
    ending: 'win',
    things: { cup: { in: 'player' }, pin: { in: 'Hall' } },
  });
});
