import { describe, expect, test } from 'vitest';
import { finished } from '../../engine/causes/reach/reach';
import { shortcutFor } from '../../engine/chart/order';
import { findMilestone } from '../../engine/chart/milestones';
import { type Obstacle, OBSTACLES } from '../../engine/editing/chart/obstacles';
import { newStoryText } from '../../engine/editing/new-story';
import { compileValid, play } from '../support/stories';
import { firstOrAll } from '../support/thorough';
import { charting } from './charting';

const FIRSTS = [
  'entity:coin#get',
  'entity:attic#reach',
  'entity:lever#do#action:pulling',
  'entity:miller#learn#rain',
  'entity:notice#read',
];
const SECONDS = [
  'entity:crank#get',
  'entity:barn#reach',
  'entity:gong#do#action:banging',
  'entity:cook#learn#soup',
  'entity:label#read',
];

/** Milestones of every kind, of which none needs another. */
async function loose(dialect: '3.3' | '4.2') {
  const chart = charting(newStoryText('Loose', dialect));
  await chart.add('get', 'coin', 'First Room');
  await chart.add('reach', 'Attic', 'First Room');
  await chart.add('do', 'pull the lever', 'First Room');
  await chart.add('learn', 'miller', 'rain', 'First Room');
  await chart.must({ control: 'newMilestone', kind: 'learn', name: 'notice', action: 'reading' }, 'First Room');
  await chart.add('get', 'crank', 'Shed');
  await chart.add('reach', 'Barn', 'First Room');
  await chart.add('do', 'bang the gong', 'Shed');
  await chart.add('learn', 'cook', 'soup', 'Shed');
  await chart.must({ control: 'newMilestone', kind: 'learn', name: 'label', action: 'reading' }, 'Shed');
  return chart.text();
}

describe.each(firstOrAll(['4.2', '3.3'] as const))('in Chord %s', async (dialect) => {
  const text = await loose(dialect);
  const { model, program } = compileValid(text);
  const obstacles = (Object.keys(OBSTACLES) as Obstacle[]).filter(
    (name) => name !== 'ending' && name !== 'alternative',
  );

  test.each(obstacles)(
    '“%s” enforces its wire, can be passed, and can be taken out, for each pair that it suits',
    async (obstacle) => {
      const pairs = FIRSTS.flatMap((before) => SECONDS.map((after) => ({ before, after }))).filter(
        ({ before, after }) =>
          OBSTACLES[obstacle].suits(model, findMilestone(program, before)!, findMilestone(program, after)!),
      );
      expect(pairs).not.toEqual([]);
      for (const { before, after } of pairs) {
        const chart = charting(text);
        // With nothing before it, a “shortcut” is any way there.
        const wires = [
          { before: [before], after },
          { before: [], after },
        ];
        await chart.perform({ gesture: 'buildObstacle', obstacle, before, after, other: 'pedlar' });
        expect.soft(chart.verdicts(wires), `${before} > ${after}\n${chart.text()}`).toEqual(['holds', 'broken']);
        const { diagnostics, model: built } = compileValid(chart.text());
        expect
          .soft(
            diagnostics.filter(({ code }) => code.startsWith('sharpee')),
            `${before} > ${after}`,
          )
          .toEqual([]);
        expect(built.dialect).toBe(model.dialect);
        await chart.perform({ gesture: 'removeObstacle', before, after });
        expect
          .soft(chart.verdicts(wires), `without ${before} > ${after}\n${chart.text()}`)
          .toEqual(['broken', 'broken']);
      }
    },
  );

  test.each(obstacles)(
    'whatever else is offered after “%s”, both wires hold and the thing’s points can be earned',
    async (first) => {
      const after = 'entity:crank#get';
      const start = charting(text);
      await start.add('get', 'ring', 'First Room');
      await start.perform({ gesture: 'extendMilestone', milestone: after, by: 'points' });
      const firstSuiting = (story: string, obstacle: Obstacle, ids: string[]) => {
        const now = compileValid(story);
        return ids.find((id) =>
          OBSTACLES[obstacle].suits(now.model, findMilestone(now.program, id)!, findMilestone(now.program, after)!),
        );
      };
      const one = firstSuiting(start.text(), first, FIRSTS);
      expect(one === undefined).toBe(first === 'blocked' || first === 'door');
      if (one === undefined) return;
      await start.perform({ gesture: 'buildObstacle', obstacle: first, before: one, after, other: 'pedlar' });
      for (const obstacle of obstacles) {
        const before = firstSuiting(start.text(), obstacle, ['entity:ring#get', 'entity:cook#learn#soup']);
        if (before === undefined) continue;
        const chart = charting(start.text());
        await chart.perform({ gesture: 'buildObstacle', obstacle, before, after, other: 'miller' });
        const built = compileValid(chart.text()).program;
        const { commands = [] } = finished(
          shortcutFor(built, { before: [], after: findMilestone(built, after)! }, { seed: 1 }),
        );
        const verdicts = chart.verdicts([one, before].map((id) => ({ before: [id], after })));
        expect
          .soft([...verdicts, play(chart.text(), commands.join('. ')).score > 0], `then ${obstacle}\n${chart.text()}`)
          .toEqual(['holds', 'holds', true]);
      }
    },
  );

  test.each([
    'climb the tree',
    'wear the cloak',
    'drop the vase',
    'take off the hat',
    'talk to the guard',
    'eat the cake',
    'open the hatch',
    'switch on the pump',
  ])('a new card for “%s” can happen', async (typed) => {
    const chart = charting(newStoryText('New', dialect));
    await chart.add('do', typed, 'First Room');
    expect(chart.verdicts([{ before: [], after: (await chart.board()).drawing.cards[0]!.id }])).toEqual(['broken']);
  });

  test('a thing that has been traded away has still been got, for an ending and for a chapter', async () => {
    const [chart, coin, crank] = [charting(text), FIRSTS[0]!, SECONDS[0]!];
    await chart.add('win', 'Home at last.');
    await chart.perform({ gesture: 'buildObstacle', obstacle: 'traded', before: coin, after: crank, other: 'miller' });
    await chart.perform({ gesture: 'setChapter', milestones: [crank], title: 'One' });
    await chart.perform({ gesture: 'setChapter', milestones: [coin], title: 'Two' });
    for (const before of [coin, crank])
      await chart.perform({ gesture: 'buildObstacle', obstacle: 'ending', before, after: 'phrase:home-at-last#win' });
    const { ending, session } = play(chart.text(), 'take coin. give coin to miller. take crank');
    expect([ending, session.world.get(session.world.game.arcs[0]!.chapter) > 0]).toEqual(['win', true]);
  });

  test.each(FIRSTS)('an ending waits for %s, and then for all that is wired to it', async (before) => {
    const chart = charting(text);
    await chart.add('win', 'Home at last.');
    await chart.must({ control: 'newMilestone', kind: 'get', name: 'crank' });
    const after = 'phrase:home-at-last#win';
    for (const first of [before, 'entity:crank#get'])
      await chart.perform({ gesture: 'buildObstacle', obstacle: 'ending', before: first, after });
    expect(chart.verdicts([[before], ['entity:crank#get'], []].map((ids) => ({ before: ids, after })))).toEqual([
      'holds',
      'holds',
      'broken',
    ]);
  });

  test.each(SECONDS)('either of two milestones opens the way to %s', async (after) => {
    const [chart, [one, , other]] = [charting(text), FIRSTS as [string, string, string]];
    await chart.perform({
      gesture: 'buildObstacle',
      obstacle: after.endsWith('reach') ? 'blocked' : 'refusal',
      before: one,
      after,
    });
    await chart.perform({ gesture: 'buildObstacle', obstacle: 'alternative', before: other, other: one, after });
    const wires = [[one, other], [one], [other]].map((before) => ({ before, after }));
    expect(chart.verdicts(wires)).toEqual(['holds', 'broken', 'broken']);
    await chart.perform({ gesture: 'removeObstacle', before: one, after });
    expect(chart.verdicts(wires)).toEqual(['holds', 'broken', 'holds']);
  });
});
