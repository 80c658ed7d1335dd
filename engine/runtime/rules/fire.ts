import { MAX_RULE_DEPTH } from '../../language/limits';
import type { BoundBranch, Frame, World } from '../game';
import { cutTurnShort, mayGoOn } from './budget';

/** Runs the statements of a rule or topic, and counts the firing. */
export function fire(world: World, branch: BoundBranch, frame: Frame): void {
  if (branch.quiet && !world.speaks) return;
  if (world.running.length >= MAX_RULE_DEPTH)
    cutTurnShort(world, branch.site, `These rules keep setting each other off, more than ${MAX_RULE_DEPTH} deep`);
  if (!mayGoOn(world, branch.site, branch.depth)) return;
  if (branch.fired >= 0) {
    frame.occurrence = world.get(branch.fired) + 1;
    world.set(branch.fired, Math.min(frame.occurrence, branch.mostFirings));
  }
  if (world.narrator.explains) world.tell({ kind: 'why', site: branch.site, entity: frame.it?.id, outcome: 'ran' });
  world.onFire?.(branch.site);
  world.running.push(branch.site);
  world.depth += branch.depth;
  branch.run(world, frame);
  world.depth -= branch.depth;
  // If the steps ran out part of the way through, this is the rule to name.
  mayGoOn(world, branch.site, 0);
  world.running.pop();
}
