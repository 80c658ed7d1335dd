import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoardReader } from '../../components/graphs/canvas/board';
import { compile } from '../../engine/compiler/compile';
import { drawMap } from '../../engine/graphs/world/board';
import { rulesBoard } from '../../engine/graphs/rules/board';
import { overlap } from '../../engine/graphs/world/layout/frames';
import { corpusStories } from '../support/corpus';
import { HALL, lines, sample, SAMPLES, compileValid } from '../support/stories';
import { item, serve } from './served';

const harbour = compileValid(readFileSync('tests/export/harbour.story', 'utf8'));

test('with no saved positions, no two rooms overlap', () => {
  const stories = [
    ...SAMPLES.map((id) => [id, compileValid(sample(id))] as const),
    ['harbour', harbour] as const,
    ...corpusStories(),
  ];
  const clashes = stories.flatMap(([name, story]) =>
    drawMap(story.model).cards.flatMap((card, at, cards) =>
      cards.slice(0, at).flatMap((other) => (overlap(card, other) ? `${name}: ${card.title} and ${other.title}` : [])),
    ),
  );
  expect(clashes).toEqual([]);
});

test('a timer’s stages are drawn', () => {
  const timer = harbour.model.declarations.find(({ form }) => form === 'define-timer')!;
  expect(rulesBoard(harbour, timer).cards[0]!.rows).toMatchObject([
    { text: 'turn 1: murmur ×' },
    { text: 'It murmurs.' },
    {},
  ]);
});

test('a requirement that is only half written is drawn', () => {
  const story = compile(lines(...HALL, 'create the bell / in the Hall / on taking it /   refuse when / end on'));
  expect(rulesBoard(story, story.model.declarations.at(-1)!).cards.map(({ title }) => title)).toEqual([
    'bell',
    'When',
    'Refuse',
  ]);
});

const HOUSE = lines(
  ...HALL,
  'create the Yard / a room / west to the Hall',
  'create the Shed / a room / west to the Yard',
  'create the Grounds / a region / containing the Yard, the Shed',
  'create the rake / in the Shed',
);

test('an edit leaves the items that it does not change the same objects, with their lines where they now are', async () => {
  const story = serve(HOUSE);
  const first = await story.board({ view: 'world' });
  story.setText(`## A comment.\n\n${HOUSE}`);
  const second = await story.board({ view: 'world' });
  expect(second.drawing).toBe(first.drawing);
  expect(item(second, 'rake').node).toMatchObject({ revision: 2, start: story.text().indexOf('create the rake') });

  story.setText(HOUSE.replace('rake', 'hoe'));
  const { drawing } = await story.board({ view: 'world' });
  expect(drawing.cards.filter((card) => !first.drawing.cards.includes(card))).toMatchObject([{ title: 'Shed' }]);
  expect(drawing.wires).toBe(first.drawing.wires);
});

test('whatever board came before, each is read whole, and an item that stays is the same object', () => {
  fc.assert(
    fc.property(fc.array(fc.shuffledSubarray([...'abcdef']), { maxLength: 6 }), (boards) => {
      const read = createBoardReader();
      let before: readonly { id: string }[] = [];
      for (const ids of boards) {
        const sent = { cards: ids.map((id) => JSON.stringify({ id })).join('\n'), wires: '', frames: '', lines: [] };
        const { cards } = read(sent as any).drawing;
        expect(cards.map(({ id }) => id)).toEqual(ids);
        for (const old of before.filter(({ id }) => ids.includes(id))) expect(cards).toContain(old);
        before = cards;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a region’s frame follows a moved room, and a collapsed region takes its rooms’ exits', async () => {
  const story = serve(HOUSE);
  const moved = await story.board({ view: 'world', moved: new Map([['entity:shed', { x: 2000, y: 0 }]]) });
  const [frame] = moved.drawing.frames;
  expect(frame!.x + frame!.width).toBeGreaterThan(2200);
  const { drawing } = await story.board({ view: 'world', collapsed: new Set(['entity:grounds']) });
  expect(drawing).toMatchObject({
    cards: [{ title: 'Hall' }, { title: 'Grounds', holds: 'rooms', rows: [{ text: 'Show 2 rooms' }] }],
    wires: [{ from: 'entity:grounds', to: 'entity:hall' }],
    frames: [],
  });
});

test('the Rules view shows the owner asked for, or else the selection’s, or else the overview', async () => {
  const story = serve(sample('first-light'));
  const shown = async (owner?: string) => (await story.board({ view: 'rules', owner })).owner?.name;
  expect(await shown()).toBeUndefined();
  story.select('create the iron key');
  expect(await shown('trait:strokable')).toBe('strokable');
  expect(await shown('trait:renamed since')).toBe('iron key');
  expect((await story.service.ask('selectedRuleOwner', undefined)).answer?.owner).toBe('entity:iron key');
});
