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
    `create the Yard / a room${block('south')}${pick(['', rule('entering', pick(['award one', effect()]))])}`,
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
  ...THINGS.flatMap((thing) => [`take ${thing}`, `drop ${thing}`, `throw ${thing}`, `put ${thing} in box`]),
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

test('in random play no rule reads or writes outside the footprint that the search assumes', () => {
  let checked = 0;
  fc.assert(
    fc.property(fc.oneof(fc.constantFrom(...SAMPLES.map(sample)), fc.nat().map(generate)), fc.nat(), (text, seed) => {
      const game = loadGame(sound(text).program);
      const { effects } = new EffectList(game);
      const [session, roll] = [new Session(game, { seed }), dice(seed)];
      const { world } = session;
      // Every search keeps these, whatever the rules say.
      const always = [game.player, game.ending, game.endingSite, game.turn, game.score, game.hiding];
      const check = (slot: number, kinds: readonly ('reads' | 'writes')[]) => {
        const rule = world.running.at(-1);
        if (rule === undefined || slot < 0 || always.includes(slot)) return;
        const { role, entity, kind, name } = game.slots.descriptors[slot]!;
        const own = effects.filter((effect) => effect.rule === rule).flatMap((effect) => kinds.map((it) => effect[it]));
        // Where a thing is takes in whatever holds it, and a rule that changes nothing has no footprint to keep to.
        if (role !== 'world' || (kinds.includes('reads') && (kind === 'place' || own.length === 0))) return;
        const isPhysical = !['state', 'counter', 'fired', 'field'].includes(kind);
        checked++;
        if (!own.some(({ slots, things }) => slots.has(slot) || (isPhysical && things.has(game.things[entity ?? -1]!))))
          expect.fail(`${name} is outside the ${kinds.join(' and ')} of its rule`);
      };
      const [get, set] = [world.get.bind(world), world.set.bind(world)];
      world.get = (slot) => (check(slot, ['reads', 'writes']), get(slot));
      world.set = (slot, value) => (check(slot, ['writes']), set(slot, value));
      session.start();
      for (let turn = 0; turn < 300 && !session.isOver; turn++) session.send(wander(game.program, world, roll));
    }),
  );
  expect(checked).toBeGreaterThan(500);
}, 600_000);
