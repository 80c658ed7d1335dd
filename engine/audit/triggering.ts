import { expectedSecond } from '../actions/queries';
import type { StockAction } from '../actions/vocabulary';
import type { PlayerTrigger } from '../causes/cause';
import type { Causes } from '../causes/causes';
import type { GroundAction } from '../causes/grounding';
import { type ActorActions, PLACINGS, takesNouns, WALKS } from '../causes/stock';
import { isHolder } from '../causes/surroundings';
import { rolesFor, type TriggerRole } from '../causes/triggers';
import { remembering } from '../compiler/text/remembering';
import { HANDS } from '../language/limits';
import type { Thing } from '../runtime/game';
import { namedBy } from '../runtime/thing';
import { mayMeet } from './carriers';
import { NONSENSE, waysToRaise } from './topics';

/** The stock commands worth trying for the sake of a rule. */

/** Its second noun is the player's free choice, and makes a difference. */
function pairsFreely(action: StockAction): boolean {
  return (
    takesNouns(action, 2) &&
    !expectedSecond(action) &&
    (!takesNouns(action, 1) || PLACINGS.includes(action) || action.pairsWithAnything === true)
  );
}

/** Where there is more to carry than hands can hold, each further portable thing that a search follows makes it far larger. */
const costlyIn = remembering(({ game }: Causes): Thing[] => {
  const portables = game.things.filter(({ fixed }) => !fixed);
  return portables.length > HANDS ? portables : [];
});
const isCostly = (causes: Causes, thing: Thing): boolean => !thing.fixed && costlyIn(causes).length > 0;

/** Past this many, things are not paired with every holder. */
export const MOST_PAIRS = 20_000;

const holdersIn = remembering(({ game }: Causes): Thing[] => game.things.filter(isHolder));

export const hasTooManyPairs = (causes: Causes): boolean =>
  holdersIn(causes).length * costlyIn(causes).length > MOST_PAIRS;

/** It is another way to do what the rule is for, with any holder named, and the story is too large to try them all. */
const isSkipped = (causes: Causes, { action, as }: TriggerRole, playerTrigger: PlayerTrigger): boolean =>
  as === 'noun' && action.name !== playerTrigger.action && pairsFreely(action) && hasTooManyPairs(causes);

function pairsOf(
  actorActions: ActorActions,
  { action, as }: TriggerRole,
  thing: Thing,
  others: readonly Thing[],
): GroundAction[] {
  return others.flatMap((other) => {
    const [noun, second] = as === 'noun' ? [thing, other] : [other, thing];
    return other === thing ? [] : (actorActions.ground(action, { noun: noun.id, second: second.id }) ?? []);
  });
}

/** The pairs in which a thing plays a part. A second noun that the action has no use for is left out. */
function usefulPairs(
  causes: Causes,
  actorActions: ActorActions,
  part: TriggerRole,
  playerTrigger: PlayerTrigger,
  thing: Thing,
  others: readonly Thing[],
): GroundAction[] {
  const { action, as } = part;
  const { things } = causes.game;
  const expected = expectedSecond(action);
  if (!takesNouns(action, 2) || (as === 'noun' && !pairsFreely(action))) return [];
  if (isSkipped(causes, part, playerTrigger)) return [];
  // A room can be named as what a thing is taken from, which only a rule for that very action can tell from taking.
  const namesRooms = action.name === playerTrigger.action && !PLACINGS.includes(action);
  const canHold = (other: Thing): boolean =>
    isHolder(other) || (action.pairsWithAnything ?? (namesRooms && other.kind === 'room'));
  if (as === 'noun') return pairsOf(actorActions, part, thing, others.filter(canHold));
  // What names no key or tool of its own takes any second noun, and that noun's rules then answer too.
  const takesIt = (other: Thing): boolean => {
    const tool = expected && namedBy(things, other, expected);
    return tool ? tool === thing : mayMeet(causes, other, thing) && !isCostly(causes, other);
  };
  if (expected) return pairsOf(actorActions, part, thing, things.filter(takesIt));
  const isForOneGift = playerTrigger.wantsOneGift && PLACINGS.includes(action);
  return isForOneGift
    ? []
    : pairsOf(
        actorActions,
        part,
        thing,
        pairsFreely(action) && !action.pairsWithAnything ? others.filter(({ fixed }) => !fixed) : others,
      );
}

function playing(
  causes: Causes,
  actorActions: ActorActions,
  part: TriggerRole,
  playerTrigger: PlayerTrigger,
  thing: Thing,
  others: readonly Thing[],
): GroundAction[] {
  const { action, as } = part;
  const { topic } = playerTrigger;
  if (action.usesTopics) {
    const texts = topic ? waysToRaise(causes.game.program, thing.id, topic) : [];
    return (texts.length > 0 ? texts : [NONSENSE]).flatMap(
      (text) => actorActions.ground(action, { noun: thing.id, second: topic?.entity, text }) ?? [],
    );
  }
  return [
    ...(as === 'noun' ? actorActions.on(action, thing) : []),
    ...usefulPairs(causes, actorActions, part, playerTrigger, thing, others),
  ];
}

/** Whether a rule could be set off by a pair that `isSkipped`, or as the second noun of a thing that `isCostly`. */
export function hasUntriedPartner(causes: Causes, playerTrigger: PlayerTrigger): boolean {
  const { thing } = playerTrigger;
  const { things } = causes.game;
  return rolesFor(playerTrigger).some((part) => {
    if (isSkipped(causes, part, playerTrigger)) return true;
    const expected = part.as === 'second' && expectedSecond(part.action);
    const others = expected && thing ? costlyIn(causes).filter((other) => !namedBy(things, other, expected)) : [];
    return (
      thing !== undefined &&
      causes.playerActions.some((actorActions) =>
        others.some((other) => pairsOf(actorActions, part, thing, [other]).length > 0),
      )
    );
  });
}

/** Each ground action that sets a trigger off, among some things. Walks are always tried, so they are left out. */
export function triggeringActions(
  causes: Causes,
  playerTrigger: PlayerTrigger,
  among: readonly Thing[],
): GroundAction[] {
  const parts = rolesFor(playerTrigger).filter(({ action }) => !WALKS.includes(action));
  return causes.playerActions.flatMap((actorActions) =>
    parts.flatMap((part) => {
      const { action, as } = part;
      const isBare = takesNouns(action, 0) && (as === 'other' || (as === 'noun' && !playerTrigger.thing));
      const bare = isBare ? [actorActions.ground(action, {}) ?? []].flat() : [];
      if (as === 'other' || (as === 'second' && !playerTrigger.thing && pairsFreely(action))) return bare;
      return [
        ...bare,
        ...(playerTrigger.thing ? [playerTrigger.thing] : among).flatMap((thing) =>
          playing(causes, actorActions, part, playerTrigger, thing, among),
        ),
      ];
    }),
  );
}

/** Any small thing might be what is given or shown, and any holder might take it. */
export function partnersFor(causes: Causes, playerTrigger: PlayerTrigger): Thing[] {
  const { things } = causes.game;
  const { thing } = playerTrigger;
  const parts = rolesFor(playerTrigger).filter(
    ({ action }) => action.name === playerTrigger.action && pairsFreely(action),
  );
  const [portables, holders] =
    parts.length > 0 ? [things.filter(({ fixed }) => !fixed), things.filter(isHolder)] : [[], []];
  return parts.flatMap((part) => {
    const others = part.action.pairsWithAnything ? things : ({ noun: holders }[String(part.as)] ?? portables);
    if (!thing) return others;
    if (part.as === 'second' && playerTrigger.wantsOneGift) return [];
    const canPair = (other: Thing): boolean =>
      causes.playerActions.some((actorActions) => pairsOf(actorActions, part, thing, [other]).length > 0);
    return others.filter(canPair);
  });
}
