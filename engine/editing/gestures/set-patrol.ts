import { termsOf } from '../../compiler/analysis/entity-names';
import type { Node } from '../../compiler/syntax/tree';
import { refuse } from '../drafting';
import { blockOf } from '../entities';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { addTerm } from './add-term';
import { setTermSetting } from './set-term-setting';
import { performIn, performNow } from './together';

export interface PatrolSetting {
  readonly person: Node;
  /** The names of its rooms, in order. */
  readonly route: readonly string[];
}

/** Gives a person a patrol, or theirs another route. */
export const setPatrol: Gesture<PatrolSetting> = gesture((draft, { person, route }) => {
  const { entity } = blockOf(draft.model, person);
  if (entity.kind !== 'person') refuse('Only a person can patrol.');
  if (!entity.traits.patrol) performIn(draft, addTerm, { entity: person, term: 'patrol' });
  const term = termsOf(draft.current(person)).find(
    (one) => one.form === 'trait-use' && one.holes.trait.text === 'patrol',
  );
  performNow(draft, setTermSetting, {
    term: term ?? refuse('They have no patrol.'),
    key: 'route',
    text: route.join(', '),
  });
  return 'Change a patrol';
});
