import { expect, test } from 'vitest';
import { proposalFor, respacing } from '../../components/pacing/spacing';
import { curveOf, curveThrough, spacedRanks } from '../../engine/pacing/curves';
import { serve } from '../graphs/served';
import { lines, play } from '../support/stories';

const CHORD_4 = [
  'create Alex / a person, playable / starts in the Hall',
  'before the game starts / change the player to Alex / end before',
];
const timed = (...more: string[]) =>
  lines(
    'story / title: T / use scoring /   rank "Low" at 0 /   rank "Middle" at 1 /   rank "High" at 2 / score rain worth 5 / score flood worth 5',
    'create the Hall / a room / north to the Yard',
    'create the Yard / a room',
    'create the miller / a person, patrol with route [the Hall, the Yard] and wait-turns 3 / in the Hall',
    'define sequence weather / at turn 6 /   award rain / 4 turns later /   award flood / at turn 20 /   lose dusk / end sequence',
    'define phrase dusk / Dusk. / end phrase',
    ...more,
  );

function paced(text: string) {
  const story = serve(text);
  const frame = async (commands: string[] = []) =>
    (await story.service.ask('pacingFrame', { best: { commands, seed: 1 }, turns: 40 })).answer!;
  const marks = async (lane: string, commands?: string[]) =>
    (await frame(commands)).clock.find(({ name }) => name.startsWith(lane))!.marks;
  async function drag(lane: string, at: number, by: number, commands?: string[]) {
    const { line, turn, to = turn } = (await marks(lane, commands))[at]!;
    const asked = { line: line!, to: to + by, best: { commands: commands ?? [], seed: 1 }, turns: 40 };
    const intents = (await story.service.ask('retiming', asked)).answer!;
    return 'refused' in intents ? intents.refused : void (await story.perform({ gesture: 'together', intents }));
  }
  return { ...story, frame, marks, drag };
}

const waits = (count: number) => Array.from({ length: count }, () => 'wait').join('. ');

test.each([[[]], [CHORD_4]])(
  'the clock puts each step on the turn that it happens, before a drag and after',
  async (dialect) => {
    const story = paced(timed(...dialect));
    for (const moves of [
      [],
      [
        [0, 2],
        [1, -2],
        [2, 5],
      ],
    ]) {
      for (const [at, by] of moves) await story.drag('weather', at!, by!);
      const [rain, flood, dusk] = (await story.marks('weather')).map(({ turn }) => turn) as [number, number, number];
      const scores = [rain - 1, rain, flood - 1, flood].map((turn) => play(story.text(), waits(turn)).score);
      expect([scores, play(story.text(), waits(dusk - 1)).ending, play(story.text(), waits(dusk)).ending]).toEqual([
        [0, 5, 5, 10],
        null,
        'lose',
      ]);
    }
    expect(story.text()).toMatch(/at turn 8[^]*2 turns later[^]*at turn 25/);
    expect((await story.marks('weather'))[2]).toMatchObject({ label: 'dusk: lose', isDeadline: true });
  },
);

test('dragging a patrol’s first stay lengthens it by as much', async () => {
  const story = paced(timed());
  const [{ label, to }] = (await story.marks('miller')) as any;
  expect([label, ...[to - 1, to].map((turn) => play(story.text(), waits(turn)).things.miller!.in)]).toEqual([
    'Hall',
    'Hall',
    'Yard',
  ]);
  await story.drag('miller', 0, 3);
  expect((await story.marks('miller'))[0]!.to).toBe(to + 3);
});

test('a timer stands where the best run starts it, and shortening it loses no text', async () => {
  const story = paced(
    timed(
      ...CHORD_4,
      'define timer kettle / warm /   It sings. / hot / end timer',
      'create the stove / scenery / in the Hall / on the player examining /   start kettle / end on',
    ),
  );
  expect((await story.frame()).clock.find(({ name }) => name === 'kettle')).toMatchObject({
    marks: [],
    note: expect.stringContaining('never starts it'),
  });
  const best = ['wait', 'examine stove'];
  expect(await story.marks('kettle', best)).toMatchObject([{ turn: 2, to: 5 }]);
  await story.drag('kettle', 0, 2, best);
  expect(await story.marks('kettle', best)).toMatchObject([{ turn: 2, to: 7 }]);
  expect(await story.drag('kettle', 0, -4, best)).toContain('“warm” has a text');
  await story.drag('kettle', 0, -3, best);
  expect(await story.marks('kettle', best)).toMatchObject([{ turn: 2, to: 4 }]);
});

test('a curve leaves out what was undone, and knows the commands to each turn', () => {
  const samples = [
    [0, 0],
    [1, 5],
    [1, 5],
    [2, 15],
    [1, 5],
    [3, 7],
  ].map(([turn, score]) => ({ turn: turn!, score: score! }));
  expect(curveOf(samples)).toEqual({
    points: [
      [0, 0],
      [1, 5],
      [3, 7],
    ],
    turns: 3,
    steps: [0, 4, 5, 5],
  });
});

test('your own curve follows the pane', async () => {
  const story = paced(timed());
  story.play(`xyzzy. ${waits(6)}`);
  expect((await story.service.ask('ownCurve', undefined)).answer).toMatchObject({
    points: [
      [0, 0],
      [5, 5],
    ],
    turns: 6,
    steps: [1, 2, 3, 4, 5, 6, 7],
  });
});

test('spaced ranks are crossed at even times, and never two at once', () => {
  const curve = curveThrough([0, 1, 2, 3, 3, 3, 10, 10, 10, 50]);
  expect([spacedRanks(curve, 3), spacedRanks(curve, 5), spacedRanks(curve, 6)]).toEqual([
    [3, 10, 50],
    [1, 2, 3, 10, 50],
    undefined,
  ]);
});

test('spacing moves ranks past where their neighbours were', async () => {
  const story = paced(timed());
  const { ranks, best } = await story.frame(waits(12).split('. '));
  await story.perform(respacing(ranks, proposalFor(ranks, undefined, best)!));
  expect((await story.frame()).ranks.map(({ name, at }) => `${name} ${at}`)).toEqual(['Low 0', 'Middle 5', 'High 10']);
});
