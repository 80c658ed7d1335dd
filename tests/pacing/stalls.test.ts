import { expect, test } from 'vitest';
import { axesFor, turnTicks } from '../../components/pacing/axes';
import { proposalFor } from '../../components/pacing/spacing';
import { stallOf } from '../../engine/pacing/stall';
import { BAKERY, BEST } from '../chart/bakery';
import { serve } from '../graphs/served';
import { compileValid } from '../support/stories';

const best = { commands: BEST.split('. '), seed: 1 };
const waits = (count: number): string[] => Array(count).fill('wait');

test('ranks are spaced by the best run, and not by a simulated one that was stuck', async () => {
  const story = serve(BAKERY.replace('use scoring', 'use scoring\n    rank "Sleepy" at 0'));
  const frame = (await story.service.ask('pacingFrame', { best, turns: 500 })).answer!;
  const points = [0, 5, 10, 15, 30].map((total, at) => [[0, 4, 12, 20, 284][at]!, total] as const);
  expect(proposalFor(frame.ranks, { points, turns: 284 }, frame.best)).toEqual([0, 10, 30]);
});

test('a stall is put down to the milestone that took longest, or that never came', () => {
  const { program } = compileValid(BAKERY);
  const asked = best.commands.slice(0, 5);
  const stall = (...more: string[]) => stallOf(program, best, { commands: [...asked, ...more], seed: 1, from: 5 });
  const giving = { milestone: 'giving the bun', command: 'give bun to marta' };
  expect(stall(...waits(30), ...best.commands.slice(5, 9))).toEqual({ ...giving, turns: 31 });
  expect(stall(...waits(30))).toEqual({ ...giving, turns: undefined });
  expect(stall('give bun to marta', ...waits(30))?.command).toBe('take rope');
});

test('a short best run stays wide enough to read, however long players take', () => {
  for (const turns of [40, 350, 2000]) {
    const axes = axesFor(560, turns, 30, 20, 300, 1, 10);
    const { x, lastTurn, isUneven } = axes;
    expect([isUneven, (x(10) - x(0)) / (x(lastTurn) - x(0)) > 0.18]).toEqual([turns > 50, true]);
    const places = turnTicks(axes).map((turn) => x(Math.max(0, turn - 1)));
    expect(places.length).toBeGreaterThan(4);
    expect(places.every((at, index) => at - (places[index - 1] ?? -Infinity) >= 40)).toBe(true);
  }
});
