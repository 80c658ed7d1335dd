import { EXTRA_STEPS_PER_THING, MAX_RUNNING_DEPTH, MAX_TURN_STEPS, MAX_TURN_TEXT } from '../../language/limits';
import type { Site } from '../../compiler/program/ids';
import { grouped } from '../../compiler/text/wording';
import type { Frame, Test, World } from '../game';

/** What keeps a turn short, whatever the story asks of it. */

function stepsAllowed({ game }: World): number {
  return MAX_TURN_STEPS + game.things.length * EXTRA_STEPS_PER_THING;
}

export function refillBudget(world: World): void {
  world.budget = stepsAllowed(world);
  world.textBudget = MAX_TURN_TEXT;
  world.hasCutText = false;
}

/** No more rules run in this turn. Only the first cause is reported. */
export function cutTurnShort(world: World, site: Site, cause: string): false {
  if (world.budget > -Infinity) world.fault('rule-budget', site, `${cause}, so the turn was cut short.`);
  world.budget = -Infinity;
  return false;
}

/** Whether the turn has steps left, and room to go `levels` deeper. If not, it is cut short at `site`. */
export function mayGoOn(world: World, site: Site, levels: number): boolean {
  if (world.budget === -Infinity) return false;
  if (world.budget <= 0)
    return cutTurnShort(world, site, `This passes the limit of ${grouped(stepsAllowed(world))} steps in one turn`);
  if (world.depth + levels > MAX_RUNNING_DEPTH)
    return cutTurnShort(world, site, `Rules and conditions lead to each other over ${grouped(MAX_RUNNING_DEPTH)} deep`);
  return true;
}

/** Asks one condition on behalf of another, at `site`. That is how they multiply, so it costs a step. */
export function askWithinBudget(world: World, site: Site, test: Test, frame: Frame): boolean {
  if (!mayGoOn(world, site, 1)) return false;
  world.budget--;
  world.depth++;
  const holds = test(world, frame);
  world.depth--;
  return holds;
}
