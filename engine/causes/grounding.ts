import { isPlayedIn } from '../actions';
import {
  type Change,
  type Effect,
  isNarration,
  type Requirement,
  type StockAction,
  type Term,
  withoutNarration,
} from '../actions/vocabulary';
import type { Site } from '../compiler/program/ids';
import { remembering } from '../compiler/text/remembering';
import type { Command } from '../runtime/command';
import { purseFor } from '../runtime/thing';
import type { Thing, Way } from '../runtime/game';
import { Assessment, isThing, type OpenNeed, type Verdict } from './assessment';
import type { Invariants } from './invariants';
import { contextFor, type Footprint, FootprintRecorder } from './cause';
import { readCondition } from './conditions';
import {
  anyValue,
  arrived,
  equals,
  type Fact,
  heldBy,
  inRange,
  type Need,
  present,
  type Whereabouts,
  within,
} from './facts';

/** A stock action with its actor and its command filled in, that could succeed in some world. */
export interface GroundAction {
  readonly action: StockAction;
  readonly actor: Thing;
  readonly command: Command;
  /** The room that it leaves, and by which way. */
  readonly route: Route | undefined;
  /** What its requirements ask. */
  readonly needs: readonly Need[];
  /** Those that must be as their polarity says before anything is picked up. */
  readonly prerequisites: readonly Need[];
  /** What it first takes, as `PICKING_UP`, if that is not in hand. */
  readonly picksUp: readonly Thing[];
  readonly outcomes: readonly StockCause[];
}

/** One effect of a ground action. It needs the action's requirements, and the tests that lead to it. */
export interface StockCause extends Footprint {
  readonly kind: 'stock';
  readonly ground: GroundAction;
}

export interface Route {
  readonly room: Thing;
  readonly way: Way;
}

export interface GroundingOptions {
  readonly route?: Route;
  /** The second noun is left open. */
  readonly hasAnySecond?: boolean;
}

const changesOf = remembering((action: StockAction) => withoutNarration(action.effects));

export function hasChanges(action: StockAction): boolean {
  return changesOf(action).length > 0;
}

class Grounding {
  readonly needs: Need[] = [];
  readonly prerequisites: Need[] = [];
  readonly picksUp: Thing[] = [];
  readonly rolls: Site[] = [];
  readonly outcomes: Footprint[] = [];

  constructor(
    private readonly invariants: Invariants,
    private readonly assessment: Assessment,
    private readonly route: Route | undefined,
  ) {}

  /** Says whether the steps could all be met. They are `certain` if every attempt meets them. */
  require(steps: readonly Requirement[], certain: boolean): boolean {
    return steps.every((step) => this.requireOne(step, certain));
  }

  apply(steps: readonly Effect[], given: readonly Need[]): void {
    for (const step of steps) {
      if (step.kind === 'when') {
        for (const [wanted, branch] of [
          [true, step.steps],
          [false, step.otherwise],
        ] as const) {
          const verdict = branch.length > 0 && this.assessment.assess(step.test, wanted);
          if (verdict) this.apply(branch, verdict === true ? given : [...given, ...verdict]);
        }
      } else if (!isNarration(step)) this.addOutcome(step, given);
    }
  }

  private note(verdict: Verdict, certain: boolean): boolean {
    for (const need of typeof verdict === 'boolean' ? [] : verdict) {
      this.needs.push(need);
      if (certain && need.isNecessary && this.picksUp.length === 0) this.prerequisites.push(need);
    }
    return verdict !== false;
  }

  private requireOne(step: Requirement, certain: boolean): boolean {
    const { assessment, invariants } = this;
    if (step.kind === 'need') return this.note(assessment.assess(step.test), certain);
    if (step.kind === 'pass-barriers') return this.passBarriers();
    if (step.kind === 'when') {
      const verdict = assessment.assess(step.test);
      if (typeof verdict === 'boolean') return this.require(verdict ? step.steps : step.otherwise, certain);
      // The test only picks the branch, so what it asks about need just be known.
      for (const { fact } of verdict) if (fact.kind === 'present') this.needs.push({ fact, polarity: 'allows' });
      return [step.steps, step.otherwise].map((branch) => this.require(branch, false)).includes(true);
    }
    const thing = assessment.resolve(step.thing);
    if (!isThing(thing)) return thing !== undefined;
    if (step.kind === 'assume') {
      assessment.assumeSecond(thing);
      const need: OpenNeed = { fact: within(thing, assessment.actor), polarity: 'allows', isNecessary: true };
      return this.note([need], certain);
    }
    this.picksUp.push(thing);
    this.needs.push({ fact: heldBy(thing, assessment.actor), polarity: 'allows' });
    return invariants.mayBeCarried(thing);
  }

  private passBarriers(): boolean {
    const { invariants, route, assessment } = this;
    if (!route) return true;
    const { direction, passage } = assessment.command;
    const { entity } = route.room;
    const written =
      passage === undefined ? entity.exits.find((exit) => exit.direction === direction) : entity.passages?.[passage];
    const barriers =
      written && 'barriers' in written
        ? written.barriers
        : entity.barriers.filter((barrier) => barrier.direction === direction);
    const context = contextFor(invariants, route.room);
    readCondition({ ...context, polarity: 'allows' }, written?.while);
    for (const barrier of barriers)
      readCondition({ ...context, polarity: barrier.kind === 'blocked' ? 'forbids' : 'either' }, barrier.while);
    this.needs.push({ fact: heldBy(assessment.actor, route.room), polarity: 'allows' });
    for (const need of context.recorder.needs) this.needs.push(need);
    for (const site of context.recorder.rolls) this.rolls.push(site);
    return true;
  }

  private addOutcome(change: Change, given: readonly Need[]): void {
    const recorder = new FootprintRecorder();
    for (const { fact, polarity } of [...this.needs, ...given]) recorder.need(fact, polarity);
    for (const site of this.rolls) recorder.rolls.push(site);
    for (const fact of this.factsMadeBy(change, recorder))
      if (fact.kind !== 'value' || fact.slot >= 0) recorder.make(fact);
    if (recorder.makes.length > 0) this.outcomes.push(recorder.footprint);
  }

  private whereabouts(term: Term | undefined): Whereabouts {
    const holder = term && this.assessment.resolve(term);
    if (!holder) return 'nowhere';
    if (isThing(holder)) return holder;
    return term.kind === 'holder' && term.of.kind === 'actor' ? 'underfoot' : 'anywhere';
  }

  private factsMadeBy(change: Change, recorder: FootprintRecorder): Fact[] {
    const { invariants, assessment, route } = this;
    const { game, players } = invariants;
    const { actor, command } = assessment;
    if (change.kind === 'ease-hunger') return [anyValue(game.hunger)];
    if (change.kind === 'hide')
      return [equals(players.includes(actor) ? game.hiding : actor.hidden, Number(change.value))];
    if (change.kind === 'travel') {
      const to = route?.way.to;
      return to ? [heldBy(actor, to), arrived(actor), ...(players.includes(actor) ? [equals(to.visited, 1)] : [])] : [];
    }
    const thing = assessment.resolve(change.thing);
    if (!isThing(thing)) return thing ? this.factsMadeAnywhere(change) : [];
    switch (change.kind) {
      case 'set':
        return [equals(thing[change.flag], Number(change.value))];
      case 'move':
        return [heldBy(thing, this.whereabouts(change.holder))];
      case 'use-serving':
        return [inRange(thing.servings, -Infinity, invariants.declared.get(thing.servings) - 1)];
      case 'spill':
        return [{ kind: 'emptied', thing }];
      case 'reveal':
        return [{ kind: 'revealed', thing }];
      case 'pay-for':
        return [anyValue(purseFor(game.story, actor, thing)?.slot ?? -1)];
      case 'turn-dial':
        return [equals(thing.state, thing.states.indexOf(command.text ?? ''))];
      case 'strike':
        return factsOfBlow(invariants, thing, recorder);
    }
  }

  /** For a change to whatever is around the actor. */
  private factsMadeAnywhere(change: Change): Fact[] {
    const { things } = this.invariants.game;
    if (change.kind === 'reveal') return things.map(({ concealed }) => equals(concealed, 0));
    return change.kind === 'set' ? things.map((thing) => equals(thing[change.flag], Number(change.value))) : [];
  }
}

export function factsOfBlow({ game }: Invariants, target: Thing, recorder: FootprintRecorder): Fact[] {
  recorder.rolls.push(game.program.site);
  for (const thing of game.things) if (thing.traits.weapon) recorder.need(present(thing), 'allows');
  return target.health < 0 ? [] : [anyValue(target.health), { kind: 'emptied', thing: target }];
}

/** Nothing if no world lets it succeed. A walk always counts, since a barrier may kill on a way that leads nowhere. */
export function ground(
  invariants: Invariants,
  action: StockAction,
  actor: Thing,
  command: Command,
  { route, hasAnySecond = false }: GroundingOptions = {},
): GroundAction | undefined {
  if (action.noNoun && command.noun === undefined) return undefined;
  if (!isPlayedIn(action, invariants.game.program)) return undefined;
  const grounding = new Grounding(
    invariants,
    new Assessment(invariants, actor, command, route?.way, hasAnySecond),
    route,
  );
  const isPossible = grounding.require(action.requires, true);
  if (!isPossible && !route) return undefined;
  if (isPossible) grounding.apply(changesOf(action), []);
  const { needs, prerequisites, picksUp } = grounding;
  const outcomes: StockCause[] = [];
  const result = { action, actor, command, route, needs, prerequisites, picksUp, outcomes };
  for (const outcome of grounding.outcomes) outcomes.push({ ...outcome, kind: 'stock', ground: result });
  if (route?.way.barriers.some(({ deadly }) => deadly))
    outcomes.push({
      kind: 'stock',
      ground: result,
      needs,
      makes: [anyValue(invariants.game.ending)],
      rolls: grounding.rolls,
      words: [],
    });
  return result;
}
