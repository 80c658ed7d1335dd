import type { Effect } from '../../actions/vocabulary';
import { spill, strike } from '../combat';
import { type Thing, World } from '../game';
import { describeSurroundings, sayContents } from '../narration/describe';
import { changeState, setCounter } from '../rules/changes';
import { contentsOf, here, hidingSlot, holderOf, isFull, looseContents, moveThing, roomOf } from '../scope';
import { purseFor } from '../thing';
import { arrive, noticeMove, walk } from '../travel';
import type { Attempt } from './attempt';
import { compileReply, tellReply } from './replies';
import { compileTerm, ofTerm } from './terms';
import { compileTest } from './tests';

export type Step = (attempt: Attempt) => void;

function goTo({ world, actor, command }: Attempt, to: Thing): void {
  const from = roomOf(world, actor);
  walk(world, actor, to, command.manner !== 'unannounced');
  arrive(world, actor, from, to);
}

/** Someone who drives takes their vehicle with them. */
function travel(attempt: Attempt): void {
  const { world, actor, way } = attempt;
  const seat = holderOf(world, actor);
  if (!way?.to) return;
  if (!seat?.entity.vehicle) return goTo(attempt, way.to);
  const from = walk(world, seat, way.to, false);
  arrive(world, actor, from, way.to);
  noticeMove(world, seat);
}

function pour(world: World, holder: Thing, into: Thing | undefined): void {
  for (const thing of looseContents(world, holder)) if (into && !isFull(world, into)) moveThing(world, thing, into);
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
    case 'go-to':
      return ofTerm(step.thing, goTo);
    case 'obey':
      return (attempt) => attempt.world.game.transport?.obey(attempt);
    case 'end-talk':
      return ({ world, actor }) => world.game.cast?.endTalk(world, actor);
    case 'tie': {
      const findAnchor = compileTerm(step.anchor);
      return ofTerm(step.thing, (attempt, { tied, anchor }) => {
        attempt.world.set(tied, 1);
        attempt.world.set(anchor, findAnchor(attempt)?.id ?? -1);
      });
    }
    case 'pour': {
      const findHolder = compileTerm(step.into);
      return ofTerm(step.thing, (attempt, thing) => pour(attempt.world, thing, findHolder(attempt)));
    }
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
      return (attempt) =>
        void (attempt.actor.id === attempt.world.player && tellReply(attempt, choose(attempt), 'reply'));
    }
    case 'describe-room':
      return ({ world }) => describeSurroundings(world, step.mayBeFirst && !world.is(here(world).visited));
    case 'list-sightings':
      return ofTerm(step.thing, ({ world }, thing) => world.game.transport?.describeView(world, thing));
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
