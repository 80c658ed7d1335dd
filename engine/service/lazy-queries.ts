import { SOURCE_QUERIES } from '../editing/source-queries';
import { GRAPH_QUERIES } from '../graphs/queries';
import { INSPECTOR_QUERIES } from '../inspector/queries';
import { PACING_QUERIES } from '../pacing/queries';
import { declarations } from '../panels/declarations';
import { fileUses } from '../panels/file-uses';
import { problems } from '../panels/problems';
import { reachability } from '../panels/reachability';
import { search } from '../panels/search';
import { selected } from '../panels/selected';
import { PLAYTEST_QUERIES } from '../playtest/queries';
import type { Query } from './context';

/** These load when one is first asked. */
export const LAZY_QUERIES = {
  declarations,
  fileUses,
  problems,
  reachability,
  search,
  selected,
  ...GRAPH_QUERIES,
  ...INSPECTOR_QUERIES,
  ...PACING_QUERIES,
  ...PLAYTEST_QUERIES,
  ...SOURCE_QUERIES,
} satisfies Record<string, Query>;

export function lazyQuery(name: string): Query | undefined {
  return new Map<string, Query>(Object.entries(LAZY_QUERIES)).get(name);
}
