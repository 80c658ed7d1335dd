import { dropping } from '../../actions/dropping';
import { giving } from '../../actions/giving';
import { taking } from '../../actions/taking';
import { PRIORITIES } from '../../language/character-words';
import type { Goal, GoalStep } from '../../compiler/program/cast';
import type { EntityId } from '../../compiler/program/ids';
import type { OfKind } from '../../compiler/program/rules';
import type { Test, Thing, World } from '../game';
import { phraseEvent } from '../narration/phrases';
import { compileCondition } from '../rules/conditions';
import { frameFor } from '../rules/frame';
import { compileAct } from '../rules/acts';
import { goTo } from '../schedule/people';
import { holderOf, moveThing } from '../scope';
import type { Slot } from '../state/slots';
import { speakInScene } from './lines';
import { firstStepsIn } from './paths';
import type { Person } from './person';
import { joinScene, mayTalk } from './scenes';
import { areTogether, type Stage } from './stage';

/** What goals leave for the scenes of the same tick. */
export interface Errands {
  readonly speeches: (() => void)[];
  readonly walkers: Person[];
}

/** Says whether the step is done. */
type Step = (world: World, errands: Errands) => boolean;

export interface BoundGoal {
  readonly goal: Goal;
  /** 0 while it is idle, or else one more than the index of its step. */
  readonly step: Slot;
  /** Whether its condition held when last it was asked. */
  readonly held: Slot;
  readonly starts: Test;
  readonly steps: readonly Step[];
}

function walking(person: Person, target: EntityId, by?: EntityId): Step {
  return (world, { walkers }) => {
    const [from, sought] = [holderOf(world, person.thing), world.thing(target)];
    const to = by === undefined || by === from?.id ? (holderOf(world, sought) ?? sought) : world.thing(by);
    const next = from && firstStepsIn(world.game)(from).get(to);
    if (next && goTo(world, person.thing, next)) walkers.push(person);
    return from === to;
  };
}

/** In Chord 4 it is a real action, which a rule can refuse. */
function handing(
  { thing: actor }: Person,
  action: string,
  noun: EntityId,
  isReady: (world: World) => boolean,
  to?: EntityId,
): Step {
  return (world) => {
    if (!isReady(world)) return false;
    const { program, hooks } = world.game;
    if (program.conventions.peopleAct) return hooks.attempt(world, actor, { action, noun, second: to });
    const holder: Thing | undefined = action === dropping.name ? holderOf(world, actor) : world.thing(to ?? actor.id);
    moveThing(world, world.thing(noun), holder);
    return true;
  };
}

function saying(
  stage: Stage,
  person: Person,
  { phrase, site, ...step }: OfKind<GoalStep, 'goal-say' | 'goal-act'>,
): Step {
  const [{ id }, to] = [person.thing, 'to' in step ? stage.personOf(step.to)?.thing.id : undefined];
  return (world, { speeches }) => {
    const line = world.speaks ? [phraseEvent(world, phrase, frameFor(world, person.thing), 'phrase', site)] : [];
    if (to !== undefined && to !== id && areTogether(world, id, to) && mayTalk(stage, world, person, to))
      speeches.push(() => joinScene(stage, world, person, to) && speakInScene(stage, world, person, line));
    else if (areTogether(world, id, world.player)) world.retell(line);
    return true;
  };
}

function bindStep(stage: Stage, person: Person, name: string, step: GoalStep): Step {
  const { thing } = person;
  const context = { game: stage.game, name };
  const holds = (world: World, held: EntityId): boolean => world.get(held) === thing.id;
  const asking =
    (test: Test): Step =>
    (world) =>
      test(world, frameFor(world, thing));
  switch (step.kind) {
    case 'goal-move':
      return walking(person, step.room);
    case 'goal-seek':
      return walking(person, step.target, step.room);
    case 'goal-acquire':
      return handing(
        person,
        taking.name,
        step.thing,
        (world) => step.thing !== thing.id && areTogether(world, step.thing, thing.id),
      );
    case 'goal-drop':
      return handing(person, dropping.name, step.thing, (world) => holds(world, step.thing));
    case 'goal-give':
      return handing(
        person,
        giving.name,
        step.thing,
        (world) => holds(world, step.thing) && areTogether(world, step.to, thing.id),
        step.to,
      );
    case 'goal-wait':
      return asking(compileCondition(context, step.condition));
    case 'goal-say':
    case 'goal-act':
      return saying(stage, person, step);
    case 'act':
      return asking(compileAct(context, step));
  }
}

/** The highest first. */
export function bindGoals(stage: Stage, person: Person): BoundGoal[] {
  const goals = person.character.goals.map((goal): BoundGoal => {
    const name = `goal ${goal.name}`;
    return {
      goal,
      step: person.allocate(`${name}.step`, 'errand', { site: goal.site }),
      held: person.allocate(`${name}.held`, 'urge', { holds: 'flag', site: goal.site }),
      starts: compileCondition({ game: stage.game, name: `${person.thing.name}.${name}` }, goal.when),
      steps: goal.steps.map((step) => bindStep(stage, person, `${person.thing.name}.${name}`, step)),
    };
  });
  return goals.sort((a, b) => PRIORITIES.indexOf(a.goal.priority) - PRIORITIES.indexOf(b.goal.priority));
}

export function pursue(world: World, person: Person, goals: readonly BoundGoal[], errands: Errands): void {
  for (const { step, held, starts, steps } of goals) {
    if (world.is(step)) continue;
    const holds = starts(world, frameFor(world, person.thing));
    if (holds && !world.is(held) && steps.length > 0) world.set(step, 1);
    world.set(held, Number(holds));
  }
  const first = world.is(person.pause) ? undefined : goals.find(({ step }) => world.is(step));
  if (!first) return;
  const { goal, step, steps } = first;
  const at = world.get(step);
  const site = goal.steps[at - 1]?.site ?? goal.site;
  world.onFire?.(site);
  if (world.narrator.explains) world.tell({ kind: 'why', site, entity: person.thing.id, outcome: 'ran' });
  if (steps[at - 1]?.(world, errands) === false) return;
  world.set(step, at < steps.length ? at + 1 : 0);
  if (at >= steps.length && goal.discharges) world.set(person.pressure, 0);
}
