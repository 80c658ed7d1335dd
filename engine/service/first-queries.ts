import { MAP_QUERIES } from '../graphs/map-queries';
import { declarations } from '../panels/declarations';
import { outline } from '../panels/outline';
import { summary } from '../panels/summary';
import { PANE_QUERIES } from '../playtest/pane-queries';
import type { Query } from './context';

/** What the first screen asks. The rest are in `lazy-queries.ts`. */
export const FIRST_QUERIES = {
  summary,
  outline,
  declarations,
  ...MAP_QUERIES,
  ...PANE_QUERIES,
} satisfies Record<string, Query>;
