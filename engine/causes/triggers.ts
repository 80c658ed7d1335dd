import { answering } from '../actions/answering';
import type { Party, StockAction } from '../actions/vocabulary';
import type { Thing } from '../runtime/game';
import type { PlayerTrigger } from './cause';
import type { GroundAction } from './grounding';
import { IN_WORLD_ACTIONS } from './stock';

/** Which stock actions set off which rules. */

/** A part that a trigger's thing can play in a stock action. `other` is a room, a door, what the actor is in, or whom they are talking with. */
export interface TriggerRole {
  readonly action: StockAction;
  readonly as: 'noun' | 'second' | 'other';
}

function roleOf({ thing: { kind } }: Party): TriggerRole['as'] {
  return kind === 'noun' || kind === 'second' ? kind : 'other';
}

export function rolesFor({ action: name, topic }: PlayerTrigger): TriggerRole[] {
  return IN_WORLD_ACTIONS.flatMap((action) =>
    action.parties
      .filter(({ as = action.name, byRole }) => as === name && !byRole)
      .map((party) => ({ action, as: roleOf(party) }))
      .filter(({ as }) => !topic || as === 'noun'),
  );
}

function plays({ command, route }: GroundAction, party: Party, thing: Thing): boolean {
  const as = roleOf(party);
  if (as !== 'other') return command[as] === thing.id;
  return route
    ? route.room === thing || route.way.door === thing
    : (thing.kind === 'room') === (party.thing.kind === 'room');
}

/** Whether a ground action asks the rule that has this trigger. */
export function setsOff(ground: GroundAction, { action, thing, topic }: PlayerTrigger): boolean {
  // ANSWER is the telling of an answer to whoever has asked.
  if (topic && ground.action === answering) return 'isAnswer' in topic;
  if (topic && thing) return ground.action.usesTopics === true && ground.command.noun === thing.id;
  return ground.action.parties.some((party) => {
    if ((party.as ?? ground.action.name) !== action) return false;
    return !thing || (!party.byRole && plays(ground, party, thing));
  });
}
