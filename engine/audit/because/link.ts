import type { Remedy } from '../../causes/reach/logic';
import type { Site } from '../../compiler/program/ids';

/** One sentence of a cause. A chain of them runs from what was wanted back to what is missing. */
export interface Link {
  readonly message: string;
  readonly site?: Site | undefined;
  readonly remedy?: Remedy | undefined;
  /** The story's things that it mentions. */
  readonly names?: readonly string[];
}

/** Chains that end in the same link share their cause. */
export function rootOf(chain: readonly Link[]): string {
  const root = chain.at(-1);
  return `${root?.site} ${root?.message}`;
}
