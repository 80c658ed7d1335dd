import type { HolePart } from '../../language/spelling';
import type { Candidate } from './candidates';
import type { Hole, ValidNode } from './tree';

/** The tokens that a hole has taken. It becomes a `Hole` only if the rest of the line fits. */
interface Filling {
  part: HolePart;
  from: number;
  to: number;
  node: ValidNode | undefined;
  items: readonly Hole[] | undefined;
}

/** One spelling being tried. Those of the forms within its holes follow it in a chain, which each line uses again. */
export class Attempt {
  to = 0;
  /** Only the first `filled` are of this spelling. */
  readonly fillings: Filling[] = [];
  filled = 0;
  inner: Attempt | undefined = undefined;

  constructor(public candidate: Candidate) {}

  push(part: HolePart, from: number, to: number, node?: ValidNode, items?: readonly Hole[]): void {
    if (this.filled === this.fillings.length) this.fillings.push({ part, from, to, node, items });
    const filling = this.fillings[this.filled++]!;
    filling.part = part;
    filling.from = from;
    filling.to = to;
    filling.node = node;
    filling.items = items;
  }
}
