import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { markOf } from '../../engine/script/marks';
import { matchRows } from '../../engine/script/matching';
import { whereOf } from '../../engine/script/row';
import { scriptOf } from '../../engine/script/script';
import { sideRows, withSideTexts } from '../../engine/script/side-rows';
import { slotsOf } from '../../engine/script/slots';
import { nodesIn } from '../editing/laws/places';
import { allStories, EVERY_KIND, rowsIn } from './support';

test('each kind of text has a row, with where it is said, by whom and when', () => {
  const rows = rowsIn(EVERY_KIND).filter(({ kind }) => kind !== 'stock');
  expect(rows.map((row) => [row.id, whereOf(row), row.speaker, row.text].join(' ¦ '))).toMatchInlineSnapshot(`
    [
      "story:title ¦ Title ¦  ¦ Every Kind",
      "story:description ¦ Blurb ¦  ¦ A story with one of each kind of text.",
      "story:prologue ¦ Prologue ¦  ¦ It begins at dusk.",
      "rank#0 ¦ the story › Rank at 0 ¦  ¦ Stranger",
      "rank#5 ¦ the story › Rank at 5 ¦  ¦ Guest",
      "name:hall ¦ Hall › Name ¦  ¦ Hall",
      "first-time:hall ¦ Hall › First visit ¦  ¦ The door closes behind you.",
      "description:hall ¦ Hall › Description ¦  ¦ A long hall{draught}.

    Its far end is dark.",
      "name:yard ¦ Yard › Name ¦  ¦ Yard",
      "heading:yard ¦ Yard › Heading. While the bell is in the Yard ¦  ¦ The Bell Yard",
      "description:yard ¦ Yard › Description ¦  ¦ Cobbles.",
      "name:dune 1 ¦ Dune 1 › Name ¦  ¦ Dune 1",
      "description:dune 1 ¦ Dune 1 › Description ¦  ¦ Sand on every side.",
      "name:dune 2 ¦ Dune 2 › Name ¦  ¦ Dune 2",
      "name:dune 3 ¦ Dune 3 › Name ¦  ¦ Dune 3",
      "name:bell ¦ Hall › bell › Name ¦  ¦ bell",
      "description:bell ¦ Hall › bell › Description ¦  ¦ Brass.",
      "writing:bell ¦ Hall › bell › Writing ¦  ¦ Ring twice",
      "name:bo ¦ Hall › Bo › Name ¦  ¦ Bo",
      "description:bo ¦ Hall › Bo › Description ¦  ¦ A tall man.",
      "name:ida ¦ Hall › Ida › Name ¦  ¦ Ida",
      "topic:bo/weather ¦ Hall › Bo › Topic ¦  ¦ weather | rain",
      "topic:bo/sky ¦ Hall › Bo › Topic ¦  ¦ sky",
      "phrase:drizzle ¦ Hall › Bo › Phrase drizzle, 1 of 3. When the player asks about weather, rain ¦ Bo ¦ "Wet," says Bo.",
      "phrase:drizzle#2 ¦ Hall › Bo › Phrase drizzle, 2 of 3. When the player asks about weather, rain ¦ Bo ¦ "Wetter," says Bo.",
      "phrase:drizzle#3 ¦ Hall › Bo › Phrase drizzle, 3 of 3. When the player asks about weather, rain ¦ Bo ¦ "Wettest," says Bo.",
      "phrase:draught ¦ Hall › Phrase draught. Within the description ¦  ¦ , with a draught",
      "phrase:greeting ¦ Hall › Phrase greeting. When a turn ends, while the player has reached the rank Guest ¦  ¦ Good evening, {name}.",
      "phrase:welcome ¦ the story › Phrase welcome. On reaching Guest ¦  ¦ W E L
      C O M E {in}",
      "death:bell ¦ Hall › bell › Death. When the player pushes the bell ¦  ¦ It falls on you.",
      "value:greeting/name ¦ Hall › {name} in greeting. When a turn ends ¦  ¦ old friend",
      "message:taking-taken ¦ Reply taking taken ¦  ¦ You have it now.",
    ]
  `);
});

test('a stock reply has one row, whether or not it is overridden, and two if only at times', () => {
  const taken = (text: string) =>
    rowsIn(text).flatMap(({ id, kind, message }) => (message === 'taking-taken' ? `${id} ${kind}` : []));
  expect(taken(EVERY_KIND.replace(/override message.*/s, ''))).toEqual(['message:taking-taken stock']);
  expect(taken(EVERY_KIND)).toEqual(['message:taking-taken phrase']);
  expect(taken(EVERY_KIND.replace('taking-taken', 'taking-taken while Bo is in the Hall'))).toEqual([
    'message:taking-taken phrase',
    'otherwise:taking-taken stock',
  ]);
});

test('no text of any story is left out, and no two rows have one id', () => {
  for (const [name, story] of allStories()) {
    const slots = slotsOf(story.model);
    const listed = new Set(
      slots.flatMap(({ home }) =>
        home.in === 'prose' ? home.nodes.map(({ span }) => `${span.file}:${span.start}`) : [],
      ),
    );
    const missed = nodesIn(story.model.declarations).filter(
      (node) => node.form === 'prose' && !listed.has(`${node.span.file}:${node.span.start}`),
    );
    expect(
      missed.map(({ holes }) => holes.text?.text),
      name,
    ).toEqual([]);
    expect(new Set(slots.map(({ id }) => id)).size, name).toBe(slots.length);
  }
});

test('a broken story has the rows that can be read', () => {
  const story = compile(EVERY_KIND.replace('north to the Yard', 'north to'));
  expect(story.program).toBeUndefined();
  expect(scriptOf(story).find(({ id }) => id === 'description:yard')?.text).toBe('Cobbles.');
});

test('ids are the same wherever the blocks stand', () => {
  const [header, ...blocks] = EVERY_KIND.trim().split(/\n\n(?=\S)/);
  const texts = (text: string) => Object.fromEntries(rowsIn(text).map((row) => [row.id, row.text]));
  expect(texts(`${[header, ...blocks.toReversed()].join('\n\n')}\n`)).toEqual(texts(EVERY_KIND));
});

/** What has become of each row that has another id or text after an edit. */
function fates(edit: (text: string) => string) {
  const olds = rowsIn(EVERY_KIND).map(({ id, text }) => ({ id, mark: markOf(text) }));
  const matches = matchRows(olds, rowsIn(edit(EVERY_KIND)));
  return olds.flatMap((old) => {
    const match = matches.get(old);
    if (!match) return `${old.id} gone`;
    return match.row.id === old.id && !match.isChanged
      ? []
      : `${old.id} → ${match.row.id}${match.isChanged ? ' changed' : ''}`;
  });
}

test.each([
  [
    'a variant put first',
    (text: string) => text.replace('  "Wet,"', '  "Dry."\nor\n  "Wet,"'),
    ['phrase:drizzle → phrase:drizzle#2', 'phrase:drizzle#2 → phrase:drizzle#3', 'phrase:drizzle#3 → phrase:drizzle#4'],
  ],
  [
    'a variant deleted',
    (text: string) => text.replace('  "Wet," says Bo.\nor\n', ''),
    ['phrase:drizzle gone', 'phrase:drizzle#2 → phrase:drizzle', 'phrase:drizzle#3 → phrase:drizzle#2'],
  ],
  [
    'a variant moved and reworded',
    (text: string) => text.replace('  "Wet," says Bo.\nor\n', '').replace('"Wettest," says Bo.', '$&\nor\n  "Damp."'),
    [
      'phrase:drizzle → phrase:drizzle#3 changed',
      'phrase:drizzle#2 → phrase:drizzle',
      'phrase:drizzle#3 → phrase:drizzle#2',
    ],
  ],
  [
    'a phrase renamed',
    (text: string) => text.replace(/draught(?=[}\n])(?<!a draught)/g, 'chill'),
    ['description:hall → description:hall changed', 'phrase:draught → phrase:chill'],
  ],
  [
    'a person renamed',
    (text: string) => text.replace(/(?<=create |for )Bo/g, 'Al'),
    [
      'name:bo → name:al changed',
      'description:bo → description:al',
      'topic:bo/weather → topic:al/weather',
      'topic:bo/sky → topic:al/sky',
    ],
  ],
  [
    'someone with no other text renamed',
    (text: string) => text.replace(/Ida/g, 'Eve'),
    ['name:ida → name:eve changed'],
  ],
  [
    'a topic respelt',
    (text: string) => text.replace('about "weather"', 'about "climate"'),
    ['topic:bo/weather → topic:bo/climate changed'],
  ],
  [
    'a thing replaced by another',
    (text: string) =>
      text
        .replace(/Bo(?=\n)/g, 'Al')
        .replace('A tall man.', 'A boy.')
        .replace(/define topics.*end topics/s, ''),
    [
      'name:bo gone',
      'description:bo gone',
      'topic:bo/weather gone',
      'topic:bo/sky gone',
      'message:talking-has-topics gone',
    ],
  ],
  ['a rank moved', (text: string) => text.replace('"Guest" at 5', '"Guest" at 4'), ['rank#5 → rank#4']],
  [
    'a description reworded',
    (text: string) => text.replace('Cobbles.', 'Mud.'),
    ['description:yard → description:yard changed'],
  ],
])('rows are found again after %s', (_, edit, expected) => expect(fates(edit)).toEqual(expected));

test('a mark is the same in every release, whatever a spreadsheet does to line ends and accents', () => {
  expect(markOf('First Light')).toBe('1j52ckd');
  expect(markOf(' Cafe\u0301\r\n\r\nx ')).toBe(markOf('Café\n\nx'));
  expect(markOf('Cafe')).not.toBe(markOf('Café'));
});

test('the side file’s words are rows too', () => {
  const side = {
    hintTexts: { 'taking#entity:bell': { what: 'Ring it.' } },
    names: { bars: { places: 'Exploring' }, routes: {} },
  };
  expect(sideRows(side).map((row) => [row.id, whereOf(row), row.text])).toEqual([
    ['hint:taking+entity:bell/what', 'taking bell › Hint: what', 'Ring it.'],
    ['bar:places', 'places › Bar of the score card', 'Exploring'],
  ]);
  expect(withSideTexts(side, new Map([['bar:places', 'Roaming']]))).toEqual({
    ...side,
    names: { bars: { places: 'Roaming' }, routes: {} },
  });
});
