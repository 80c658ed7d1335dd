import { Playthrough, type PlaythroughOptions } from '../../engine/rewards/playthrough';
import type { Game } from '../../engine/runtime/game';

/** A longer run would keep the player waiting. */
const MOST_REPLAYED = 3000;

/**
 * Plays the recorded commands again, which brings back UNDO and the transcript. That counts only if it comes to the very
 * place that was kept. If not, as when the story has changed, play goes on from the place alone.
 */
export function resume(game: Game, options: PlaythroughOptions): Playthrough {
  const { earlier, from, saves, hasHints } = options;
  if (!from || !earlier || earlier.commands.length > MOST_REPLAYED) return new Playthrough(game, options);
  // The replay has a store of its own, so that a SAVE in it cannot replace a later one.
  let saved = earlier.isPartial && saves?.read();
  let store = { read: () => saved, write: (save: string): void => void (saved = save) };
  let reached: string | undefined;
  const replaying: PlaythroughOptions = {
    seed: earlier.seed,
    hasHints,
    saves: { read: () => store.read(), write: (save) => store.write(save) },
  };
  const replay = new Playthrough(game, replaying);
  for (const [at, command] of earlier.commands.entries()) {
    if (at === earlier.commands.length - 1)
      Object.assign(replaying, { onPlace: (place?: string) => (reached = place) });
    replay.send(String(command?.input), command?.isOffered);
  }
  if (reached !== from || replay.session.isOver) return new Playthrough(game, options);
  for (const entry of replay.entries) entry.hint = undefined;
  store = saves ?? store;
  Object.assign(replaying, options);
  return replay;
}
