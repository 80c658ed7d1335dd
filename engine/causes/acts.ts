import { findStockAction, PICKING_UP } from '../actions';
import type { StockAction } from '../actions/vocabulary';
import type { OfKind, Statement } from '../compiler/program/rules';
import { DIRECTIONS } from '../language/words';
import type { Command } from '../runtime/command';
import type { Thing } from '../runtime/game';
import type { Context } from './cause';
import { anyValue, heldBy, tried } from './facts';
import type { GroundAction } from './grounding';
import { ActorActions, WALKS } from './stock';
import { needPresent, thingsOf } from './values';

/** What comes of an action that the story, and not the player, has someone try. */

function noteTried({ invariants, recorder }: Context, action: string, actor: Thing): void {
  const names = new Set([action, ...(findStockAction(action)?.parties.flatMap(({ as }) => as ?? []) ?? [])]);
  for (const name of names) for (const who of [actor, undefined]) recorder.make(tried(name, who));
  if (actor.hidden >= 0 && !invariants.players.includes(actor)) recorder.make(anyValue(actor.hidden));
}

/** The player may want it to fail as much as to succeed. */
function noteGround(context: Context, { actor, needs, outcomes, picksUp }: GroundAction): void {
  const { invariants, recorder } = context;
  for (const { fact } of [...needs, ...outcomes.flatMap((outcome) => outcome.needs)]) recorder.need(fact, 'either');
  for (const { makes, rolls } of outcomes) {
    for (const fact of makes) recorder.make(fact);
    for (const site of rolls) recorder.rolls.push(site);
  }
  for (const thing of picksUp) {
    noteTried(context, PICKING_UP.name, actor);
    for (const taking of new ActorActions(invariants, actor).on(PICKING_UP, thing)) noteGround(context, taking);
  }
}

/** A walk from whichever room the actor is in: by one direction, or by any. */
export function noteWalk(context: Context, actor: Thing, direction?: Command['direction']): void {
  const actorActions = new ActorActions(context.invariants, actor);
  for (const { name } of WALKS) noteTried(context, name, actor);
  for (const walk of context.invariants.rooms.flatMap(actorActions.walksFrom))
    if (walk.command.direction && (direction ?? walk.command.direction) === walk.command.direction)
      noteGround(context, walk);
}

function noteStockAct(
  context: Context,
  action: StockAction,
  actor: Thing,
  [nouns = [], seconds = []]: (readonly Thing[])[],
  text?: string,
): void {
  const actorActions = new ActorActions(context.invariants, actor);
  const second = seconds.length === 1 ? seconds[0]?.id : undefined;
  for (const noun of nouns.length > 0 ? nouns : [undefined]) {
    const found = actorActions.ground(action, { noun: noun?.id, second, text }, { hasAnySecond: seconds.length > 1 });
    if (found) noteGround(context, found);
  }
}

export function noteAct(context: Context, { actor, action, slots }: OfKind<Statement, 'act'>): void {
  const { invariants, recorder } = context;
  const named = slots.map(({ value }) => thingsOf(context, value)).filter(({ length }) => length > 0);
  const [text] = slots.flatMap(({ value }) => (value.kind === 'text' ? value.text : []));
  const [word] = slots.flatMap(({ value }) => (value.kind === 'word' ? value.word : []));
  const stock = invariants.game.actions.has(action) ? undefined : findStockAction(action);
  // The actor can only name what is in sight, which depends on where the player left it.
  for (const thing of named.flat()) recorder.need(heldBy(thing, 'anywhere'), 'either');
  for (const person of thingsOf(context, actor)) {
    needPresent(context, [person]);
    noteTried(context, action, person);
    if (stock && WALKS.includes(stock))
      noteWalk(
        context,
        person,
        DIRECTIONS.find((direction) => direction === word),
      );
    else if (stock) noteStockAct(context, stock, person, named, text);
  }
}
