import type { Compilation } from '../compiler/compilation';
import { isError } from '../compiler/text/diagnostic';
import type { Dialect } from '../language/dialect';
import type { QueryContext } from '../service/context';
import { unwrittenTexts } from './unwritten';

/** What the list of projects says of a story. */
export interface Listing {
  readonly title: string;
  readonly storyId: string | undefined;
  readonly description: string | undefined;
  readonly rooms: number;
}

export interface StorySummary {
  readonly revision: number;
  /** The last revision that had no error. Play, tests and the audit are of that one. */
  readonly validRevision: number | undefined;
  readonly dialect: Dialect;
  readonly listing: Listing;
  readonly errors: number;
  readonly warnings: number;
}

function listingOf({ model }: Compilation): Listing {
  const { about, entities } = model.draft;
  return {
    title: about.title,
    storyId: about.id,
    description: about.description?.text,
    rooms: entities.filter(({ kind }) => kind === 'room').length,
  };
}

export function summary({ story, lastValid }: QueryContext): StorySummary {
  return {
    revision: story.revision,
    validRevision: lastValid?.revision,
    dialect: story.model.dialect,
    listing: listingOf(story),
    errors: story.diagnostics.filter(isError).length,
    warnings:
      story.diagnostics.filter(({ severity }) => severity === 'warning').length + unwrittenTexts(story.model).length,
  };
}
