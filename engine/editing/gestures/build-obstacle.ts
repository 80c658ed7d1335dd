import { startOf } from '../../compiler/text/span';
import type { Ends } from '../chart/building';
import { milestoneIn } from '../chart/lines';
import { type Obstacle, OBSTACLES } from '../chart/obstacles';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { MEND_ERRORS_FIRST } from '../refusals';

export interface NewObstacle extends Ends {
  readonly obstacle: Obstacle;
}

/** Keeps one milestone, by its id, from happening until another has. */
export const buildObstacle: Gesture<NewObstacle> = gesture((draft, { obstacle, ...ends }) => {
  if (!draft.story.program) refuse(MEND_ERRORS_FIRST);
  const [before, after] = [milestoneIn(draft, ends.before), milestoneIn(draft, ends.after)];
  if (before === after) refuse('A milestone cannot wait for itself.');
  const { suits, build } = OBSTACLES[obstacle];
  if (obstacle !== 'alternative' && !suits(draft.model, before, after)) refuse('That no longer suits those two.');
  build(draft, ends);
  const line = draft.model.sites[milestoneIn(draft, ends.after).site];
  draft.selected = line && startOf(line.head);
  return 'Draw a wire';
});
