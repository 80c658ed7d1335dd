import { contentsOf, holderOf, moveThing } from './scope';
import type { Thing, World } from './game';

export function isDown(world: World, thing: Thing): boolean {
  return thing.health >= 0 && world.get(thing.health) <= 0;
}

/** What a thing holds goes to where it is. */
export function spill(world: World, holder: Thing): void {
  for (const thing of contentsOf(world, holder)) moveThing(world, thing, holderOf(world, holder));
}

/** One blow, and the damage that it did. Skill is set against skill, and armour against damage. */
export function strike(world: World, attacker: Thing, target: Thing, weapon?: Thing): number {
  const [own, other] = [attacker.traits.combatant, target.traits.combatant];
  const wielded = (weapon ?? contentsOf(world, attacker).find(({ traits }) => traits.weapon))?.traits.weapon;
  const tenths = Math.round((50 + (own?.skill ?? 30) + (wielded?.['skill-bonus'] ?? 0) - (other?.skill ?? 30)) / 10);
  if (world.game.fight(world, 10) >= Math.max(1, Math.min(9, tenths))) return 0;
  const damage = Math.max(1, (own?.['base-damage'] ?? 1) + (wielded?.damage ?? 0) - (other?.armor ?? 0));
  if (target.health >= 0) world.set(target.health, Math.max(0, world.get(target.health) - damage));
  if (isDown(world, target) && target.id !== world.player && other?.['drops-inventory'] !== false) spill(world, target);
  return damage;
}
