import { COMMENT_QUERIES } from '../comments/queries';
import { SOURCE_QUERIES } from '../editing/source-queries';
import { actionsOf } from '../editing/verbs';
import { chartedFor } from '../graphs/puzzles/charted';
import { GRAPH_QUERIES } from '../graphs/queries';
import { INSPECTOR_QUERIES } from '../inspector/queries';
import { NOUN_QUERIES } from '../nouns/queries';
import { PACING_QUERIES } from '../pacing/queries';
import { fileUses } from '../panels/file-uses';
import { hintedMilestones } from '../panels/hinted-milestones';
import { problems } from '../panels/problems';
import { reachability } from '../panels/reachability';
import { search } from '../panels/search';
import { selected } from '../panels/selected';
import { PLAYTEST_QUERIES } from '../playtest/queries';
import { SCRIPT_QUERIES } from '../script/queries';
import { REACH_QUERIES } from '../script/reach-queries';
import type { Query, QueryContext } from './context';

/** A larger story's chart would hold up the first edits. */
const MOST_CHARTED_UNASKED = 150;

/** Does ahead of time what a view would wait for: conjugating the verbs that its cards use, and the puzzle chart. */
function warmUp({ story: { model, program } }: QueryContext): void {
  actionsOf(model);
  if (program && program.entities.length <= MOST_CHARTED_UNASKED) chartedFor(program, []);
}

/** These load when one is first asked. */
export const LAZY_QUERIES = {
  fileUses,
  hintedMilestones,
  problems,
  reachability,
  search,
  selected,
  warmUp,
  ...COMMENT_QUERIES,
  ...GRAPH_QUERIES,
  ...INSPECTOR_QUERIES,
  ...NOUN_QUERIES,
  ...PACING_QUERIES,
  ...PLAYTEST_QUERIES,
  ...SCRIPT_QUERIES,
  ...REACH_QUERIES,
  ...SOURCE_QUERIES,
} satisfies Record<string, Query>;

export function lazyQuery(name: string): Query | undefined {
  return new Map<string, Query>(Object.entries(LAZY_QUERIES)).get(name);
}
