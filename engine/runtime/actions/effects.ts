import type { Effect } from '../../actions/vocabulary';
import { spill, strike } from '../combat';
import { describeSurroundings, sayContents } from '../narration/describe';
import { changeState, setCounter } from '../rules/changes';
import { contentsOf, here, hidingSlot, moveThing } from '../scope';
import { purseFor } from '../thing';
import type { Thing } from '../game';
import { arrive, walk } from '../travel';
import type { Attempt } from './attempt';
import { compileReply, tellReply } from './replies';
import { compileTerm, ofTerm } from './terms';
import { compileTest } from './tests';

export type Step = (attempt: Attempt) => void;

function travel({ world, actor, way, command }: Attempt): void {
  if (way?.to) arrive(world, actor, walk(world, actor, way.to, command.manner !== 'unannounced'), way.to);
}

function payFor({ world, actor }: Attempt, thing: Thing): void {
  const purse = purseFor(world.game.story, actor, thing);
  if (purse) setCounter(world, purse, world.get(purse.slot) - (thing.traits.costs?.amount ?? 0));
}

function reveal({ world }: Attempt, holder: Thing): void {
  for (const { concealed } of contentsOf(world, holder)) world.set(concealed, 0);
}

function easeHunger({ world }: Attempt): void {
  const { hunger } = world.game;
  if (hunger >= 0) world.set(hunger, Math.max(0, world.get(hunger) - 1));
}

function compileEffect(step: Effect): Step {
  switch (step.kind) {
    case 'when': {
      const [holds, steps, otherwise] = [
        compileTest(step.test),
        compileEffects(step.steps),
        compileEffects(step.otherwise),
      ];
      return (attempt) => (holds(attempt) ? steps(attempt) : otherwise(attempt));
    }
    case 'set':
      return ofTerm(step.thing, ({ world }, thing) => world.set(thing[step.flag], Number(step.value)));
    case 'move': {
      const findHolder = step.holder && compileTerm(step.holder);
      return ofTerm(step.thing, (attempt, thing) => moveThing(attempt.world, thing, findHolder?.(attempt)));
    }
    case 'travel':
      return travel;
    case 'hide':
      return ({ world, actor }) => world.set(hidingSlot(world, actor), Number(step.value));
    case 'ease-hunger':
      return easeHunger;
    case 'use-serving':
      return ofTerm(step.thing, ({ world }, { servings }) => {
        if (servings >= 0) world.set(servings, world.get(servings) - 1);
      });
    case 'spill':
      return ofTerm(step.thing, ({ world }, thing) => spill(world, thing));
    case 'reveal':
      return ofTerm(step.thing, reveal);
    case 'pay-for':
      return ofTerm(step.thing, payFor);
    case 'turn-dial':
      return ofTerm(step.thing, ({ world, command }, thing) =>
        changeState(world, thing, command.text ?? '', thing.entity.site),
      );
    case 'strike': {
      const findWeapon = compileTerm(step.weapon);
      return ofTerm(step.thing, (attempt, target) => {
        attempt.damage = strike(attempt.world, attempt.actor, target, findWeapon(attempt));
      });
    }
    case 'reply': {
      const choose = compileReply(step.reply.key, step.mentions);
      return (attempt) => {
        attempt.reply ??= choose(attempt);
      };
    }
    case 'report': {
      const choose = compileReply(step.reply.key, step.mentions);
      return (attempt) => tellReply(attempt, choose(attempt), 'reply');
    }
    case 'describe-room':
      return ({ world }) => describeSurroundings(world, step.mayBeFirst && !world.is(here(world).visited));
    case 'list-contents':
      return ofTerm(step.thing, ({ world }, thing) => sayContents(world, thing, 'examining'));
  }
}

export function compileEffects(effects: readonly Effect[]): Step {
  const steps = effects.map(compileEffect);
  return (attempt) => {
    for (const step of steps) step(attempt);
  };
}
