import type { QueryContext, ValidRevision } from '../../service/context';
import { type Branches, inputsOf, linesOf } from '../branches';
import { loadForPlay } from '../replayer';
import { Run } from '../run';

/** The story's own count of turns, as the transcript shows it, where a line leaves an earlier one and where it ends. */
export interface BranchTurns {
  readonly forksAt: number;
  readonly endsAt: number;
}

/** The turn after each step of the lines last asked about, so that a command replays only its own line. */
const lastCounts = new WeakMap<ValidRevision, ReadonlyMap<string, readonly number[]>>();

/** By each line's leaf. Only play can tell, since a command may take no turn, several, or one back. */
export async function branchTurns(
  { lastValid, giveWay }: QueryContext,
  { twigs, seed }: Pick<Branches, 'twigs'> & { readonly seed: number },
): Promise<ReadonlyMap<number, BranchTurns> | undefined> {
  if (!lastValid) return undefined;
  const branches = { twigs, current: 0 };
  const game = loadForPlay(lastValid.program);
  const [counts, turns] = [new Map<string, readonly number[]>(), new Map<number, BranchTurns>()];
  for (const { leaf, forksAt } of linesOf(branches)) {
    const inputs = inputsOf(branches, leaf);
    const key = JSON.stringify([seed, inputs]);
    let numbers = lastCounts.get(lastValid)?.get(key);
    if (!numbers) {
      const run = new Run(game, seed);
      for (const input of inputs) {
        run.send(input);
        if (!(await giveWay())) return undefined;
      }
      numbers = run.turns.filter(({ input }, at) => at === 0 || input !== undefined).map(({ status }) => status.turn);
    }
    counts.set(key, numbers);
    turns.set(leaf, { forksAt: numbers[forksAt] ?? 0, endsAt: numbers.at(-1) ?? 0 });
  }
  lastCounts.set(lastValid, counts);
  return turns;
}
