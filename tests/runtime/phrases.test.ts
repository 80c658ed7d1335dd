import { expect, test } from 'vitest';
import { play } from '../support/stories';
import { action, block, define, looks, select, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const variants = (strategy: string, count = 3) =>
  define(`phrase note, ${strategy}`, Array.from({ length: count }, (_, at) => `V${at + 1}`).join(' / or / '));
const heard = (phrase: string, times: number, seed = 1) =>
  play(story(verb('ring', 'phrase note'), phrase), 'ring. '.repeat(times), seed).said.slice(1);

test.each([
  ['cycling', 'V1 V2 V3 V1 V2'],
  ['stopping', 'V1 V2 V3 V3 V3'],
  ['first-time', 'V1 V2 V3 V2 V3'],
])('%s', (strategy, expected) => expect(heard(variants(strategy), 5).join(' ')).toBe(expected));

test('sticky keeps its first pick, which may be any', () => {
  const runs = Array.from({ length: 20 }, (_, seed) => [...new Set(heard(variants('sticky'), 4, seed))].join(' '));
  expect([...new Set(runs)].sort()).toEqual(['V1', 'V2', 'V3']);
});

test.each([3, 35])('randomly says all %i before any again, and none twice running', (count) => {
  const said = heard(variants('randomly', count), count * 12);
  for (let at = 0; at < said.length; at += count) expect(new Set(said.slice(at, at + count)).size).toBe(count);
  expect(said.filter((text, at) => text === said[at - 1])).toEqual([]);
  expect(heard(variants('randomly', count), count * 12, 2)).not.toEqual(said);
});

test('what chance picked is marked, and a seed picks the same in every release', () => {
  const text = story(
    variants('randomly'),
    verb('ring', 'phrase note', 'phrase say-luck when one chance in 2'),
    thing('bell', '', block('after the player touching while one chance in 1 and the bell is here', 'phrase say-ding')),
    thing('coin', '', block('on the player touching', select('sticky', 'phrase say-left', 'phrase say-right'))),
  );
  expect(transcript(text, 'ring. ring. ring. touch bell. touch coin', { seed: 7 })).toMatchInlineSnapshot(`
    "> ring
      V1 (by chance)
      Luck. (by chance)
    > ring
      V2 (by chance)
    > ring
      V3 (by chance)
    > touch bell
      You lay a hand on the bell, and learn nothing new. [touching-touched]
      Ding. (by chance)
    > touch coin
      Left. (by chance)"
  `);
});

test('a variant may be nothing, and a phrase may be gated or verbatim', () => {
  const text = story(
    define('phrase note, cycling', 'nothing', 'or', 'Ding.'),
    define('phrase shut while the box is closed', 'Shut.'),
    define('phrase raw, verbatim', 'As {typed}.'),
    verb('ring', 'phrase note', 'phrase shut', 'phrase raw'),
    thing('box', 'openable'),
  );
  expect(transcript(text, 'ring. open box. ring')).toMatchInlineSnapshot(`
    "> ring
      Shut.
      As {typed}.
    > open box
      The box is now open. [opening-opened]
      = box: in Hall, open
    > ring
      Ding.
      As {typed}."
  `);
});

test('markers are joined to their sentence, and silent ones leave no gap', () => {
  const text = story(
    define('phrase tail', 'worn thin'),
    define('phrase aside', '(or so)'),
    define('phrase more', 'More.'),
    define('phrase hush while the player has the cup', 'Hush'),
    define('phrase note', 'A rug{tail}. A mile{aside}. End.{more} ({tail}) A {hush} gap {hush}. One{br} two.'),
    verb('ring', 'phrase note'),
    thing('cup'),
  );
  expect(transcript(text, 'ring')).toMatchInlineSnapshot(`
    "> ring
      A rug, worn thin. A mile (or so). End. More. (worn thin) A gap. One⏎two."
  `);
});

test('a phrase is found on its speaker, then in the story, then in the first book that applies', () => {
  const text = story(
    define('trait noisy', block('on the player touching', 'phrase noise', 'phrase mood')),
    thing('cat', 'noisy', under('phrase noise:', 'Mew.')),
    thing('box', 'openable, noisy'),
    define('phrase noise', 'Thud.'),
    define('phrasebook bright while the box is open', under('mood:', 'Glad.')),
    define('phrasebook plain', under('mood:', 'Dull.')),
  );
  expect(transcript(text, 'touch cat. open box. touch box')).toMatchInlineSnapshot(`
    "> touch cat
      Mew.
      Dull.
    > open box
      The box is now open. [opening-opened]
      = box: in Hall, open
    > touch box
      Thud.
      Glad."
  `);
});

test('a marker that no book now has is silent', () => {
  const text = story(
    define('phrasebook bright while the box is open', under('mood:', 'Glad.')),
    thing('box', 'openable', looks('Oak. {mood}')),
  );
  expect(transcript(text, 'x box. open box. x box')).toMatchInlineSnapshot(`
    "> x box
      description: Oak. [examining-examined]
    > open box
      The box is now open. [opening-opened]
      = box: in Hall, open
    > x box
      description: Oak. Glad. [examining-examined]"
  `);
});

test('text is worded as the turn ends', () => {
  const text = story(
    thing('box', 'openable'),
    define('phrase state while the box is open', 'now open'),
    define('phrase note', 'The box {state}.'),
    verb('pop', 'phrase note', 'change the box to open'),
  );
  expect(transcript(text, 'pop')).toMatchInlineSnapshot(`
    "> pop
      The box now open.
      = box: in Hall, open"
  `);
});

test('an override sees the reply’s things, and may have a condition', () => {
  const text = story(
    'override message taking-taken while the player has the pins / {You} {grab} {a item}, and {item} {verb:is item} {yours}.\nend override',
    thing('cup'),
    thing('pins', 'plural'),
    thing('egg'),
  );
  expect(transcript(text, 'take cup. take pins. take egg')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > take pins
      You grab some pins, and pins are yours. [taking-taken]
      = pins: in player
    > take egg
      You grab an egg, and egg is yours. [taking-taken]
      = egg: in player"
  `);
});

test('a sentence with a hole in it is not said', () => {
  const text = story(
    action('waving', ['wave the item'], 'phrase note'),
    define('phrase note', 'You wave {the flag}.'),
    thing('cup'),
  );
  expect(transcript(text, 'wave cup')).toMatchInlineSnapshot(`
    "> wave cup
      Nothing comes of that.
      ! missing-value at “You wave {the flag}.”: Nothing here fills {the flag}, so this text was not said. Use the name of one of the action’s slots."
  `);
});

test('a text says where each piece came from', () => {
  const text = story(
    define('phrase note', 'Ding {tail}'),
    define('phrase tail, sticky', 'dong', 'or', 'dong'),
    verb('ring', 'phrase note'),
  );
  expect(transcript(text, 'ring', { events: ['text'] })).toMatchInlineSnapshot(`
    "> ring
      @ text { role: "phrase", text: "Ding dong", pieces: [{ text: "Ding ", site: "Ding {tail}", phrase: "define phrase note"},{ text: "dong", site: "dong", phrase: "define phrase tail, sticky", chance: true}], site: "phrase note", chance: true}"
  `);
});

test.each([
  ['egg', 'an egg'],
  ['hour glass', 'an hour glass'],
  ['unicorn', 'a unicorn'],
  ['uninvited guest', 'an uninvited guest'],
  ['ewer', 'a ewer'],
  ['one penny', 'a one penny'],
  ['onerous task', 'an onerous task'],
  ['hat', 'a hat'],
  ['Urn', 'an Urn'],
  ["cook's hat", "the cook's hat"],
])('the %s is listed as “%s”', (name, listed) =>
  expect(play(story(thing(name))).last).toContain(`You notice ${listed}.`),
);

test.each([
  ['is', 'are'],
  ["isn't", "aren't"],
  ['was', 'were'],
  ["wasn't", "weren't"],
  ['has', 'have'],
  ["hasn't", "haven't"],
  ["doesn't", "don't"],
  ['flies', 'fly'],
  ['lies', 'lie'],
  ['goes', 'go'],
  ['catches', 'catch'],
  ['passes', 'pass'],
  ['sits', 'sit'],
])('one thing %s, and several %s', (one, several) => {
  const text = story(
    action('noting', ['note the item'], 'phrase note'),
    define('phrase note', `{verb:${one} item}`),
    thing('cup'),
    thing('pins', 'plural'),
  );
  expect(play(text, 'note cup. note pins. note me').said.slice(1)).toEqual([one, several, several]);
});

test('a name written with no article takes one only if it starts in lower case', () => {
  const text = story(
    'create Excalibur / a thing / in the Hall',
    'create old boot / a thing / in the Hall',
    thing('Moon', 'proper'),
    'create 007 / a thing / in the Hall',
  );
  expect(transcript(text, 'look. take boot')).toMatchInlineSnapshot(`
    "> look
      heading: Hall
      You notice Excalibur, an old boot, Moon and 007. [looking-contents-list]
    > take boot
      You pick up the old boot. [taking-taken]
      = old boot: in player"
  `);
});
