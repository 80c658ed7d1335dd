import { byId } from '../compiler/program/ids';

/** The commands typed so far, as a tree: rewinding and typing something else keeps both. */
export interface BranchNode {
  readonly input: string;
  readonly parent: number;
  /** The audit, a test or the ghost played it, and the designer has never typed it here. */
  readonly isShown?: boolean;
}

export interface Branches {
  /** The first is the opening, which has no input and no parent. */
  readonly twigs: readonly BranchNode[];
  readonly current: number;
}

export const NO_BRANCHES: Branches = { twigs: [{ input: '', parent: -1 }], current: 0 };

/** The twigs from the first command down to `leaf`. */
export function pathTo({ twigs, current }: Branches, leaf: number = current): number[] {
  const path: number[] = [];
  for (let at = leaf; at > 0; at = byId(twigs, at).parent) path.push(at);
  return path.reverse();
}

export function inputsOf(branches: Branches, leaf?: number): string[] {
  return twigsTo(branches, leaf).map(({ input }) => input);
}

/** Whether any command on the way to the current place, after the first `skipped`, was played for the designer. */
export function isShownRun(branches: Branches, skipped = 0): boolean {
  return twigsTo(branches)
    .slice(skipped)
    .some(({ isShown }) => isShown);
}

/** Marks the latest command as shown, even if the designer has typed it too. */
export function markShown({ twigs, current }: Branches): Branches {
  return { twigs: twigs.with(current, { ...byId(twigs, current), isShown: true }), current };
}

export type Step = Omit<BranchNode, 'parent'>;

export function twigsTo(branches: Branches, leaf?: number): BranchNode[] {
  return pathTo(branches, leaf).map((at) => byId(branches.twigs, at));
}

/** Goes on from `from`, following what was played before for as long as it is the same. */
export function growSteps(branches: Branches, steps: readonly Step[], from: number = branches.current): Branches {
  const twigs = [...branches.twigs];
  let current = from;
  for (const { input, isShown } of steps) {
    const parent = current;
    const known =
      parent === twigs.length - 1 ? -1 : twigs.findIndex((twig) => twig.parent === parent && twig.input === input);
    current = known < 0 ? twigs.length : known;
    if (known < 0 || !isShown) twigs[current] = { input, parent, ...(isShown && { isShown }) };
  }
  return { twigs, current };
}

/** The same, for commands that the designer typed. */
export function grow(branches: Branches, inputs: readonly string[], from?: number): Branches {
  return growSteps(
    branches,
    inputs.map((input) => ({ input })),
    from,
  );
}

/** Adds whole lines, and stays where it is. */
export function withLines(branches: Branches, lines: readonly (readonly Step[])[]): Branches {
  return { ...lines.reduce((tree, line) => growSteps(tree, line, 0), branches), current: branches.current };
}

export interface Line {
  readonly leaf: number;
  readonly length: number;
  /** How many commands it shares with an earlier line, and what it does next. */
  readonly forksAt: number;
  readonly first: string;
  readonly last: string;
}

/** One for each way through the tree, oldest first. */
export function linesOf(branches: Branches): Line[] {
  const { twigs } = branches;
  const parents = new Set(twigs.map(({ parent }) => parent));
  const seen = new Set<number>();
  return twigs.flatMap((twig, leaf) => {
    if (leaf === 0 || parents.has(leaf)) return [];
    const path = pathTo(branches, leaf);
    const forksAt = path.findIndex((at) => !seen.has(at));
    for (const at of path) seen.add(at);
    return [{ leaf, length: path.length, forksAt, first: byId(twigs, path[forksAt] ?? leaf).input, last: twig.input }];
  });
}

/** Keeps only the lines that end at `leaves`, and the current one. */
export function prune(branches: Branches, leaves: readonly number[]): Branches {
  const pruned = withLines(
    NO_BRANCHES,
    leaves.map((leaf) => twigsTo(branches, leaf)),
  );
  return growSteps(pruned, twigsTo(branches), 0);
}
