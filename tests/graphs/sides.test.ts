import { describe, expect, test } from 'vitest';
import { textOf } from '../../engine/compiler/text/sources';
import { convert } from '../../engine/export/convert';
import { compileValid, lines, play } from '../support/stories';
import { designer } from './designer';
import { RULES, stepsOf, withRule } from './wheel';

// What becomes of a branch and a refusal when cards are added, moved, copied and deleted around them.

const TEXTS = lines('define phrase a / Aye. / end phrase', 'define phrase b / Nay. / end phrase');
const SIDES = ['phrase a when the player has the crank', 'phrase b when not the player has the crank'];
const open = (phase: string, ...steps: string[]) => designer(`${withRule(phase, ...steps)}\n${TEXTS}`, RULES);
type Canvas = ReturnType<typeof open>;

const titles = async (canvas: Canvas) => (await canvas.words()).slice(1).map((card) => card.split(' | ')[0]);
const lineOf = async (canvas: Canvas, words: string) => (await canvas.find(words)).item.node;
const selection = async (canvas: Canvas, words: string) =>
  canvas.ask('selected', { lines: [await lineOf(canvas, words)] });

/** Each side changes what the branch asks, so its answer is noted in a counter. */
async function toggle() {
  const canvas = open('after');
  await canvas.use('When', 'next', 'branch', 'player has crank', 'move', 'crank', 'Hall');
  await canvas.use('Branch', 'no', 'give crank');
  await canvas.use('Branch', 'yes', 'remove', 'boiler');
  expect(canvas.text()).toContain('define counter was-crank');
  return canvas;
}

describe('adding', () => {
  test('a branch that begins with a branch asks both questions', async () => {
    const canvas = open('after');
    await canvas.use('When', 'next', 'branch', 'player has crank', 'branch', 'boiler is on', 'remove', 'crank');
    expect(stepsOf(canvas.text())).toEqual(['remove the crank when the player has the crank and the boiler is on']);
  });

  test.each([
    ['refuse', /before any branch/],
    ['only if', /before any branch/],
    ['branch by state', /Put it first/],
  ])('“%s” is found on a side, and says why it cannot stand there', async (typed, reason) => {
    const canvas = open('on', ...SIDES);
    expect(await canvas.tryUse('Branch', 'yes', typed)).toMatch(reason);
    expect(await canvas.tryUse('Say', 'next', typed)).toMatch(reason);
    expect(stepsOf(canvas.text())).toEqual(SIDES);
  });

  test('a branch’s counter is on no card and in no search', async () => {
    const canvas = await toggle();
    const { choices } = await canvas.ask('respond', { prompt: await canvas.sourceOf('Branch', 'Test'), typed: 'was' });
    canvas.show({ view: 'rules' });
    expect([...(await canvas.words()), ...choices.map(({ label }: any) => label)].join()).not.toMatch(/was.crank/);
  });

  test('a change back to a first state lets the states come in any order', async () => {
    const canvas = designer(withRule('after').replace('states, reversible:', 'states:'), RULES);
    await canvas.use('When', 'next', 'change wheel still');
    expect(canvas.text()).toContain('states, reversible: still, turning');
  });

  test('a refusal after a step goes to the start, and says so', async () => {
    const canvas = open('on', 'phrase a');
    const spec = { form: 'refuse', holes: { phrase: 'b' } };
    const outcome = await canvas.perform({ gesture: 'addStep', at: await lineOf(canvas, 'Say'), port: 'next', spec });
    expect(outcome.notices).toEqual([expect.stringContaining('went to the rule’s start')]);
    expect(stepsOf(canvas.text())).toEqual(['refuse b', 'phrase a']);
  });

  test('“Only if” leaves a rule that runs after its action, and the action’s reply, as they were', async () => {
    const canvas = open('after', 'phrase a');
    const said = (commands: string) => play(canvas.text(), commands).last;
    const before = said('push wheel');
    await canvas.use('Say', 'next', 'only if', 'player has crank');
    await canvas.use('Say', 'next', 'only if', 'boiler is off');
    expect(canvas.text().match(/(on|after) pushing it/g)).toEqual(['on pushing it', 'after pushing it']);
    expect(said('take crank. push wheel')).toBe(before);
    expect(said('push wheel')).not.toContain('Aye.');
  });

  test('requirements about two chapters are not taken for each other', async () => {
    const chapters = 'define chapters / one - First /   begins when the game starts';
    const second = 'two - Second /   begins when the wheel becomes turning / end chapters';
    const text = textOf(convert(compileValid(withRule('on', 'win')), '4.2').story.sources);
    const canvas = designer(
      `${text.replace('story\n', 'story\n  use chapters\n')}\n${lines(`${chapters} / ${second}`)}`,
      RULES,
    );
    await canvas.use('When', 'next', 'only if', 'during one');
    await canvas.use('Only if', 'Chapter', 'two');
    expect((await canvas.find('Only if')).card!.rows[0]!.text).toMatch(/^during two/);
    expect(canvas.text()).toContain('not during two');
  });
});

describe('moving', () => {
  test('“Only if” moves with all its tests', async () => {
    const [first, second] = ['the player must have the crank: a', 'the boiler must be on: a'];
    const canvas = open('on', first, second, 'it must be still: b', 'win');
    const at = (await canvas.board()).drawing.cards.findLast(({ title }) => title === 'Only if')!;
    const place = { at: (await canvas.board()).lineOf(at.id), port: 'next' };
    await canvas.perform({ gesture: 'moveStep', node: await lineOf(canvas, 'Only if'), ...place });
    expect(stepsOf(canvas.text())).toEqual(['it must be still: b', first, second, 'win']);
  });

  test('the designer is told when a branch goes with its only step', async () => {
    const canvas = open('after', SIDES[0]!);
    const [node, at] = [await lineOf(canvas, 'Say'), await lineOf(canvas, 'When')];
    const { notices } = await canvas.perform({ gesture: 'moveStep', node, at, port: 'inside' });
    expect(notices).toEqual([expect.stringContaining('its question went too')]);
  });
});

describe('copying', () => {
  test('a card is copied without the question of its branch, and pasted on the side that is selected', async () => {
    const [source, target] = [await toggle(), open('after', ...SIDES)];
    const { text } = await selection(source, 'Remove from play');
    await target.perform({ gesture: 'paste', text, near: await lineOf(target, 'Say') });
    expect(stepsOf(target.text())).toEqual([SIDES[1], SIDES[0], 'remove the boiler when the player has the crank']);
    expect(target.text()).not.toContain('was-crank');
  });

  test.each(['paste', 'duplicate'])('%s gives a branch a counter of its own', async (gesture) => {
    const canvas = await toggle();
    const [, ...cards] = await titles(canvas);
    const { text, lines: nodes } = await selection(canvas, 'Branch');
    await canvas.perform({
      gesture,
      ...(gesture === 'paste' ? { text, near: await lineOf(canvas, 'When') } : { nodes }),
    });
    expect(await titles(canvas)).toEqual(['When', ...cards, ...cards]);
    expect(play(canvas.text(), 'take crank. push wheel. inventory').last).toContain('crank');
  });

  test('a duplicate of a card stays on its side', async () => {
    const canvas = open('after', ...SIDES);
    await canvas.perform({ gesture: 'duplicate', nodes: (await selection(canvas, 'Say')).lines });
    expect(stepsOf(canvas.text())).toEqual([SIDES[0], ...SIDES]);
  });
});

describe('deleting', () => {
  test('a branch goes whole, with its counter, when the thing that it asks about goes', async () => {
    const canvas = await toggle();
    canvas.show({ view: 'world' });
    await canvas.perform({ gesture: 'removeNodes', nodes: [await lineOf(canvas, 'crank')] });
    expect(canvas.text()).not.toMatch(/was-crank|remove the boiler/);
  });

  test.each([
    ['the player has the crank', ''],
    ['the player has the crank and the boiler is on', ' while the boiler is on'],
    ['the player has the crank or the crank is here', ''],
    ['the boiler is on or the player has the crank', ' while the boiler is on'],
  ])('a rule that waits until %s outlives the crank', async (condition, left) => {
    const text = withRule('after', 'win').replace('pushing it', `pushing it while ${condition}`);
    const canvas = designer(text, { view: 'world' });
    await canvas.perform({ gesture: 'removeNodes', nodes: [await lineOf(canvas, 'crank')] });
    expect(canvas.text()).toContain(`after pushing it${left}\n    win`);
  });

  test('a cut wire loses no text', async () => {
    const canvas = open('after', 'phrase a', 'win b');
    canvas.show({ view: 'phrases' });
    await canvas.cut('wheel', 'b');
    expect(stepsOf(canvas.text())).toEqual(['phrase a', 'win']);
    canvas.show(RULES);
    await canvas.cut('When', 'Say');
    expect(await titles(canvas)).toEqual(['When']);
    expect(canvas.text()).toContain(TEXTS);
  });

  test('a message names cards in their own words', async () => {
    const canvas = open('after', ...SIDES);
    expect((await selection(canvas, 'Say')).called).toBe('“Say: Aye.” from wheel');
    expect((await selection(canvas, 'Branch')).called).toBe('“Branch: the player has the crank” from wheel');
  });
});
