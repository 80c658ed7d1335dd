import { contentsOf, holderOf, moveThing } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';
import { type Attempt, inHand, type Row } from './attempt';

/** Whether any is left afterwards. */
function consume({ world, noun }: Attempt): boolean {
  const left = noun.servings < 0 ? 0 : world.get(noun.servings) - 1;
  world.set(noun.servings, left);
  if (left > 0) return true;
  for (const thing of contentsOf(world, noun)) moveThing(world, thing, holderOf(world, noun));
  moveThing(world, noun, undefined);
  return false;
}

export function isDown(world: World, thing: Thing): boolean {
  return thing.health >= 0 && world.get(thing.health) <= 0;
}

/** One blow, and the damage that it did. Skill is set against skill, and armour against damage. */
export function strike(world: World, attacker: Thing, target: Thing, weapon?: Thing): number {
  const [own, other] = [attacker.traits.combatant, target.traits.combatant];
  const wielded = (weapon ?? contentsOf(world, attacker).find(({ traits }) => traits.weapon))?.traits.weapon;
  const tenths = Math.round((50 + (own?.skill ?? 30) + (wielded?.['skill-bonus'] ?? 0) - (other?.skill ?? 30)) / 10);
  if (world.game.fight(world, 10) >= Math.max(1, Math.min(9, tenths))) return 0;
  const damage = Math.max(1, (own?.['base-damage'] ?? 1) + (wielded?.damage ?? 0) - (other?.armor ?? 0));
  if (target.health >= 0) world.set(target.health, Math.max(0, world.get(target.health) - damage));
  if (isDown(world, target) && target.id !== world.player && other?.['drops-inventory'] !== false)
    for (const thing of contentsOf(world, target)) moveThing(world, thing, holderOf(world, target));
  return damage;
}

export const BODY_ACTIONS = {
  waiting: { act: () => 'waiting-time-passes' },
  sleeping: { act: () => 'sleeping-slept' },
  eating: {
    missing: 'eating-no-item',
    check: (attempt) =>
      attempt.noun.traits.drinkable
        ? 'eating-is-drink'
        : attempt.noun.traits.edible
          ? inHand(attempt)
          : 'eating-not-edible',
    act: (attempt) => {
      const { world } = attempt;
      if (world.game.hunger >= 0) world.set(world.game.hunger, Math.max(0, world.get(world.game.hunger) - 1));
      return consume(attempt) ? 'eating-eaten-some' : 'eating-eaten';
    },
  },
  drinking: {
    missing: 'drinking-no-item',
    check: (attempt) => {
      const { world, noun } = attempt;
      return !noun.traits.drinkable
        ? 'drinking-not-drinkable'
        : world.get(noun.servings) <= 0
          ? 'drinking-already-consumed'
          : noun.fixed
            ? undefined
            : inHand(attempt);
    },
    act: (attempt) => {
      const { world, noun } = attempt;
      // A drink is often named for its cup, which Sharpee leaves in hand.
      if (world.game.program.conventions.rulesImplyTraits && !noun.fixed)
        return consume(attempt) ? 'drinking-drunk-some' : 'drinking-drunk';
      world.set(noun.servings, world.get(noun.servings) - 1);
      return 'drinking-drunk';
    },
  },
  attacking: {
    missing: 'attacking-no-target',
    consultsSecond: true,
    check: (attempt) =>
      attempt.noun === attempt.actor
        ? 'attacking-self'
        : ((attempt.second && inHand(attempt, attempt.second)) ??
          (isDown(attempt.world, attempt.noun) ? 'attacking-already-dead' : undefined)),
    act: (attempt) => {
      const { world, actor, noun, second } = attempt;
      if (noun.broken >= 0 && !world.is(noun.broken)) return (world.set(noun.broken, 1), 'attacking-target-broke');
      if (noun.health < 0)
        return noun.kind === 'person' ? 'attacking-violence-not-the-answer' : 'attacking-attack-ineffective';
      const damage = strike(world, actor, noun, second);
      attempt.values = { damage };
      return damage === 0
        ? 'attacking-combat-attack-missed'
        : isDown(world, noun)
          ? 'attacking-combat-attack-killed'
          : 'attacking-combat-attack-hit';
    },
  },
} satisfies Record<string, Row>;
