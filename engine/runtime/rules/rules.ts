import { ORDINALS } from '../../language/words';
import type { Topic } from '../../compiler/program/entity';
import type { Branch, Condition, Rule, Trigger } from '../../compiler/program/rules';
import { depthOf, hasEffects, statementsIn } from '../../compiler/program/walk';
import { foldTopic } from '../../compiler/text/names';
import type { BoundBranch, BoundRule, BoundTopic, Frame, Game, Thing, World } from '../game';
import { isPresent } from '../scope';
import { NO_SLOT } from '../state/slots';
import { compileCondition, dependsOnChance } from './conditions';
import { fire } from './fire';
import { frameFor } from './frame';
import { lastFailure } from './junctions';
import { byChance, compileBody, compileRefusals } from './statements';
import { compileValue } from './values';
import type { Value } from '../../compiler/program/value';

export function bindBranch(game: Game, name: string, { site, body }: Branch, owner?: Thing, once = false): BoundBranch {
  const context = { game, name, rule: site };
  const quiet = !hasEffects(body);
  const ordinals = statementsIn(body).filter((statement) => statement.kind === 'ordinal');
  const mostFirings = once ? 1 : ORDINALS.findLastIndex((word) => ordinals.some(({ ordinal }) => ordinal === word)) + 1;
  const matters = once ? !quiet : hasEffects(ordinals);
  const fired =
    mostFirings > 0
      ? game.slots.allocate({
          name: `${name}.fired`,
          kind: 'fired',
          role: matters ? 'world' : 'wording',
          entity: owner?.id,
          site,
        })
      : NO_SLOT;
  return {
    site,
    refuses: compileRefusals(context, body),
    run: compileBody(context, body),
    fired,
    mostFirings,
    quiet,
    depth: depthOf(body),
  };
}

function actorOf(trigger: Trigger): Value | undefined {
  if (trigger.kind === 'moves') return trigger.who;
  return trigger.kind === 'action' ? trigger.actor : undefined;
}

export function bindRule(
  game: Game,
  ownerName: string,
  rule: Rule,
  owner: Thing | undefined,
  order: number,
  also?: Condition,
): BoundRule {
  const { trigger, site, once } = rule;
  const name = `${ownerName}.${trigger.kind === 'action' ? `${trigger.phase} ${trigger.action}` : trigger.kind}`;
  const context = { game, name };
  const gate: Condition | undefined =
    also && rule.while ? { kind: 'and', site, parts: [also, rule.while] } : (also ?? rule.while);
  const branch = bindBranch(game, name, rule, owner, once);
  const actor = actorOf(trigger);
  const second = trigger.kind === 'action' ? trigger.second : undefined;
  return {
    ...branch,
    run: dependsOnChance(gate) ? byChance(branch.run) : branch.run,
    owner,
    trigger,
    gate: compileCondition(context, gate),
    once,
    actor: actor && compileValue(context, actor),
    second: second && compileValue(context, second),
    order,
  };
}

export function bindTopics(game: Game, ownerName: string, topics: readonly Topic[], owner?: Thing): BoundTopic[] {
  return topics.map((topic) => ({
    ...bindBranch(
      game,
      `${ownerName}.about ${topic.spellings[0] ?? game.things[topic.entity ?? -1]?.name}`,
      topic,
      owner,
    ),
    entity: topic.entity,
    spellings: topic.spellings.map(foldTopic),
  }));
}

/** Whether a rule's `while` holds and its `once` is unspent. */
export function applies(world: World, rule: BoundRule, frame: Frame): boolean {
  const spent = rule.once && world.is(rule.fired);
  if (!spent && rule.gate(world, frame)) return true;
  if (world.narrator.explains)
    world.tell({
      kind: 'why',
      site: rule.site,
      entity: rule.owner?.id,
      outcome: spent ? 'spent' : 'skipped',
      failed: spent ? undefined : lastFailure(world),
    });
  return false;
}

/** Runs a rule that nothing can refuse. What it says is lost if `needsPresence` and its owner is elsewhere. */
export function react(world: World, rule: BoundRule, needsPresence = false, actor?: Thing): void {
  if (rule.quiet && !world.speaks) return;
  const frame = frameFor(world, rule.owner, actor);
  frame.unheard = needsPresence && rule.owner !== undefined && !isPresent(world, rule.owner);
  if (applies(world, rule, frame)) fire(world, rule, frame);
}
