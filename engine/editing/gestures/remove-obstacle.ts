import type { Ends } from '../chart/building';
import { enforcersOf } from '../chart/enforcers';
import { milestoneIn } from '../chart/lines';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { findMilestone } from '../../chart/milestones';
import { MEND_ERRORS_FIRST } from '../refusals';

const MOST_LINES = 24;

/** Takes out the lines that keep one milestone, by its id, until after another. */
export const removeObstacle: Gesture<Pick<Ends, 'before' | 'after'>> = gesture((draft, ends) => {
  if (!draft.story.program) refuse(MEND_ERRORS_FIRST);
  if (enforcersOf(draft.story, milestoneIn(draft, ends.before), milestoneIn(draft, ends.after)).length === 0)
    refuse('No line of the story enforces that by itself.');
  for (let count = 0; count < MOST_LINES; count++) {
    // A milestone that was nothing but one of those lines goes with it.
    const [before, after] = [ends.before, ends.after].map((id) => findMilestone(draft.model.draft, id));
    const [next] = before && after ? enforcersOf(draft.story, before, after) : [];
    if (!next) break;
    next.remove(draft);
  }
  return 'Delete a wire';
});
