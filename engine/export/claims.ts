import type { Change, Edit } from '../compiler/text/change';
import { type Sources, textOf } from '../compiler/text/sources';

const FREE = 0;
/** New lines go in here, and more may. */
const SHARED = 1;
const TAKEN = 2;

const depthOf = ({ text }: Edit): number => /^\n+([ \t]*)/.exec(text)?.[1]?.length ?? Number.MAX_SAFE_INTEGER;

/** Where new lines share a place, the deeper go first, and so stay in the block that ends there. */
export const deepestFirst = (change: Change): Change => change.toSorted((a, b) => depthOf(b) - depthOf(a));

/** The text that some changes have touched, so that others can be kept off it. */
export class Claims {
  /** For each file, an even cell for each place between characters and an odd one for each character. */
  private readonly cells = new Map<string, Uint8Array>();

  constructor(private readonly sources: Sources) {}

  /** Claims all that a change touches, unless some of it is claimed already. */
  take(change: Change): boolean {
    const claims = change.map((edit) => this.claimOf(edit));
    if (claims.some(({ cells, as }) => cells.some((cell) => cell !== FREE && cell + as > 2 * SHARED))) return false;
    for (const { cells, as } of claims) cells.fill(as);
    return true;
  }

  private claimOf({ file, start, end, text }: Edit): { cells: Uint8Array; as: number } {
    const all = this.cells.get(file) ?? new Uint8Array(2 * textOf(this.sources, file).length + 2);
    this.cells.set(file, all);
    if (start < end) return { cells: all.subarray(2 * start + 1, 2 * end), as: TAKEN };
    if (/^\n|\n$/.test(text)) return { cells: all.subarray(2 * start, 2 * start + 1), as: SHARED };
    return { cells: all.subarray(Math.max(0, 2 * start - 1), 2 * start + 2), as: TAKEN };
  }
}
