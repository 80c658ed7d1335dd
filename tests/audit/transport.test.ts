import { describe, expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { finished } from '../../engine/causes/reach/reach';
import { chartOf } from '../../engine/chart/chart';
import { milestoneInWords } from '../../engine/chart/milestones';
import { Simulation } from '../../engine/pacing/simulation';
import { SILENT } from '../../engine/runtime/events';
import { World } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { here } from '../../engine/runtime/scope';
import { open, perform } from '../../engine/runtime/turn';
import { compileValid, play } from '../support/stories';
import { block, room, story, thing } from '../support/tiny-stories';
import { tramAndSloop, VOYAGES } from '../support/voyages';

describe.each(Object.entries(VOYAGES))('the story of the %s', (_, text) => {
  const { program } = compileValid(text);

  test('is won by the audit', () => {
    const { win } = runAudit(program, ({ reached }) => reached.proof('win') !== undefined);
    expect(play(text, win.commands!.join('. ')).ending).toBe('win');
  });

  test('has no card on the chart that cannot happen', () => {
    expect([...finished(chartOf(program)).causes.keys()]).toEqual([]);
  });

  test('is travelled by an explorer', () => {
    const simulation = new Simulation({ program, player: 'explorer', turns: 300, stray: 0.3, guide: [] });
    const goal = program.entities.findIndex(({ kind, rules }) => kind === 'room' && rules.length > 0);
    const getsThere = (seed: number) => {
      const world = new World(loadGame(program), seed);
      let isThere = false;
      open(world, SILENT);
      simulation.run(seed, (turn) => {
        perform(world, turn, SILENT);
        isThere ||= here(world).id === goal;
      });
      return isThere;
    };
    expect([1, 2, 3, 4, 5, 6, 7, 8].filter(getsThere).length).toBeGreaterThan(1);
  });
});

test.each([true, false])('getting off at a stop with no exits is a dead end, with sails: %s', (hasSails) => {
  const { program } = compileValid(tramAndSloop(hasSails));
  const stranded = (report: ReturnType<typeof runAudit>) =>
    report.findings.find(({ commands }) => commands?.length === 2 && commands[0] === 'enter tram');
  let steps = 0;
  const report = runAudit(program, (audit) => ++steps % 20 === 0 && stranded(audit.report()) !== undefined);
  expect(stranded(report)?.message).toMatch(
    'the player is in the Halt. No way leads from the Halt to the tram, and nothing brings it back.',
  );
});

test('the chart puts a boat between the tram and the island, and ticks a place that was only passed through', () => {
  const { program } = compileValid(tramAndSloop(false));
  const asked = finished(chartOf(program));
  const words = (one: any) => milestoneInWords(program, one);
  expect(asked.wires.map(({ before, after }) => `${before.map(words)} > ${words(after)}`)).toMatchInlineSnapshot(`
    [
      "entering the tram > reaching the Halt",
      "entering the tram > reaching the Quay",
      "entering the tram > entering the sloop",
      "entering the sloop > reaching the Isle",
      "entering the sloop > waving in the Isle",
      "entering the sloop > reaching the Lake",
      "waving in the Isle > the win",
    ]
  `);
  const session = new Session(loadGame(asked.probed.program));
  session.start();
  session.send('enter tram. wait. wait');
  const hasReached = (name: string) =>
    asked.probed.hasHappened(
      session.world,
      [...asked.needs.keys()].find((one) => words(one) === `reaching the ${name}`)!,
    );
  expect(['Halt', 'Quay', 'Isle'].map(hasReached)).toEqual([true, true, false]);
});

test('a room’s rule for a bare verb is explained by what the rule needs', () => {
  const text = story(
    room('Hall', block('on the player waving', 'win when the player has the pearl')),
    thing('pearl', '', 'unplaced'),
  );
  const { win } = runAudit(compileValid(text).program, () => false);
  expect(win.because?.slice(0, 2).map(({ message }) => message)).toEqual([
    'The game is won by waving in the Hall.',
    'That needs the player to have the pearl.',
  ]);
});
