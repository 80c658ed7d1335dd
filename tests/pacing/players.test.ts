import { describe, expect, test } from 'vitest';
import type { Program } from '../../engine/compiler/program/program';
import { totalAt } from '../../engine/pacing/curves';
import { guideFor } from '../../engine/pacing/guide';
import { reportOf } from '../../engine/pacing/report';
import { PLAYER_KINDS, type PlayerKind } from '../../engine/pacing/settings';
import { Simulation, totalOf } from '../../engine/pacing/simulation';
import { SILENT } from '../../engine/runtime/events';
import { World } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import { inScope, playerOf } from '../../engine/runtime/scope';
import { open, perform } from '../../engine/runtime/turn';
import { corpusStories } from '../support/corpus';
import { compileValid, lines, sample, SAMPLES } from '../support/stories';

const seeds = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const simulationOf = (program: Program, player: PlayerKind, turns = 300, stray = 0.3) =>
  new Simulation({ program, player, turns, stray, guide: player === 'guided' ? guideFor(program) : [] });

const GAMES = [
  ...SAMPLES.map((id) => [id, compileValid(sample(id)).program] as const),
  ...corpusStories().flatMap(([file, { program }]) =>
    file.startsWith('games') && program!.scores.length > 0 ? [[file, program!] as const] : [],
  ),
];

test.each(GAMES)('explorers earn clearly more than wanderers in %s', (_, program) => {
  const [wanderers, explorers] = (['wanderer', 'explorer'] as const).map((player) => {
    const simulation = simulationOf(program, player);
    return seeds(20).reduce((sum, seed) => sum + totalOf(program, simulation.run(seed).gains), 0);
  });
  expect(explorers).toBeGreaterThan(1.3 * wanderers!);
});

describe.each(PLAYER_KINDS)('a %s', (player) => {
  test('names only what is in sight', () => {
    const { program } = compileValid(sample('first-light'));
    const simulation = simulationOf(program, player, 150);
    const named = new Set<string>();
    for (const seed of seeds(12)) {
      const world = new World(loadGame(program), seed);
      open(world, SILENT);
      simulation.run(seed, (turn) => {
        const seen = inScope(world, playerOf(world)).map(({ id }) => id);
        for (const id of turn.flatMap(({ noun, second }) => [noun ?? [], second ?? []].flat())) {
          expect(seen, program.entities[id]!.name).toContain(id);
          named.add(program.entities[id]!.name);
        }
        perform(world, turn, SILENT);
      });
    }
    expect(named).toContain('iron key');
  });
});

/** The hermit's word is in the notice, which is in the Hall or nowhere. */
const hermit = (place: string) =>
  compileValid(
    lines(
      'story / title: T / use scoring / score asked worth 5',
      'create the Hall / a room',
      'create the hermit / a person / in the Hall',
      `create the notice${place}\n\n  Ask about the zephyr.`,
      'define topics for the hermit / about "zephyr": /   award asked / end topics',
    ),
  ).program;

test.each(['wanderer', 'explorer'] as const)('a %s asks only about words that it has read', (player) => {
  const asking = (program: Program) =>
    seeds(10).filter((seed) => simulationOf(program, player).run(seed).gains.length > 0).length;
  expect(asking(hermit(''))).toBe(0);
  expect(asking(hermit(' / in the Hall'))).toBeGreaterThan(0);
});

test('a guided player that never strays plays the audit’s run, and takes longer the more it does', () => {
  const { program } = compileValid(sample('first-light'));
  const [straight, straying] = [0, 0.6].map((stray) => simulationOf(program, 'guided', 300, stray).run(1));
  expect([straight!.ending, straight!.turns]).toEqual(['win', guideFor(program).length]);
  expect(straying!.turns).toBeGreaterThan(straight!.turns);
});

test('the report’s band, drought and unheld ranks are those of its runs', () => {
  const { program } = compileValid(
    lines(
      'story / title: T / use scoring /   rank "Low" at 0 /   rank "Middle" at 4 /   rank "High" at 8 /   rank "Top" at 30 / score early worth 2 / score late worth 8',
      'create the Hall / a room',
      'define sequence bells / at turn 4 /   award early / at turn 16 /   award late / at turn 20 /   win / end sequence',
    ),
  );
  const simulation = simulationOf(program, 'wanderer');
  const { summary, band, droughtRoom, heat } = reportOf(
    program,
    simulation,
    seeds(5).map((seed) => simulation.run(seed)),
  );
  expect([2, 3, 14, 15].map((turn) => totalAt(band.middle, turn))).toEqual([0, 2, 2, 10]);
  expect(summary).toMatchObject({
    won: 5,
    drought: { turns: 12, after: 'early', until: 'late' },
    unheld: [
      { name: 'Middle', passedBy: 'late' },
      { name: 'Top', passedBy: null },
    ],
  });
  expect([droughtRoom, [...heat]]).toEqual(['Hall', [['entity:hall', 19]]]);
});
