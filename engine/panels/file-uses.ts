import type { QueryContext } from '../service/context';

/** What a story makes of its project's files. */
export interface FileUses {
  /** Whether the main file has a story's header. */
  readonly hasHeader: boolean;
  /** The main file, and each that it imports. */
  readonly texts: readonly string[];
  /** The paths of the sounds and images that it names, present or not. */
  readonly media: readonly string[];
}

export function fileUses({ story: { model } }: QueryContext): FileUses {
  return {
    hasHeader: model.header !== undefined,
    texts: [...model.trees.keys()],
    media: model.draft.assets.flatMap(({ path }) => path ?? []),
  };
}
