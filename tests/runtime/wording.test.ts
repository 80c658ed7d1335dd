import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { action, block, define, person, select, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const noted = (template: string, ...blocks: string[]) =>
  play(
    story(action('noting', ['note the item'], 'phrase note'), define('phrase note', template), thing('cup'), ...blocks),
    'note cup',
  ).last;

test.each(['You', 'Your', 'Yours', 'Yourself', "You're", "You've", "You'll"])(
  'after {%s} a bare word in braces is said as it stands',
  (word) => expect(noted(`{${word}} {nod}.`)).toBe(`${word} nod.`),
);

test.each([
  ['Look {item} {nod twice}.', 'Look cup {nod twice}.'],
  ['Look {bathe it}.', 'Look {bathe it}.'],
  ['Look {slot:nod} here.', 'Look here.'],
  ['Look {slot:nod} {slot:bow}.', 'Look.'],
  ['Look {slot:nod}at it, then.', 'Look at it, then.'],
  ['Look at {the  item}.', 'Look at the cup.'],
  ['Look at {a item} or {some item}.', 'Look at a cup or a cup.'],
  ['Look{br} at it.', 'Look\nat it.'],
  ['Look{br}at it.', 'Look\nat it.'],
  ['Look at {an owl}.', 'Nothing comes of that.'],
])('“%s” is said as %j', (template, expected) => expect(noted(template)).toBe(expected));

test('a verb agrees with a list', () => {
  const override = 'override message looking-contents-list / {capitalize items} {verb:is items} here.\nend override';
  const listed = (...things: string[]) =>
    play(story(...things, override))
      .last.split('\n')
      .at(-1);
  expect(listed(thing('cup'))).toBe('A cup is here.');
  expect(listed(thing('pins', 'plural'))).toBe('Some pins are here.');
  expect(listed(thing('cup'), thing('jug'))).toBe('A cup and a jug are here.');
});

test('a room is never “a” room, and a capital within a name does not make it proper', () => {
  const text = story(
    'create old Tom hat / a thing / in the Hall',
    verb('muse', 'phrase note with spot = the Hall with hat = the old Tom hat'),
    define('phrase note', '{capitalize a spot} holds {the hat}.'),
  );
  expect(play(text, 'muse').last).toBe('The Hall holds the old Tom hat.');
});

test.each([
  ['he', 'him', 'her'],
  ['she', 'her', 'him'],
  ['they', 'them', 'her'],
  ['it', 'it', 'them'],
])('someone who is “%s” answers to “%s”, and not to “%s”', (set, right, wrong) => {
  const text = story(person('Bo', '', `pronouns ${set}`), person('Cy'));
  const meant = (word: string) => {
    const { session } = play(text, 'x Cy. x Bo');
    return session.world.thing(session.send(`x ${word}`).commands[0]!.noun!).name;
  };
  expect([meant(right), meant(wrong)]).toEqual(['Bo', 'Cy']);
});

const onRinging = (strategy: string, ...alternatives: string[]) =>
  story(thing('bell', '', block('after the player touching', select(strategy, ...alternatives))));

test('only what a random or sticky “select” says is marked as by chance', () => {
  const isByChance = (strategy: string) =>
    transcript(onRinging(strategy, 'phrase say-ding', 'phrase say-dong'), 'touch bell').includes('chance');
  expect(['randomly', 'sticky', 'cycling', 'stopping'].map(isByChance)).toEqual([true, true, false, false]);
});

test('a “select” by chance still changes the world, and tells of it', () => {
  const text = onRinging('randomly', 'remove the bell', 'remove the bell');
  expect(transcript(text, 'touch bell', { events: ['move'] })).toMatchInlineSnapshot(`
    "> touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      @ move { site: "remove the bell", entity: "bell", from: "Hall"}
      = bell: out of play"
  `);
});

test('a topic is found through its punctuation', () => {
  const text = story(person('Bo'), define('topics for Bo', 'about "rock/paper": phrase say-scissors'));
  expect(play(text, 'ask Bo about rock paper').last).toBe('Scissors.');
});

test('each sound has its own file and its own words', () => {
  const text = story(
    'define sound bell from "bell.wav"',
    'define sound horn from "horn.wav"',
    define('sound gong', under('heard:', 'Bong!')),
    define('sound drum', under('heard:', 'Boom!')),
    verb('ring', 'play sound horn', 'play sound drum'),
  );
  expect(transcript(text, 'ring', { events: ['media'] })).toMatchInlineSnapshot(`
    "> ring
      @ media { site: "play sound horn", cue: "play-sound", name: "horn", path: "horn.wav"}
      @ media { site: "play sound drum", cue: "play-sound", name: "drum"}
      Boom!"
  `);
});

test('a heading says whether the player is in or on something', () => {
  const text = story(
    thing('tub', 'a container, scenery, enterable'),
    thing('bench', 'a supporter, scenery, enterable'),
  );
  const heading = (seat: string) => play(text, `enter ${seat}. look`).last.split('\n')[0];
  expect([heading('tub'), heading('bench')]).toEqual(['Hall (in the tub)', 'Hall (on the bench)']);
});
