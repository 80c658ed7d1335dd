import { expect, test } from 'vitest';
import { block, define, oldStory, person, room, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const ASSETS = [
  'define sound bell from "bell.wav"',
  'define music bell from "tune.ogg"',
  'define image map from "map.png"',
  'define ambient wind',
  'define layer inset',
];

test('each media statement gives its cue', () => {
  const text = story(
    ...ASSETS,
    verb(
      'show',
      'play sound bell',
      'play music bell',
      'play music bell looping',
      'play ambient bell',
      'play ambient bell in wind',
      'show image map',
      'show image map in inset',
      'transition fade',
    ),
    verb('hush', 'stop music', 'stop ambient', 'stop ambient in wind', 'hide image', 'clear'),
  );
  expect(transcript(text, 'show. hush', { events: ['media'] })).toMatchInlineSnapshot(`
    "> show
      @ media { site: "play sound bell", cue: "play-sound", name: "bell", path: "bell.wav"}
      @ media { site: "play music bell", cue: "play-music", name: "bell", path: "tune.ogg"}
      @ media { site: "play music bell looping", cue: "play-music", name: "bell", path: "tune.ogg", looping: true}
      @ media { site: "play ambient bell", cue: "play-ambient", name: "bell", path: "bell.wav", layer: "main", looping: true}
      @ media { site: "play ambient bell in wind", cue: "play-ambient", name: "bell", path: "bell.wav", layer: "wind", looping: true}
      @ media { site: "show image map", cue: "show-image", name: "map", path: "map.png", layer: "main"}
      @ media { site: "show image map in inset", cue: "show-image", name: "map", path: "map.png", layer: "inset"}
      @ media { site: "transition fade", cue: "transition", name: "fade"}
    > hush
      @ media { site: "stop music", cue: "stop-music"}
      @ media { site: "stop ambient", cue: "stop-ambient", layer: "main"}
      @ media { site: "stop ambient in wind", cue: "stop-ambient", layer: "wind"}
      @ media { site: "hide image", cue: "hide-image"}
      @ media { site: "clear", cue: "clear"}"
  `);
});

test('a cue from a thing elsewhere is not given', () => {
  const text = story(
    ...ASSETS,
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing('tower', '', 'in the Yard', block('on every turn', 'play sound bell')),
  );
  expect(transcript(text, 'wait. north', { events: ['media'] })).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
    > north
      heading: Yard
      You notice a tower. [looking-contents-list]
      @ media { site: "play sound bell", cue: "play-sound", name: "bell", path: "bell.wav"}
      = room: Yard"
  `);
});

test('a sound is clear in its room and the next, faint two rooms off, and reaches listeners as far', () => {
  const text = story(
    define('sound gong', under('heard:', 'Bong!'), under('heard from afar:', 'A far bong.')),
    'define sound purr',
    room('Hall', 'north to the Yard', 'east to the Shed'),
    room('Shed'),
    room('Yard', 'north to the Field'),
    room('Field', 'north to the Moor'),
    room('Moor'),
    thing('clock', '', block('on every turn', 'play sound gong')),
    person(
      'Bo',
      'listener',
      'in the Yard',
      block('after hearing the gong', 'phrase say-bo-jumps'),
      block('after hearing the purr', 'lose'),
    ),
    person('Cy', 'listener', 'in the Moor', block('after hearing the gong', 'lose')),
  );
  expect(transcript(text, 'wait. north. north. north')).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
      Bong!
      Bo jumps.
    > north
      heading: Yard
      You notice Bo. [looking-contents-list]
      Bong!
      Bo jumps.
      = room: Yard
    > north
      heading: Field
      A far bong.
      Bo jumps.
      = room: Field
    > north
      heading: Moor
      You notice Cy. [looking-contents-list]
      Bo jumps.
      = room: Moor"
  `);
});

test('an event carries its fields to each channel', () => {
  const text = story(
    thing('cup'),
    verb(
      'ring',
      'emit chime with hour 3 and by the cup and note "low" and loud true and soft false and tags [the cup, 2]',
    ),
    ...[
      ['hour', 'mode replace', 'return hour from chime'],
      ['line', 'mode append', 'gated by sound', 'return "At (hour), (nothing)" from chime'],
      ['told', 'mode event', 'return phrase tolled from chime'],
      [
        'all',
        'mode replace',
        under('return record from chime', 'who by', 'many list of hour', 'gone nothing'),
        'end record',
      ],
      ['other', 'mode event', 'return hour from knell'],
    ].map(([name, ...body]) => define(`channel ${name}`, ...body)),
    define('phrase tolled', 'It tolls (hour).'),
  );
  expect(transcript(text, 'ring', { events: ['emit', 'channel'] })).toMatchInlineSnapshot(`
    "> ring
      @ emit { site: "emit chime with hour 3 and by the cup and note \\"low\\" and loud true and soft false and tags [the cup, 2]", event: "chime", fields: { hour: 3, by: "cup", note: "low", loud: true, soft: false, tags: ["cup",2]}}
      @ channel { site: "emit chime with hour 3 and by the cup and note \\"low\\" and loud true and soft false and tags [the cup, 2]", channel: "hour", mode: "replace", value: 3}
      @ channel { site: "emit chime with hour 3 and by the cup and note \\"low\\" and loud true and soft false and tags [the cup, 2]", channel: "line", mode: "append", gatedBy: "sound", value: "At 3, (nothing)"}
      @ channel { site: "emit chime with hour 3 and by the cup and note \\"low\\" and loud true and soft false and tags [the cup, 2]", channel: "told", mode: "event", value: "It tolls 3."}
      @ channel { site: "emit chime with hour 3 and by the cup and note \\"low\\" and loud true and soft false and tags [the cup, 2]", channel: "all", mode: "replace", value: { who: "cup", many: [3], gone: null}}"
  `);
});

test('in Chord 3.3 an event also says the phrase of its name', () => {
  const text = oldStory(verb('ring', 'emit say-chime', 'emit knell'));
  expect(transcript(text, 'ring')).toMatchInlineSnapshot(`
    "> ring
      Chime."
  `);
});

test('in Chord 4 it does not', () => {
  const text = story(verb('ring', 'emit say-chime'));
  expect(transcript(text, 'ring')).toMatchInlineSnapshot(`"> ring"`);
});
