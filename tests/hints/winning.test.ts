import { describe, expect, test } from 'vitest';
import { endingsOf } from '../../engine/audit/goals';
import { loadGame } from '../../engine/runtime/load';
import { corpusStories } from '../support/corpus';
import { compileValid, sample, SAMPLES } from '../support/stories';
import { fuzzRuns } from '../support/thorough';
import { tramAndSloop, VOYAGES } from '../support/voyages';
import { hinted } from './following';

const WANDERINGS = fuzzRuns(2, 4);
const written = [
  ...SAMPLES.map((id) => [id, sample(id)] as const),
  ...Object.entries({ ...VOYAGES, 'tram and sloop': tramAndSloop(true) }),
];
const STORIES = [
  ...written.map(([name, text]) => [name, compileValid(text).program] as const),
  ...corpusStories().flatMap(([file, { program }]) => (file.startsWith('games') ? [[file, program!] as const] : [])),
];

describe.each(STORIES)('%s', (_, program) => {
  const game = loadGame(program);
  const hasWin = endingsOf(game).some(({ kind }) => kind === 'win');
  const isDone = (player: ReturnType<typeof hinted>) =>
    hasWin ? player.hasWon : player.session.world.get(game.score) === game.maxScore;

  test('following the hints from the start wins, with no way back and no words of the author’s', () => {
    const player = hinted(game);
    const texts = player.follow().map(({ text }) => text);
    expect(isDone(player)).toBe(true);
    expect(texts.filter((text) => /undo|restart|undefined|#|entity:/.test(text))).toEqual([]);
  });

  test('following them wins after wandering', () => {
    for (let seed = 1; seed <= WANDERINGS; seed++) {
      const player = hinted(game, seed);
      player.wander(program, (seed * 23) % 140);
      player.follow();
      expect(isDone(player), `seed ${seed}`).toBe(true);
    }
  }, 600_000);

  test('following them wins with wandering between them', () => {
    const player = hinted(game, 7);
    for (let leg = 0; leg < 4 && !player.session.isOver; leg++) {
      player.wander(program, 4 + leg);
      player.session.send(player.askInFull().offer?.input ?? 'look');
    }
    player.follow();
    expect(isDone(player)).toBe(true);
  });
});
