import type { StoryCause } from '../causes/cause';
import type { Causes } from '../causes/causes';
import { anyValue, equals, type Fact, type Need } from '../causes/facts';
import { pushLegsIn } from '../causes/routes';
import { isHolder } from '../causes/surroundings';
import type { Site } from '../compiler/program/ids';
import type { Sequence } from '../compiler/program/schedule';
import { statementsIn } from '../compiler/program/walk';
import { HANDS } from '../language/limits';
import { ENDING_OF, isEndingStatement } from '../runtime/events';
import type { Game, Thing } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import { transportOf } from '../runtime/transport/transport';
import { couriersIn, hasOddPlacings, keepsAll, ridesIn } from './carriers';
import { dropSites, isHurried } from './drop-sites';
import { endingsOf } from './goals';
import { hasRuleFor, isGuarded, isMapSafe, LETTING_GO, thingsChangedBy } from './map-safety';
import { Relevance } from './relevance';
import { Subgoals } from './subgoals';
import { isTalkPartial } from './talk';
import { testsAskedIn } from './tests-asked';

/** A clock that can do nothing but lose the game, with the turn on which it does. */
export interface Deadline {
  readonly site: Site;
  readonly turn: number;
  readonly slots: readonly Slot[];
}

/** The part of a game that can bear on endings, scores, arcs and where the player goes. */
export interface Slice {
  readonly game: Game;
  readonly causes: Causes;
  readonly relevant: Relevance;
  readonly deadlines: readonly Deadline[];
  /** The endings that those bring. A search that merges turns never waits for one, and so cannot rule it out. */
  readonly lateEndings: ReadonlySet<Site>;
  /** Something that matters comes with time, so that it can pay to do several things in one turn. */
  readonly isHurried: boolean;
  readonly isHurriedWithoutDeadlines: boolean;
  /** Chosen moves may leave out a way to sway a modelled person. */
  readonly isTalkPartial: boolean;
  /** The last turn that any other step waits for. */
  readonly lastTimedTurn: number;
  /** Nothing can come between the player and a thing that they put down. */
  readonly isMapSafe: boolean;
  /** The only rooms in which it is worth leaving a thing, where that is not all of them. */
  readonly dropSites: ReadonlySet<Thing> | undefined;
  /** Putting a thing in or on one of these can do no harm that dropping or keeping it cannot. */
  readonly harmlessHolders: ReadonlySet<Thing>;
  /** Odd rules make it unsafe to leave any move out. */
  readonly wantsEverything: boolean;
}

function fatalTurn({ ending }: Game, storyCauses: readonly StoryCause[], { steps }: Sequence): number | undefined {
  let turn = 0;
  for (const { anchor, body, site } of steps) {
    if (anchor.kind === 'becomes') return undefined;
    turn = anchor.kind === 'later' ? turn + Math.max(1, anchor.turns) : Math.max(turn + 1, anchor.turn);
    const own = storyCauses.filter(({ rule }) => rule === site);
    if (own.length === 0) continue;
    const isFatal =
      body.some((statement) => isEndingStatement(statement) && !statement.when) &&
      !statementsIn(body).some((statement) => isEndingStatement(statement) && ENDING_OF[statement.kind] === 'win') &&
      own.every(({ makes }) => makes.some((fact) => fact.kind === 'value' && fact.slot === ending));
    return isFatal ? turn : undefined;
  }
  return undefined;
}

type Clocks = Pick<
  Slice,
  'deadlines' | 'lastTimedTurn' | 'lateEndings' | 'isHurried' | 'isHurriedWithoutDeadlines' | 'isTalkPartial'
>;

/** It happens at a turn's end, and does more than reward the player or count their progress. */
function comesWithTime({ slots, ending, program }: Game, { kind, rule, playerTrigger, makes }: StoryCause): boolean {
  // The start block has run before any turn.
  if (kind === 'statement' && rule === program.site) return false;
  const onlyCounts = (slot: Slot): boolean =>
    HARMLESS_SLOTS.has(slots.describe(slot).kind) && !testsAskedIn(program).asksProgress;
  const isHarmless = (fact: Fact): boolean =>
    fact.kind === 'value' && (fact.slot === ending ? fact.least === 1 && fact.most === 1 : onlyCounts(fact.slot));
  return (kind === 'clock' || !playerTrigger) && !makes.every(isHarmless);
}

const HARMLESS_SLOTS: ReadonlySet<string> = new Set(['score', 'total', 'arc', 'ticked']);

function clocksOf(causes: Causes, relevant: Relevance): Clocks {
  const { game, invariants } = causes;
  const deadlines: Deadline[] = [];
  let lastTimedTurn = relevant.lastAskedTurn;
  for (const sequence of game.program.sequences) {
    const slots = invariants.slotsAt(sequence.site);
    if (!slots.some((slot) => relevant.slots.has(slot))) continue;
    const turn = fatalTurn(game, [...relevant.storyCauses], sequence);
    if (turn !== undefined) deadlines.push({ site: sequence.site, turn, slots });
    else
      for (const { anchor } of sequence.steps)
        if (anchor.kind === 'at-turn') lastTimedTurn = Math.max(lastTimedTurn, anchor.turn);
  }
  const { hunger } = game.program;
  const canBeEased = game.things.some(({ traits }) => traits.edible);
  if (hunger?.fatal !== undefined && hunger.grows > 0 && !canBeEased)
    deadlines.push({ site: hunger.site, turn: Math.ceil(hunger.fatal / hunger.grows), slots: [game.hunger] });
  const timed = game.program.sequences.filter(({ site }) => deadlines.some((deadline) => deadline.site === site));
  const late = statementsIn(timed.flatMap(({ steps }) => steps.flatMap(({ body }) => body)));
  const lateEndings = new Set([...late, hunger ?? []].flat().map(({ site }) => site));
  const own = new Set([...timed, ...timed.flatMap(({ steps }) => steps), hunger ?? []].flat().map(({ site }) => site));
  const timely = [...relevant.storyCauses].filter((cause) => !own.has(cause.rule) && comesWithTime(game, cause));
  const isPressed = relevant.lastAskedTurn > 0 || (hunger?.fatal !== undefined && canBeEased);
  const isHurriedWithoutDeadlines = isPressed || timely.length > 0;
  const people = new Set(game.program.cast?.people.map(({ site }) => site));
  const hasOtherClocks = isPressed || deadlines.length > 0 || timely.some(({ rule }) => !people.has(rule));
  return {
    deadlines,
    lastTimedTurn,
    lateEndings,
    isTalkPartial: isTalkPartial(causes, relevant, hasOtherClocks),
    isHurriedWithoutDeadlines,
    isHurried: isHurriedWithoutDeadlines || deadlines.length > 0,
  };
}

/** What every search keeps: how the story ends, its arcs, and the whole map. */
function relevanceOfGoals(causes: Causes, withScores: boolean): Relevance {
  const { game, invariants } = causes;
  const relevant = new Relevance(causes);
  const arcs = game.arcs.flatMap(({ chapter, ticked }) => [chapter, ticked]);
  relevant.include([game.ending, game.player, ...arcs].map(anyValue));
  if (withScores) relevant.include([anyValue(game.score)]);
  relevant.includeThings([
    ...invariants.rooms,
    ...game.things.filter(({ kind }) => kind === 'door'),
    ...invariants.players,
  ]);
  // Whatever takes the player across the map is part of it.
  relevant.includeThings([...game.things.filter(({ entity }) => entity.vehicle), ...pushLegsIn(invariants).keys()]);
  for (const slot of [...(transportOf(game)?.positions.values() ?? [])].flat()) relevant.include([anyValue(slot)]);
  for (const actorActions of causes.playerActions)
    for (const walk of invariants.rooms.flatMap(actorActions.walksFrom))
      relevant.includeNeedsOf(walk.outcomes[0] ?? walk);
  return relevant;
}

const isRewardedInHand = ({ fact, polarity }: Need): boolean =>
  polarity === 'rewards' && fact.kind === 'place' && fact.isDirect && !fact.thing.fixed;

/**
 * Chosen moves carry things in the hand. Where holding one wins, a step may need it carried in a bag, so they cannot show
 * that a step is lost.
 */
export function mayNeedBagging({ game, relevant }: Slice): boolean {
  const isBag = (thing: Thing): boolean => !thing.fixed && thing.kind !== 'person' && isHolder(thing);
  return relevant.needs.some(isRewardedInHand) && game.things.some(isBag);
}

/** Whether the player may want a thing somewhere that putting it down or away might not get it. */
function hasAwkwardSubgoal(causes: Causes, relevant: Relevance): boolean {
  const subgoals = new Subgoals(causes, relevant, false);
  const refuses = (thing: Thing): boolean => isGuarded(causes, thing, LETTING_GO);
  const isFree = (thing: Thing): boolean =>
    relevant.needs.some(({ fact }) => fact.kind === 'place' && fact.thing === thing) &&
    subgoals.placesFor(thing).includes('anywhere');
  // A win for holding a thing can cut a later one short, unless the thing is carried in something else.
  if (relevant.needs.some(isRewardedInHand) && endingsOf(causes.game).filter(({ kind }) => kind === 'win').length > 1)
    return true;
  return [...relevant.things].some((thing) => {
    const places = thing.fixed ? [] : subgoals.placesFor(thing).filter((place) => place !== 'nowhere');
    return (
      places.length > 0 &&
      (isFree(thing) || refuses(thing) || places.some((place) => typeof place === 'object' && refuses(place)))
    );
  });
}

/**
 * Chosen moves take and drop in place of throwing. Where having a thing wins at a turn's end, only a throw gets it out of
 * its bag and leaves the game going, so they cannot rule out a dead end.
 */
export function needsThrowing({ game, causes, relevant }: Slice): boolean {
  const isBagged = ({ fact, polarity }: Need): boolean =>
    polarity === 'rewards' &&
    fact.kind === 'place' &&
    !fact.thing.fixed &&
    causes.invariants.declaredHolder(fact.thing)?.fixed === false;
  const endsByTime = ({ playerTrigger, makes }: StoryCause): boolean =>
    !playerTrigger && makes.some((fact) => fact.kind === 'value' && fact.slot === game.ending && fact.least === 1);
  return relevant.needs.some(isBagged) && [...relevant.storyCauses].some(endsByTime);
}

/** Nothing can keep what is put with it from being taken back. */
function isInert(causes: Causes): (holder: Thing) => boolean {
  const changed = thingsChangedBy(causes, causes.story);
  return (holder) => {
    const { kind, locked, traits, rules } = holder;
    return (
      kind !== 'person' &&
      locked < 0 &&
      traits.openable?.tool === undefined &&
      !traits.edible &&
      rules.size === 0 &&
      !changed.has(holder)
    );
  };
}

/**
 * For the `win` alone it leaves out scores. For `harm` it also takes in whatever the player could lose a thing to. A search
 * that starts in the middle of play `also` needs what the player has disturbed.
 */
export function sliceOf(
  causes: Causes,
  purpose: 'goals' | 'win' | 'harm' = 'goals',
  also: readonly Thing[] = [],
): Slice {
  const { game, invariants } = causes;
  const forHarm = purpose === 'harm';
  const relevant = relevanceOfGoals(causes, purpose === 'goals');
  const [rides, couriers] = [ridesIn(causes), couriersIn(causes)];
  relevant.includeThings([...also, ...rides, ...couriers.filter((courier) => !keepsAll(courier))]);
  if (couriers.length > 0 && new Subgoals(causes, relevant, false).wantedElsewhere().length > 0)
    relevant.includeThings(couriers);
  const portables = (): Thing[] => [...relevant.things].filter(({ fixed }) => !fixed);
  const carried = game.things.filter((thing) =>
    invariants.players.some((player) => player === invariants.declaredHolder(thing)),
  );
  const load = new Set([...portables(), ...carried]);
  const wantsEverything =
    load.size > HANDS ||
    invariants.players.length > 1 ||
    rides.length > 0 ||
    game.transport !== undefined ||
    hasOddPlacings(causes) ||
    hasAwkwardSubgoal(causes, relevant);
  if (load.size > HANDS) relevant.includeThings(load);
  const hasRules = (): boolean => portables().some((thing) => hasRuleFor(thing, LETTING_GO));
  const asked = new Set(relevant.needs.flatMap(({ fact }) => (fact.kind === 'place' ? [fact.holder] : [])));
  const isStill = isInert(causes);
  const isHarmless = (holder: Thing): boolean => isStill(holder) && !asked.has(holder);
  if (wantsEverything || forHarm) {
    const takesAll = wantsEverything || hasRules();
    const hasLights = invariants.rooms.some(({ needsLight }) => needsLight);
    const isPlain = (thing: Thing): boolean => thing.fixed && isHarmless(thing) && !(thing.open >= 0 && hasLights);
    relevant.includeThings(game.things.filter((thing) => isHolder(thing) && (takesAll || !isPlain(thing))));
  }
  const clocks = clocksOf(causes, relevant);
  const isCalm =
    forHarm &&
    !wantsEverything &&
    relevant.lastAskedTurn === 0 &&
    !isHurried(game, relevant.storyCauses, new Set(clocks.deadlines.map(({ site }) => site)));
  return {
    game,
    causes,
    relevant,
    ...clocks,
    isMapSafe: isCalm && isMapSafe(causes, relevant.storyCauses),
    dropSites: isCalm ? dropSites(causes, relevant.storyCauses) : undefined,
    harmlessHolders: new Set(
      isCalm && !hasRules() ? [...relevant.things].filter((thing) => isHolder(thing) && isHarmless(thing)) : [],
    ),
    wantsEverything,
  };
}

/** All of a game that anything changes, for the search of every move. */
export function wholeSliceOf(causes: Causes): Slice {
  const { game } = causes;
  const relevant = relevanceOfGoals(causes, true);
  // A counter that nothing compares is still followed, but not for ever upwards.
  const made = causes.story.flatMap(({ kind, makes }) => (kind === 'statement' ? makes : []));
  relevant.include(made.map((fact) => (fact.kind === 'value' ? equals(fact.slot, 0) : fact)));
  relevant.includeThings(game.things);
  for (const cause of causes.story) if (cause.kind === 'refusal') relevant.includeNeedsOf(cause);
  const clocks = clocksOf(causes, relevant);
  return {
    game,
    causes,
    relevant,
    ...clocks,
    isMapSafe: false,
    dropSites: undefined,
    harmlessHolders: new Set(),
    wantsEverything: true,
  };
}
