import { byId } from '../compiler/program/ids';

/** The commands typed so far, as a tree: rewinding and typing something else keeps both. */
export interface BranchNode {
  readonly input: string;
  readonly parent: number;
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
  return pathTo(branches, leaf).map((at) => byId(branches.twigs, at).input);
}

/** Goes on from `from`, following what was typed before for as long as it is the same. */
export function grow(branches: Branches, inputs: readonly string[], from: number = branches.current): Branches {
  const twigs = [...branches.twigs];
  let current = from;
  for (const input of inputs) {
    const parent = current;
    const known =
      parent === twigs.length - 1 ? -1 : twigs.findIndex((twig) => twig.parent === parent && twig.input === input);
    current = known < 0 ? twigs.push({ input, parent }) - 1 : known;
  }
  return { twigs, current };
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
  const pruned = leaves.reduce((tree, leaf) => grow(tree, inputsOf(branches, leaf), 0), NO_BRANCHES);
  return grow(pruned, inputsOf(branches), 0);
}
