import { dropping } from '../../actions/dropping';
import { giving } from '../../actions/giving';
import { taking } from '../../actions/taking';
import type { GoalStep } from '../../compiler/program/cast';
import { byId, type EntityId } from '../../compiler/program/ids';
import type { Thing } from '../../runtime/game';
import { noteAct, noteWalk } from '../acts';
import type { Context } from '../cause';
import { readCondition } from '../conditions';
import { heldBy, type Whereabouts } from '../facts';
import { needPresent } from '../values';

/** What one step of a goal needs and makes. */
export function noteGoalStep(context: Context, person: Thing, step: GoalStep): void {
  const { invariants, recorder } = context;
  const { things, program } = invariants.game;
  const needPlaces = (...ids: EntityId[]): void => {
    for (const id of ids) recorder.need(heldBy(byId(things, id), 'anywhere'), 'either');
  };
  const hands = (action: string, holder: Whereabouts, ...ids: [EntityId, ...EntityId[]]): void => {
    needPlaces(...ids);
    const slots = ids.map((entity, at) => ({
      name: at === 0 ? 'item' : 'recipient',
      value: { kind: 'entity', entity } as const,
    }));
    if (program.conventions.peopleAct)
      noteAct(context, { kind: 'act', site: step.site, actor: { kind: 'it' }, action, slots });
    else recorder.make(heldBy(byId(things, ids[0]), holder));
  };
  needPresent(context, [person]);
  switch (step.kind) {
    case 'goal-seek':
    case 'goal-move':
      if (step.kind === 'goal-seek') needPlaces(step.target);
      return program.conventions.peopleAct ? noteWalk(context, person) : recorder.make(heldBy(person, 'anywhere'));
    case 'goal-acquire':
      return hands(taking.name, person, step.thing);
    case 'goal-drop':
      return hands(dropping.name, 'anywhere', step.thing);
    case 'goal-give':
      return hands(giving.name, byId(things, step.to), step.thing, step.to);
    case 'goal-wait':
      return readCondition(context, step.condition);
    case 'act':
      return noteAct(context, step);
    case 'goal-say':
    case 'goal-act':
  }
}
