import { expect, test } from 'vitest';
import { HALL, lines, sample, compileValid } from '../support/stories';
import { item, serve } from './served';

const FIRST = sample('first-light');
const [WORLD, SCORES] = [{ view: 'world' }, { view: 'scores' }] as const;
const PHRASES = { view: 'phrases', filter: '' } as const;
const RULES = { view: 'rules', owner: 'trait:strokable' } as const;

test.each([WORLD, SCORES, PHRASES, RULES])('a turn or a click does not send the $view board again', async (request) => {
  expect((await serve(FIRST).askBoard(request)).topics).toEqual([]);
});

test('the map shows the selection, the player’s room and each state that play has changed', async () => {
  const story = serve(FIRST);
  const board = await story.board(WORLD);
  const [cat, loft] = [item(board, 'harbour cat').id, item(board, 'Net Loft').id];
  expect((await story.marks(WORLD)).inPlay).toEqual(new Map());
  story.select('create the harbour cat');
  story.play('north. stroke cat');
  const { chosen, marks, inPlay } = await story.marks(WORLD);
  expect(chosen).toBe(cat);
  expect(marks.get(loft)).toEqual(['here']);
  expect(inPlay.get(cat)?.chips).toContainEqual(expect.objectContaining({ text: 'awake' }));
});

test('the steps that the last turn ran are lit, until the text has an error', async () => {
  const story = serve(FIRST);
  story.play('north. stroke cat');
  const { id } = item(await story.board(RULES), 'Change');
  expect((await story.marks(RULES)).marks.get(id)).toEqual(['lit']);
  story.setText(`${FIRST}\ncreate\n`);
  expect((await story.marks(RULES)).marks).toEqual(new Map());
});

test('earned scores and reached ranks are ticked, and stay so while the text has an error', async () => {
  const text = lines(
    'story / use scoring /   rank "Finder" at 3 /   rank "Hero" at 4',
    ...HALL,
    'create the bell / in the Hall / score found worth 3 / score rung worth 1 / after taking it /   award found / end after',
  );
  const story = serve(text);
  story.play('take bell');
  const board = await story.board(SCORES);
  const ticks = new Map<string, object>([
    [item(board, '0 so far').id, { text: '3 so far', progress: 0.75 }],
    [item(board, 'found').id, { note: '✓ earned' }],
    [item(board, 'Finder at 3 ×').id, { chips: [{ text: '✓', tone: 'score' }] }],
  ]);
  expect((await story.marks(SCORES)).inPlay).toEqual(ticks);
  story.setText(`${text}\ncreate\n`);
  expect((await story.marks(SCORES)).inPlay).toEqual(ticks);
});

test('an award says which rank it crossed into on the last turn', async () => {
  const story = serve(
    lines(
      'story / use scoring /   rank "Finder" at 3',
      ...HALL,
      'create the bell / in the Hall / score found worth 3 / after taking it /   award found / end after',
    ),
  );
  const request = { view: 'rules', owner: 'entity:bell' } as const;
  const { id } = item(await story.board(request), 'a score of bell');
  story.play('take bell');
  expect((await story.marks(request)).inPlay.get(id)).toEqual({ text: 'crosses into Finder' });
  story.play('take bell. drop bell. take bell');
  expect((await story.marks(request)).inPlay.get(id)).toBeUndefined();
});

test('a phrase’s card shows its next tellings', async () => {
  const story = serve(
    lines(
      ...HALL,
      'create the bell / in the Hall / after examining it /   phrase ring / end after',
      'define phrase ring, cycling / Ding. / or / Dong. / end phrase',
    ),
  );
  const board = await story.board(PHRASES);
  story.play('x bell');
  expect([...(await story.marks(PHRASES)).inPlay]).toEqual([
    [item(board, '2 variants').id, { text: 'Next: variant 2, 1, 2, 1, 2, 1…' }],
  ]);
});

test('rooms that no test reaches are shaded, but not by the sites of another revision', async () => {
  const text = lines(...HALL, 'create the Yard / a room / west to the Hall', 'create the rake / in the Yard');
  const reached = new Set([compileValid(text).program.entities.find(({ name }) => name === 'Hall')!.site]);
  const untested = async (revision: number) =>
    [...(await serve(text).marks(WORLD, { reached, revision })).marks].flatMap(([id, marks]) =>
      marks.includes('untested') ? [id] : [],
    );
  expect(await untested(1)).toEqual(['entity:yard']);
  expect(await untested(0)).toEqual([]);
});
