import { expect, test } from 'vitest';
import { finished } from '../../engine/causes/reach/reach';
import { chartOf, type Dependency } from '../../engine/chart/chart';
import { type Milestone, milestonesOf } from '../../engine/chart/milestones';
import { Probed } from '../../engine/chart/probes';
import { OrderCheck } from '../../engine/chart/promises';
import type { Program } from '../../engine/compiler/program/program';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { bruteForce } from '../audit/brute-force';
import { generatedStory } from '../audit/generated';
import { fuzzRuns, fuzzSeed } from '../support/thorough';
import { dice } from '../support/wandering';

const [FIRST, COUNT] = [fuzzSeed(), fuzzRuns(15, 30)];
const [MOST_STATES, PROMISES] = [400, 4];

/** Every turn that can be played, with the milestones that have happened in it. */
function truthOf(probed: Probed, milestones: Milestone[]) {
  const turns = new Map<string | undefined, Map<string, { to: string; met: Milestone[] }>>();
  const isWhole = bruteForce(probed.program, MOST_STATES, (world, from, to) => {
    const met = milestones.filter((one) => probed.hasHappened(world, one));
    turns.set(from, (turns.get(from) ?? new Map()).set(`${to} ${met.map(({ id }) => id)}`, { to, met }));
  });
  const canSkip = ({ before, after }: Dependency) => {
    const reached = new Set<string | undefined>([undefined]);
    for (const state of reached)
      for (const { to, met } of turns.get(state)?.values() ?? []) {
        if (before.some((one) => met.includes(one))) continue;
        if (met.includes(after)) return true;
        reached.add(to);
      }
    return false;
  };
  return isWhole && canSkip;
}

function replayed(program: Program, seed: number | undefined, commands: readonly string[]) {
  const session = new Session(loadGame(program), { seed });
  const said = [session.start(), ...commands.map((command) => session.send(command))].map(({ events }) =>
    textOf(events),
  );
  return { said, world: session.world };
}

const nameOf = ({ before, after }: Dependency) => `${before.map(({ id }) => id).join(' or ')} > ${after.id}`;

test('on generated stories, the brute force denies no wire, red card or verdict on a promise', () => {
  const seen = { stories: 0, wires: 0, eitherOrs: 0, stopped: 0, holds: 0, broken: 0, unknown: 0, dropped: 0 };
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const [{ text, program }, roll] = [generatedStory(seed), dice(seed)];
    const all = [...milestonesOf(program).values()];
    const probed = new Probed(program, all);
    const canSkip = truthOf(probed, all);
    if (!canSkip) continue;
    const { wires, causes } = finished(chartOf(program, all));
    const faults = [
      ...wires.filter(canSkip).map((wire) => `false wire: ${nameOf(wire)}`),
      ...[...causes.keys()].filter((after) => canSkip({ before: [], after })).map(({ id }) => `can happen: ${id}`),
    ];
    const firsts = all.filter(({ kind }) => kind !== 'ending');
    const drawn = Array.from({ length: PROMISES }, (_, at) => ({
      before: Array.from({ length: at === 0 ? 2 : 1 }, () => firsts[roll(firsts.length)]!),
      after: all[roll(all.length)]!,
    })).filter(({ before, after }) => !before.includes(after));
    const promises = drawn.map(({ before, after }) => ({ before: before.map(({ id }) => id), after: after.id }));
    const check = new OrderCheck(program, promises, { seed: 1 });
    while (check.advance());
    for (const [at, { verdict, commands, seed: rolled }] of check.verdicts.entries()) {
      const wire = drawn[at]!;
      seen[verdict]++;
      if (verdict === 'holds' && canSkip(wire)) faults.push(`does not hold: ${nameOf(wire)}`);
      if (verdict !== 'broken') continue;
      const { said, world } = replayed(probed.program, rolled, commands!);
      const isShortcut =
        probed.hasHappened(world, wire.after) && !wire.before.some((one) => probed.hasHappened(world, one));
      if (!isShortcut) faults.push(`no shortcut: ${nameOf(wire)}: ${commands}`);
      expect(said, 'Probes change nothing that a player reads.').toEqual(replayed(program, rolled, commands!).said);
    }
    expect.soft(faults, `seed ${seed}\n${text}`).toEqual([]);
    seen.stories++;
    seen.wires += wires.length;
    seen.eitherOrs += wires.filter(({ before }) => before.length > 1).length;
    seen.stopped += causes.size;
  }
  if (process.env.FUZZ_RUNS) console.log(seen);
  for (const kind of ['wires', 'stopped', 'holds', 'broken'] as const) expect(seen[kind], kind).toBeGreaterThan(3);
}, 3_600_000);
