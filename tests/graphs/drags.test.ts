import { describe, expect, test } from 'vitest';
import type { CanvasRequest } from '../../components/graphs/canvas/board';
import type { EditableBoard } from '../../engine/graphs/queries';
import type { Answer } from '../../engine/service/protocol';
import { HALL, lines } from '../support/stories';
import { item, serve } from './served';

/** Each drag starts from the same story. It gives the new text, or else what it meant. */
function dragsOn(on: EditableBoard, request: CanvasRequest, ...blocks: string[]) {
  type Story = ReturnType<typeof serve>;
  const start = async () => {
    const story = serve(lines(...blocks));
    const board = await story.board(request);
    return { story, find: (words: string) => item(board, words) };
  };
  const finish = async (story: Story, meaning: Answer<'meaningOfDrop'>) =>
    meaning?.kind === 'perform' ? story.perform(meaning.intent).then(story.text) : meaning;
  return {
    async join(from: string, to?: string) {
      const { story, find } = await start();
      const args = { on, from: find(from), to: to ? find(to) : undefined, direction: 'north' } as const;
      return finish(story, (await story.service.ask('meaningOfJoin', args)).answer);
    },
    async drop(dragged: string, target?: string, rise = 0) {
      const { story, find } = await start();
      const args = { on, dragged: find(dragged), target: target ? find(target) : undefined, rise };
      return finish(story, (await story.service.ask('meaningOfDrop', args)).answer);
    },
  };
}

describe('on the map', () => {
  const { join, drop } = dragsOn(
    'world',
    { view: 'world' },
    ...HALL,
    'create the Yard / a room / west to the Hall',
    'create the Grounds / a region / containing the Yard',
    'create the bell / in the Hall',
    'create the rake / in the Yard',
    'create the tub / a container / in the Yard',
    'create the ghost',
  );

  test('a wire makes an exit, or asks for a room', async () => {
    expect(await join('Hall', 'Yard')).toContain('create the Hall\n  a room\n  north to the Yard\n');
    expect(await join('Hall')).toMatchObject({ kind: 'add-room', from: { room: { start: 0 }, direction: 'north' } });
    expect(await join('In no room', 'Hall')).toBeUndefined();
  });

  test.each([
    ['Yard', '  in the Yard\n'],
    ['tub', '  in the tub\n'],
    ['rake', '  in the Yard\n'],
    ['ghost', '\n'],
    ['In no room', '\n'],
  ])('a thing is dropped on %s', async (target, next) => {
    expect(await drop('bell', target)).toContain(`create the bell\n${next}`);
  });

  test('a room goes only into a region that it is not in', async () => {
    expect(await drop('Hall', 'Grounds')).toMatch(/containing the Hall|containing the Yard.* the Hall/);
    expect(await drop('Yard', 'Grounds')).toBeUndefined();
    expect(await drop('Hall', 'Yard')).toBeUndefined();
  });
});

describe('among rules', () => {
  const blocks = [
    ...HALL,
    'create the bell / in the Hall / after taking it /   remove it /   win /   lose / end after / after dropping it /   kill the player / end after',
    'define trait loud / after examining it /   win / end after / end trait',
  ];
  const { join, drop } = dragsOn('rules', { view: 'rules', owner: 'entity:bell' }, ...blocks);

  test('a step takes the place of the one that it is dropped on', async () => {
    expect(await drop('Win', 'Lose')).toContain('remove it\n    lose\n    win\n');
    expect(await drop('Lose', 'Win')).toContain('remove it\n    lose\n    win\n');
    expect(await drop('Win', 'After dropping')).toMatch(/after dropping it\n(.*\n)? {4}win\n/);
  });

  test('a wire says which step comes next, or asks for one', async () => {
    expect(await join('After taking', 'Lose')).toContain('taking it\n    lose\n    remove it\n');
    expect(await join('Lose', 'Win')).toContain('remove it\n    lose\n    win\n');
    expect(await join('Win')).toMatchObject({ kind: 'add-inside', parent: { form: 'clause' }, after: { form: 'win' } });
  });

  test('in the overview, a trait goes on a thing', async () => {
    const overview = dragsOn('overview', { view: 'rules', owner: undefined }, ...blocks);
    expect(await overview.drop('loud', 'bell')).toContain('create the bell\n  loud\n');
    expect(await overview.drop('bell', 'loud')).toBeUndefined();
  });

  test('a wire between a machine’s states asks for the way, an action first', async () => {
    const machine = 'define machine pump / starts idle / state idle / state busy / end machine';
    const pump = dragsOn('rules', { view: 'rules', owner: 'machine:pump' }, ...HALL, machine);
    expect(await pump.join('idle', 'busy')).toMatchObject({
      composition: { forms: ['when-action', 'when-condition', 'when-event'], holes: { to: 'busy' } },
    });
  });
});

describe('among scores', () => {
  const { join, drop } = dragsOn(
    'scores',
    { view: 'scores' },
    'story / score all worth 6 / use scoring /   rank "Finder" at 3',
    ...HALL,
    'create the bell / in the Hall / score found worth 4 / after taking it /   win / end after',
  );

  test('a wire awards a score, or asks for one', async () => {
    expect(await join('After taking', 'found')).toContain('    award found\n    win\n');
    expect(await join('After taking')).toMatchObject({ composition: { forms: ['award'] } });
  });

  test('a rank slides to scale, and no lower than nothing', async () => {
    expect(await drop('Finder', undefined, 104)).toContain('"Finder" at 5');
    expect(await drop('Finder', undefined, -900)).toContain('"Finder" at 0');
  });

  test('a score goes to the owner of the frame or score that it is dropped on', async () => {
    for (const target of ['the story', 'all'])
      expect(await drop('found', target)).toMatch(/score found.*create the Hall/s);
    expect(await drop('found', 'After taking')).toBeUndefined();
  });
});

test('among phrases, a wire adds a marker, and variants are reordered', async () => {
  const { join, drop } = dragsOn(
    'phrases',
    { view: 'phrases', filter: '' },
    ...HALL,
    'define phrase ring, cycling / Ding. / or / Dong. / end phrase',
    'define phrase echo / Again. / end phrase',
  );
  expect(await join('ring', 'echo')).toContain('Ding. {echo}');
  expect(await join('ring')).toEqual({ kind: 'add-phrase' });
  expect(await drop('Ding.', 'Dong.')).toContain('  Dong.\nor\n  Ding.\n');
  expect(await drop('ring', 'echo')).toBeUndefined();
});

test('in an arc, chapters are put in order by wire or by drop', async () => {
  const chapter = (key: string) => `chapter ${key} /   step ${key}-in /     when the player has visited the Hall`;
  const arc = `define arc Main / ${['one', 'two', 'three'].map(chapter).join(' / ')} / end arc`;
  const { join, drop } = dragsOn('arcs', { view: 'arcs' }, 'story / use arcs', ...HALL, arc);
  const order = (text: unknown) => String(text).match(/(?<=chapter )\w+/g);
  expect(order(await join('1 · one', '3 · three'))).toEqual(['one', 'three', 'two']);
  expect(order(await drop('1 · one', '3 · three'))).toEqual(['two', 'three', 'one']);
  expect(await join('2 · two')).toMatchObject({ composition: { forms: ['chapter'], after: { form: 'chapter' } } });
});
