import type { Sources } from '../compiler/text/sources';
import type { QueryContext } from '../service/context';

/** The last valid revision, for a worker that compiles it for itself. */
export interface ValidStory {
  readonly revision: number;
  readonly sources: Sources;
  /** The sounds and images that it names. */
  readonly assets: readonly string[];
}

export function validStory({ lastValid }: QueryContext): ValidStory | undefined {
  if (!lastValid) return undefined;
  const { revision, sources, program } = lastValid;
  return { revision, sources, assets: [...new Set(program.assets.flatMap(({ path }) => path ?? []))] };
}
