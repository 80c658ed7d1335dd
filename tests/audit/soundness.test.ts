import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf } from '../../engine/runtime/status';
import { smallWorld, THINGS } from '../support/small-worlds';
import { compileValid } from '../support/stories';

const COMMANDS = [
  ...'north,south,up,down,wait,open box,close box,lock box with key,unlock box with key,push lever,eat bun'.split(','),
  ...THINGS.flatMap((thing) => [`take ${thing}`, `drop ${thing}`, `throw ${thing}`, `put ${thing} in box`]),
];

/** Every state that typed commands reach, with no pruning and none of the audit's code. */
function bruteForce(text: string) {
  const game = loadGame(compileValid(text).program);
  const counted = game.slots.descriptors.flatMap(({ role }, slot) =>
    slot === game.turn || role === 'wording' ? [] : slot,
  );
  const session = new Session(game);
  session.start();
  const { world } = session;
  const here = (depth: number) => ({
    depth,
    key: counted.map((slot) => world.get(slot)).join(),
    values: world.state.slice(),
    ...statusOf(world),
    next: [] as string[],
  });
  const first = here(0);
  const states = new Map([[first.key, first]]);
  for (const state of states.values())
    for (const command of state.ending ? [] : COMMANDS) {
      state.values.forEach((value, slot) => world.set(slot, value));
      session.send(command);
      const after = here(state.depth + 1);
      state.next.push(after.key);
      if (!states.has(after.key)) states.set(after.key, after);
    }
  const all = [...states.values()];
  const winning = new Set(all.filter(({ ending }) => ending === 'win').map(({ key }) => key));
  for (let size = -1; size !== winning.size;) {
    size = winning.size;
    for (const { key, next } of all) if (next.some((to) => winning.has(to))) winning.add(key);
  }
  const verdict = (isFound: boolean) => (isFound ? 'found' : 'impossible');
  return {
    win: verdict(winning.size > 0),
    shortest: all.find(({ ending }) => ending === 'win')?.depth,
    best: Math.max(...all.map(({ score }) => score)),
    stuck: verdict(all.some(({ key, ending }) => !ending && !winning.has(key))),
  };
}

test('on small generated stories every verdict equals brute force', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const text = smallWorld(seed);
      const { win, best, stuck } = runAudit(compileValid(text).program, () => false);
      const truth = bruteForce(text);
      seen.add(truth.win + truth.stuck);
      expect(
        { win: win.verdict, shortest: win.commands?.length, best: best.score, stuck: stuck.verdict },
        text,
      ).toEqual(truth);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 25) },
  );
  expect(seen.size).toBe(3);
}, 600_000);
