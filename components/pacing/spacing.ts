import { type Curve, spacedRanks, totalAt } from '../../engine/pacing/curves';
import type { Intent } from '../../engine/service/protocol';
import type { Ranks } from './ScoreChart';

/**
 * A threshold for each rank. One that is held from the start stays so. The best run is followed unless a simulated one
 * scores more, since the time that a simulated player spends stuck says little of the game's length.
 */
export function proposalFor(ranks: Ranks, simulated: Curve | undefined, best: Curve | undefined): number[] | undefined {
  const [run] = [best ?? [], simulated ?? []].flat().sort((a, b) => totalAt(b, Infinity) - totalAt(a, Infinity));
  const first = ranks.filter(({ at }) => at === 0).map(({ at }) => at);
  const spaced = run && spacedRanks(run, ranks.length - first.length);
  return spaced && [...first, ...spaced];
}

/** The ranks that go down move lowest first, and the others highest first, so that no two ever cross. */
export function respacing(ranks: Ranks, proposed: readonly number[]): Intent {
  const moves = ranks.flatMap(({ line, at }, index) => (line ? { node: line, at, to: proposed[index] ?? at } : []));
  const ordered = [...moves.filter(({ at, to }) => to < at), ...moves.filter(({ at, to }) => to > at).toReversed()];
  return {
    gesture: 'together',
    intents: ordered.map(({ node, to }) => ({ gesture: 'editLine', node, values: { at: String(to) } })),
  };
}
