import { actionOf, addEffect, handoversOf, milestoneIn } from '../chart/lines';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { freeName } from '../names';
import { newPhraseKey, newScoreName } from '../phrase-keys';
import { MEND_ERRORS_FIRST } from '../refusals';
import { starterHoles } from '../starter-holes';
import { addLine } from './add-line';
import { performNow } from './together';

export interface Extension {
  readonly milestone: string;
  readonly by: 'text' | 'points';
}

/** Has a milestone, by its id, say a new text or award a new score. */
export const extendMilestone: Gesture<Extension> = gesture((draft, { milestone: id, by }) => {
  if (!draft.story.program) refuse(MEND_ERRORS_FIRST);
  const { model } = draft;
  const milestone = milestoneIn(draft, id);
  const setting = { at: model.sites[milestone.site], action: actionOf(milestone) };
  const score = milestone.phrase ? freeName(model, 'score', milestone.phrase) : newScoreName(model, setting);
  // Another thing's rule can award only a score of the story's.
  if (by === 'points' && handoversOf(model, milestone).length > 0)
    performNow(draft, addLine, {
      parent: 'header',
      spec: { form: 'score', holes: { ...starterHoles(draft.dialect, 'score'), name: score } },
    });
  if (by === 'points') addEffect(draft, id, { form: 'award', holes: { score } });
  else addEffect(draft, id, { form: 'phrase', holes: { phrase: newPhraseKey(model, { form: 'phrase' }, setting) } });
  return `Add ${by}`;
});
