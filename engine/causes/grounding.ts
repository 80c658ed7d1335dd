import { isPlayedIn } from '../actions';
import {
  type Change,
  type Effect,
  isNarration,
  type Requirement,
  type StockAction,
  withoutNarration,
} from '../actions/vocabulary';
import type { Site } from '../compiler/program/ids';
import { remembering } from '../compiler/text/remembering';
import type { Command } from '../runtime/command';
import type { Thing } from '../runtime/game';
import { Assessment, isThing, type OpenNeed, type Verdict } from './assessment';
import { contextFor, type Footprint, FootprintRecorder, trimmed } from './cause';
import { factsMadeBy } from './changes';
import { readCondition } from './conditions';
import { anyValue, heldBy, type Need, within } from './facts';
import type { Invariants } from './invariants';
import type { Route } from './routes';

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

export interface GroundingOptions {
  readonly route?: Route;
  /** The second noun is left open. */
  readonly hasAnySecond?: boolean;
}

export const changesOf: (action: StockAction) => readonly Effect[] = remembering((action: StockAction) =>
  withoutNarration(action.effects),
);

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
    for (const fact of factsMadeBy(this.invariants, this.assessment, change, recorder, this.route))
      if (fact.kind !== 'value' || fact.slot >= 0) recorder.make(fact);
    if (recorder.makes.length > 0) this.outcomes.push(recorder.footprint);
  }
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
  const [needs, prerequisites] = [trimmed(grounding.needs), trimmed(grounding.prerequisites)];
  const picksUp = trimmed(grounding.picksUp);
  const outcomes: StockCause[] = [];
  const result = { action, actor, command, route, needs, prerequisites, picksUp, outcomes };
  // Spreading would make each of these several times as large.
  for (const { needs: own, makes, rolls, words } of grounding.outcomes)
    outcomes.push({ kind: 'stock', ground: result, needs: own, makes, rolls, words });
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
