import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { winnableGrid } from '../bench/stories';
import { lines, play, compileValid } from '../support/stories';
import { PAIRS } from './pairs';

const audit = (text: string, steps = Infinity) => runAudit(compileValid(text).program, () => steps-- <= 0);

const SOUND = { win: 'found', stuck: 'impossible' };
test.each<[keyof typeof PAIRS, object]>([
  ['a key shut in its own box', { win: 'impossible' }],
  ['scores that exclude each other', { ...SOUND, best: 5 }],
  ['a needed thing that can be eaten', { win: 'found', stuck: 'found' }],
  ['a needed thing that can be given away', { win: 'found', stuck: 'found' }],
  ['a deadline one turn too short', { win: 'impossible' }],
  ['a way with no return', { win: 'found', stuck: 'found' }],
  ['a rank out of reach', { ...SOUND, rank: 'impossible' }],
])('%s', (name, flaw) => {
  const [good, bad] = [false, true].map((flawed) => {
    const { win, stuck, best, reach, maxScore, searched } = audit(PAIRS[name](flawed));
    expect([best.proved, searched.finished]).toEqual([true, true]);
    if (win.commands) expect(play(PAIRS[name](flawed), win.commands.join('. ')).ending).toBe('win');
    const rank = reach.find(({ kind }) => kind === 'rank')?.verdict ?? 'found';
    return { win: win.verdict, stuck: stuck.verdict, best: best.score, isFull: best.score === maxScore, rank };
  });
  expect(good).toMatchObject({ ...SOUND, isFull: true, rank: 'found' });
  expect(bad).toMatchObject(flaw);
});

test('a deadline that the search need not wait for is not said never to fire', () => {
  const { findings } = audit(
    lines(
      'create the Hall / a room',
      'create the player / starts in the Hall',
      'create the coin / in the Hall / after taking it /   win / end after',
      'define sequence dusk / at turn 40 /   lose late / end sequence',
      'define phrase late / Too late. / end phrase',
    ),
  );
  expect(findings.map(({ code }) => code)).toEqual(['deadline-slack']);
});

test('a search that is stopped early claims nothing', () => {
  const { win, stuck, best, searched } = audit(winnableGrid(60), 0);
  expect([win.verdict, stuck.verdict, searched.finished]).not.toContain('impossible');
  expect([best.proved, searched.finished]).toEqual([false, false]);
});

test('a room that refuses going can be walked into, and is a dead end', () => {
  const story = lines(
    'create the Hall / a room / north to the Bog / east to the Gate',
    'create the Bog / a room, sticky',
    'create the Gate / a room / after entering it /   win / end after',
    'create the player / starts in the Hall',
    'define trait sticky / on going it /   refuse held / end on / end trait',
    'define phrase held / The mud holds you. / end phrase',
  );
  const { win, stuck } = audit(story);
  expect([win.commands, stuck.commands]).toEqual([['east'], ['north']]);
});

test('a win is soon found where there are more prizes than the hands can hold', () => {
  const rooms = Array.from({ length: 30 }, (_, at) => [
    `create the Cell ${at} / a room${at < 29 ? ` / east to the Cell ${at + 1}` : ''}`,
    `create the gem${at} / in the Cell ${at} / score found worth 1 / after taking it, once /   award found / end after`,
  ]);
  const text = lines(
    'story / title: Gems / use scoring',
    ...rooms.flat(),
    'create the player / starts in the Cell 0',
    'create the crown / in the Cell 29',
    'create the throne / scenery, pushable / in the Cell 0 / after pushing it /   win when the player has the crown / end after',
  );
  const { win } = runAudit(
    compileValid(text).program,
    ({ progress, reached }) => progress.turns > 100_000 || reached.possible.has('win'),
  );
  expect(play(text, win.commands!.join('. ')).ending).toBe('win');
});
