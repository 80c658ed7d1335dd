import type { PlayerTrigger } from '../causes/cause';
import type { Cause, Causes } from '../causes/causes';
import {
  equals,
  type Fact,
  heldBy,
  keyOf,
  type Need,
  outside,
  overlaps,
  type PlaceFact,
  subjectOf,
  type Whereabouts,
} from '../causes/facts';
import { isTrue } from '../causes/truth';
import type { GroundAction } from '../causes/grounding';
import { isHolder, isLight } from '../causes/surroundings';
import { factsOfLight } from '../causes/conditions';
import type { Thing } from '../runtime/game';
import { couriersIn, keepsAll, ridesIn } from './carriers';
import { triggeringActions } from './triggering';
import type { Relevance } from './relevance';

/**
 * The facts that a player could have a reason to bring about: what the story asks for, and then what the actions that
 * make those ask for. A command that makes none of them, and sets off no rule, brings no goal nearer.
 */
export class Subgoals {
  /** The actions that set off a rule which matters. */
  readonly triggering: GroundAction[] = [];
  /** Things that the player is asked to have, where having them can only add to what happens. */
  private readonly rewarded = new Set<Thing>();
  private readonly bySubject = new Map<number | string, Fact[]>();
  private readonly keys = new Set<string>();
  private readonly queue: Fact[] = [];

  /** `shedsRewards` lets the player put down what is only rewarded, which can change the score but never whether they win. */
  constructor(
    private readonly causes: Causes,
    private readonly relevance: Relevance,
    shedsRewards: boolean,
  ) {
    for (const need of relevance.needs) this.addStoryNeed(need);
    if (shedsRewards) for (const thing of this.rewarded) this.add(heldBy(thing, 'underfoot'));
    const things = [...relevance.things];
    for (const playerTrigger of relevance.playerTriggers) this.addTrigger(playerTrigger, things);
    if (things.some(({ concealed }) => concealed >= 0))
      for (const thing of things) this.add({ kind: 'revealed', thing });
    this.addCarrying(things);
    for (let fact = this.queue.pop(); fact; fact = this.queue.pop()) this.regress(fact);
  }

  has(made: Fact): boolean {
    return this.bySubject.get(subjectOf(made))?.some((wished) => overlaps(made, wished)) ?? false;
  }

  /** Where the player may want a thing, other than in hand. */
  placesFor(thing: Thing): Whereabouts[] {
    const { players } = this.causes.invariants;
    const holders = (this.bySubject.get(thing.id) ?? []).flatMap((fact) =>
      fact.kind === 'place' ? [fact.holder] : [],
    );
    return holders.filter((holder) => !players.some((player) => player === holder));
  }

  /** The things that the story wants somewhere other than in hand or with some person. */
  wantedElsewhere(): Thing[] {
    const isElsewhere = (place: Whereabouts): boolean =>
      typeof place === 'string' ? place !== 'nowhere' : place.kind !== 'person';
    return [...this.relevance.things].filter((thing) => !thing.fixed && this.placesFor(thing).some(isElsewhere));
  }

  /** A ride may be the way to anywhere, and a courier or a bag the way to get a thing there. */
  private addCarrying(things: readonly Thing[]): void {
    const { causes, relevance } = this;
    for (const ride of ridesIn(causes)) for (const player of causes.invariants.players) this.add(heldBy(player, ride));
    const portables = things.filter(({ fixed }) => !fixed);
    const places = new Set(portables.flatMap((thing) => this.placesFor(thing)));
    for (const bag of portables.filter(isHolder))
      for (const place of places) if (place !== 'nowhere' && place !== bag) this.add(heldBy(bag, place));
    const wanted = this.wantedElsewhere();
    for (const courier of couriersIn(causes).filter((thing) => relevance.things.has(thing)))
      for (const thing of keepsAll(courier) ? wanted : portables) this.add(heldBy(thing, courier));
  }

  private add(fact: Fact): void {
    if (this.keys.has(keyOf(fact))) return;
    this.keys.add(keyOf(fact));
    this.bySubject.set(subjectOf(fact), [...(this.bySubject.get(subjectOf(fact)) ?? []), fact]);
    this.queue.push(fact);
  }

  /** A need of a stock action. To be rid of a thing it is enough to put it down, and the player can always get out. */
  private addNeed({ fact, polarity }: Need): void {
    if (polarity !== 'forbids') this.add(fact);
    if (polarity !== 'forbids' && fact.kind === 'place') this.addDroppingInto(fact);
    if (polarity === 'allows') return;
    if (fact.kind === 'value') for (const range of outside(fact)) this.add(range);
    if (fact.kind === 'place' && this.isPlayer(fact.holder)) this.add(heldBy(fact.thing, 'underfoot'));
  }

  /** What takes nothing that is put in it may still be stood in, and have things dropped there. */
  private addDroppingInto({ thing, holder }: PlaceFact): void {
    if (thing.fixed || typeof holder === 'string' || !(holder.traits.enterable ?? holder.traits.climbable)) return;
    this.add(heldBy(thing, 'underfoot'));
    for (const player of this.causes.invariants.players) this.add(heldBy(player, holder));
  }

  private addStoryNeed(need: Need): void {
    const { fact, polarity } = need;
    if (fact.kind === 'place') this.addPlace(fact, polarity);
    else if (fact.kind === 'present') this.addPresence(fact.thing, polarity);
    else if (fact.kind === 'light' && polarity !== 'allows') this.addDarkness();
    else this.addNeed(need);
  }

  private isPlayer(holder: Whereabouts): boolean {
    return this.causes.invariants.players.some((player) => player === holder);
  }

  private addPlace(fact: PlaceFact, polarity: Need['polarity']): void {
    const { thing, holder, isDirect } = fact;
    // What is fixed goes where its holder is carried.
    const carrier = thing.fixed && !this.isPlayer(thing) ? this.causes.invariants.declaredHolder(thing) : undefined;
    if (carrier && carrier !== holder) this.addPlace({ ...fact, thing: carrier }, polarity);
    if (thing.fixed && !this.isPlayer(thing)) return;
    if (polarity !== 'forbids') this.add(fact);
    if (polarity === 'allows' || thing.fixed) return;
    if (polarity === 'rewards') {
      if (this.isPlayer(holder)) this.rewarded.add(thing);
      return;
    }
    // Eating may be the only way to get a thing out of a place.
    this.add(heldBy(thing, 'nowhere'));
    if (this.isPlayer(holder)) this.add(heldBy(thing, isDirect ? 'anywhere' : 'underfoot'));
    // What is carried is in whatever the player is in.
    else if (!isDirect && typeof holder === 'object' && !isHolder(holder)) this.add(heldBy(thing, 'underfoot'));
  }

  private addPresence(thing: Thing, polarity: Need['polarity']): void {
    if (thing.fixed || polarity === 'allows') return;
    if (polarity === 'rewards') this.rewarded.add(thing);
    else for (const holder of ['underfoot', 'nowhere'] as const) this.add(heldBy(thing, holder));
  }

  /** Each light can be put out, left behind or shut away. */
  private addDarkness(): void {
    for (const thing of this.relevance.things) {
      if (thing.open >= 0 && thing.kind !== 'door') this.add(equals(thing.open, 0));
      if (!isLight(thing)) continue;
      for (const fact of factsOfLight(thing)) this.addNeed({ fact, polarity: 'either' });
      if (!thing.fixed) this.add(heldBy(thing, 'anywhere'));
    }
  }

  /** A rule that is spent at once needs nothing undone, unless something else could do the deed before the player does. */
  private needsUndoing({ fact }: Need, { action }: GroundAction): boolean {
    const { invariants } = this.causes;
    const isRival = (cause: Cause): boolean =>
      cause.kind === 'stock' ? cause.ground.action !== action : this.relevance.storyCauses.has(cause);
    const undoesIt = (cause: Cause): boolean => cause.makes.some((made) => overlaps(made, fact)) && isRival(cause);
    return isTrue(invariants.declared, fact) === true || this.causes.changersOf(fact).some(undoesIt);
  }

  private addTrigger(playerTrigger: PlayerTrigger, things: readonly Thing[]): void {
    if (this.causes.game.actions.has(playerTrigger.action)) return;
    for (const ground of triggeringActions(this.causes, playerTrigger, things)) {
      this.triggering.push(ground);
      // An action that borrows the rules of another is tried where it fits, and is no reason to arrange things for it.
      if (ground.action.name !== playerTrigger.action && !playerTrigger.topic) continue;
      // A tool's rule is not set off where the deed is done without it.
      const isSpentByTheDeed = playerTrigger.isSpentAtOnce && ground.command.second !== playerTrigger.thing?.id;
      for (const need of ground.needs)
        if (need.polarity !== 'forbids' || !isSpentByTheDeed || this.needsUndoing(need, ground)) this.addNeed(need);
      // Nothing but getting in lets the player get out.
      if (playerTrigger.thing && ground.command.noun === undefined) this.add(heldBy(ground.actor, playerTrigger.thing));
    }
  }

  /** An action that is only wanted for a fact has no use for that fact's being false first. */
  private regress(wished: Fact): void {
    for (const cause of this.causes.makersOf(wished)) {
      if (cause.kind !== 'stock' || cause.ground.route) continue;
      for (const need of cause.needs) {
        const isAboutItself = subjectOf(need.fact) === subjectOf(wished);
        if (!isAboutItself || (wished.kind === 'place' && need.polarity === 'allows')) this.addNeed(need);
      }
    }
  }
}
