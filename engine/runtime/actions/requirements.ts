import { PICKING_UP } from '../../actions';
import type { Requirement } from '../../actions/vocabulary';
import { canTouch, isWithin, roomOf } from '../scope';
import type { Thing } from '../game';
import { barrierOn, meetBarrier } from '../travel';
import type { Attempt } from './attempt';
import { compileReply, tellReply } from './replies';
import { compileTerm } from './terms';
import { type Check, compileTest } from './tests';

function pickUp({ world, actor }: Attempt, thing: Thing): boolean {
  const isHeld = (): boolean => world.get(thing.id) === actor.id;
  if (isHeld() && !world.is(thing.unpaid)) return true;
  return (
    world.game.hooks.attempt(world, actor, { action: PICKING_UP.name, noun: thing.id, manner: 'implicit' }) && isHeld()
  );
}

function isToHand({ world, actor }: Attempt, thing: Thing): boolean {
  return isWithin(world, thing, actor) && canTouch(world, actor, thing) && !world.is(thing.concealed);
}

function passBarriers({ world, actor, way }: Attempt): boolean {
  const barrier = barrierOn(world, actor, way);
  if (barrier) meetBarrier(world, roomOf(world, actor) ?? actor, actor, barrier);
  return !barrier;
}

function compileNeed({ test, reply, mentions }: Requirement & { kind: 'need' }): Check {
  const [holds, choose] = [compileTest(test), compileReply(reply.key, mentions)];
  return (attempt) => {
    if (holds(attempt)) return true;
    const { world, actor, noun, second } = attempt;
    if (world.narrator.explains)
      world.tell({ kind: 'unmet', test, actor: actor.id, noun: noun?.id, second: second?.id });
    if (world.speaks && actor.id === world.player) tellReply(attempt, choose(attempt), 'refusal');
    return false;
  };
}

function compileRequirement(step: Requirement): Check {
  switch (step.kind) {
    case 'need':
      return compileNeed(step);
    case 'pass-barriers':
      return passBarriers;
    case 'pick-up': {
      const find = compileTerm(step.thing);
      return (attempt) => {
        const thing = find(attempt);
        return thing !== undefined && pickUp(attempt, thing);
      };
    }
    case 'assume': {
      const find = compileTerm(step.thing);
      return (attempt) => {
        const thing = find(attempt);
        if (thing && isToHand(attempt, thing)) attempt.second ??= thing;
        return true;
      };
    }
    case 'when': {
      const [holds, steps, otherwise] = [
        compileTest(step.test),
        compileRequirements(step.steps),
        compileRequirements(step.otherwise),
      ];
      return (attempt) => (holds(attempt) ? steps(attempt) : otherwise(attempt));
    }
  }
}

/** Says whether all are met. The player has been told of the first that is not. */
export function compileRequirements(steps: readonly Requirement[]): Check {
  const checks = steps.map(compileRequirement);
  return (attempt) => {
    for (const check of checks) if (!check(attempt)) return false;
    return true;
  };
}
