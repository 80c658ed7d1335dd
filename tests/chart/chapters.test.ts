import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { summarise } from '../../engine/audit/summary';
import { textOf } from '../../engine/compiler/text/sources';
import { editLine } from '../../engine/editing/gestures/edit-line';
import { newStoryText } from '../../engine/editing/new-story';
import { serve } from '../graphs/served';
import { codes, compileValid, HALL, lines, play } from '../support/stories';
import { BAKERY, GREETING } from './bakery';
import { charting } from './charting';

async function withChapter(...milestones: string[]) {
  const chart = charting(BAKERY);
  const { notices } = await chart.perform({ gesture: 'setChapter', milestones, title: 'Dawn' });
  return { chart, notices };
}

const audited = (text: string, meant?: string[]) => runAudit(compileValid(text).program, () => false, { meant });
const missable = (text: string, meant?: string[]) =>
  audited(text, meant).findings.filter(({ code }) => code === 'step-missable');

test('a greeting’s step is worded for players, and leaves its question in one piece', async () => {
  const { chart, notices } = await withChapter(GREETING);
  expect(chart.text()).toContain('step talk-to-marta "Talk to Marta"\n      when greeted-marta is at least 1');
  expect(chart.text()).toContain('raise greeted-marta by 1\n    phrase early\n    then asks early');
  expect(notices?.join()).toContain('“Talk to Marta” can be missed');
  expect(play(chart.text(), 'east. talk to marta').last).toContain('Done: Talk to Marta');
  expect(codes(chart.text()).filter((code) => !code.includes('arc'))).toEqual(codes(BAKERY));
});

test('a counter that only says that something has happened reads so, and any other is never denied twice', async () => {
  const { chart } = await withChapter(GREETING);
  const drawn = async (text: string, view: 'arcs' | 'rules') => (await serve(text).board({ view })).drawing;
  const steps = (await drawn(chart.text(), 'arcs')).cards.flatMap(({ rows }) => rows.map(({ text }) => text));
  expect(steps.join()).toContain('when greeted marta has happened');
  expect(steps.join()).toContain('in a party, the host decides');
  const labels = async (text: string) =>
    (await drawn(text, 'rules')).wires.flatMap(({ from, label }) => (from.includes('counter:asked') ? label : []));
  expect(await labels(BAKERY)).toEqual(['needed']);
  expect(await labels(BAKERY.replace('between 0 and 1', 'between 0 and 5'))).toEqual(['needed: at least 1']);
});

test('the audit finds a greeting that can be lost, and says that its best run goes without', async () => {
  const text = (await withChapter(GREETING, 'entity:bun#get')).chart.text();
  const report = audited(text);
  const [finding, ...others] = report.findings.filter(({ code }) => code === 'step-missable');
  expect([finding?.message, others]).toEqual([
    'After “tell marta about the door”, the step “Talk to Marta” can never be done.',
    [],
  ]);
  expect(play(text, `${finding!.commands!.join('. ')}. talk to marta`).last).not.toContain('Done');
  expect(summarise(report).find(({ label }) => label === 'Left undone')?.text).toBe(
    'the best win found ends in the chapter “Dawn”, without “Talk to Marta”.',
  );
  expect(missable(text, [finding!.key!])[0]?.isMeant).toBe(true);
});

test('a step that can always be done, and that the best run does, is not spoken of', async () => {
  const report = audited((await withChapter('entity:bun#get')).chart.text());
  expect([report.undone, report.findings.filter(({ code }) => code === 'step-missable')]).toEqual([undefined, []]);
});

test('any step can be missed, and those of later chapters are not listed with it', () => {
  const text = lines(
    'story / title: T / use arcs',
    ...HALL,
    'create the cake / edible / in the Hall',
    'create the plate / a supporter, scenery / in the Hall',
    'create the gong / scenery / in the Hall / on touching it /   win / end on',
    'define arc tea / chapter one "One" /   step serve "Serve" /     when the cake is in the plate / chapter two "Two" /   step stay "Stay" /     when the player is in the Hall / end arc',
  );
  expect(missable(text).map(({ message }) => message)).toEqual([
    'After “eat cake”, the step “Serve” can never be done.',
  ]);
});

test.each([
  ['the bell is rung', 'The game is won once the bell is rung.'],
  [
    'the bell is rung and the player has the rope',
    'The game is won once the bell is rung and the player has the rope.',
  ],
  [
    'the bell is rung and not the player has the bun',
    'The game is won once the bell is rung and the player does not have the bun.',
  ],
  [
    'the bell is rung and not (the player has the bun and the player has the rope)',
    'The game is won once the bell is rung and (the player does not have the bun or the player does not have the rope).',
  ],
  ['the bell is rung and one chance in 3', 'The game is won once the bell is rung and one chance in 3 comes up.'],
])('a win that waits until %s says so', (condition, sentence) => {
  const text = BAKERY.replace('while the bell is rung', `while ${condition}`).replace('change the bell to rung', '');
  const [first, second] = audited(text).win.because!.map(({ message }) => message);
  expect(first).toBe(sentence);
  expect(second).toBe(condition.includes(' and ') ? 'That needs the bell to be rung.' : 'Nothing makes the bell rung.');
});

test('a step’s title follows a new name, unless the author has reworded it', async () => {
  const chart = charting(newStoryText('Bell'));
  await chart.add('get', 'lantern', 'First Room');
  await chart.add('get', 'rope', 'First Room');
  await chart.perform({ gesture: 'setChapter', milestones: ['entity:lantern#get', 'entity:rope#get'], title: 'Dusk' });
  chart.setText(chart.text().replace('"Get the rope"', '"Find a rope"'));
  for (const [name, next] of [
    ['lantern', 'horn lamp'],
    ['rope', 'cord'],
  ] as const)
    await chart.perform({
      gesture: 'rename',
      symbol: { ref: 'symbol', key: `entity:${name}`, kind: 'entity', name },
      name: next,
    });
  expect(chart.text().match(/(?<=step \S+ )".*"/g)).toEqual(['"Get the horn lamp"', '"Find a rope"']);
});

test('a step’s title follows a topic’s new words', async () => {
  const chart = charting(newStoryText('Bell'));
  await chart.add('learn', 'Odo', 'rain', 'First Room');
  await chart.perform({ gesture: 'setChapter', milestones: ['entity:odo#learn#rain'], title: 'Dusk' });
  const story = compileValid(chart.text());
  const node = story.model.sites.find((line) => line?.form === 'topic')!;
  const outcome = editLine(story, { node, values: { spellings: ['snow'] } });
  expect('story' in outcome && textOf(outcome.story.sources)).toContain('"Ask Odo about snow"');
});
