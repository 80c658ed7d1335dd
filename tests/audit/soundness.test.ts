import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { EffectList } from '../../engine/audit/effects';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf } from '../../engine/runtime/status';
import { lines, sample, SAMPLES, sound } from '../support/stories';
import { dice, wander } from '../support/wandering';

const ROOMS = ['Hall', 'Yard', 'Pit'];
const THINGS = ['key', 'bun'];

/** Three rooms, a box, a lever and two things, with rules drawn at random. */
function generate(seed: number) {
  const roll = dice(seed);
  const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
  const place = () => `in the ${pick([...ROOMS, 'box'])}`;
  const condition = (): string =>
    pick([
      `the player has the ${pick(THINGS)}`,
      `not the player has the ${pick(THINGS)}`,
      `the ${pick(THINGS)} is ${place()}`,
      `the box is ${pick(['open', 'closed', 'locked'])}`,
      `the lever is ${pick(['up', 'pushed'])}`,
      `pushes is at least ${1 + roll(2)}`,
    ]);
  const effect = () =>
    pick([
      `remove the ${pick(THINGS)}`,
      `move the ${pick(THINGS)} to the ${pick(ROOMS)}`,
      `move the player to the ${pick(ROOMS)}`,
      'change the lever to pushed',
      'raise pushes by 1',
      'lose',
    ]);
  const block = (way: string) => (roll(3) === 0 ? ` / ${way} is blocked while ${condition()}: no` : '');
  const rule = (action: string, body: string) => ` / after ${action} it while ${condition()} /   ${body} / end after`;
  return lines(
    'story / use scoring / score one worth 1 / score two worth 2',
    'define counter pushes starts 0 between 0 and 2',
    `create the Hall / a room / north to the Yard / down to the Pit${block('north')}`,
    `create the Yard / a room${block('south')}${rule('entering', pick(['award one', effect()]))}`,
    `create the Pit / a room${block('up')}${rule('entering', pick(['win', 'win', 'award two']))}`,
    `create the box / a container, scenery, openable${pick(['', ', lockable with the key', ', lockable with the key, starts locked'])} / in the ${pick(ROOMS)}`,
    `create the lever / scenery, pushable / in the ${pick(ROOMS)} / states: up, pushed / on pushing it /   ${effect()} /   ${effect()} when ${condition()} / end on`,
    `create the key / ${place()}${rule(pick(['taking', 'dropping']), pick(['award one', 'award two', 'win']))}`,
    `create the bun${pick(['', ' / edible'])} / ${place()}${rule('taking', pick(['win', 'award two', effect()]))}`,
    'create the player / starts in the Hall',
    'define phrase no / No. / end phrase',
  );
}

const COMMANDS = [
  ...'north,south,up,down,wait,open box,close box,lock box with key,unlock box with key,push lever,eat bun'.split(','),
  ...THINGS.flatMap((thing) => [`take ${thing}`, `drop ${thing}`, `put ${thing} in box`]),
];

/** Every state that typed commands reach, with no pruning and none of the audit's code. */
function bruteForce(text: string) {
  const game = loadGame(sound(text).program);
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
      const text = generate(seed);
      const { win, best, stuck } = runAudit(sound(text).program, () => false);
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
