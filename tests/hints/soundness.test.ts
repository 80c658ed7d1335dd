import { expect, test } from 'vitest';
import { endingsOf } from '../../engine/audit/goals';
import { IN_WORLD_ACTIONS } from '../../engine/causes/stock';
import { lexiconOf } from '../../engine/commands/lexicon';
import { loadGame } from '../../engine/runtime/load';
import { bruteForce, keyOf } from '../audit/brute-force';
import { generatedStory } from '../audit/generated';
import { anyCommand, dice, wander } from '../support/wandering';
import { hinted } from './following';
import { fuzzRuns, fuzzSeed } from '../support/thorough';

const [FIRST, COUNT] = [fuzzSeed(), fuzzRuns(30)];

test('on generated stories no game is called lost that the brute force can win, and every route wins', () => {
  const seen = { lost: 0, led: 0, unsettled: 0 };
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const { text, program } = generatedStory(seed);
    const [game, roll] = [loadGame(program), dice(seed)];
    if (!endingsOf(game).some(({ kind }) => kind === 'win') || !hinted(game).askInFull().offer) continue;
    let truths: [ReturnType<typeof bruteForce>] | undefined;
    const typeable = new Set(lexiconOf(game).phrasings.map(({ action }) => action));
    const actions = IN_WORLD_ACTIONS.filter(({ name }) => typeable.has(name));
    for (let run = 1; run <= 12; run++) {
      const [player, typed] = [hinted(game, run), [] as string[]];
      const { session } = player;
      for (let left = roll(40); left > 0 && !session.isOver; left--) {
        const { name } = actions[roll(actions.length)]!;
        typed.push(roll(3) ? wander(program, session.world, roll) : anyCommand(session.world, roll, name));
        session.send(typed.at(-1)!);
      }
      if (session.isOver) continue;
      const { text: said, offer } = player.askInFull();
      const about = `seed ${seed}, run ${run}: ${typed.join('. ')}\n${said}\n${text}`;
      if (/can no longer be won|cannot be won/.test(said)) {
        const [truth] = (truths ??= [bruteForce(program, 1500)]);
        if (truth) seen.lost++;
        expect(truth?.canWinFrom(keyOf(session.world)), about).not.toBe(true);
      } else seen[said.startsWith('No hint') ? 'unsettled' : 'led']++;
      if (!offer || offer.input === 'restart') continue;
      player.follow();
      expect(player.hasWon, about).toBe(true);
    }
  }
  if (process.env.FUZZ_RUNS) console.log(seen);
  expect(Math.min(seen.lost, seen.led)).toBeGreaterThan(0);
}, 3_600_000);
