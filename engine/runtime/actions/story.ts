import type { StoryAction } from '../../compiler/program/actions';
import type { Command } from '../command';
import type { BoundAction, Game, Scalar, Thing, World } from '../game';
import { sayMessage, sayPhrase } from '../narration/phrases';
import { compileCondition } from '../rules/conditions';
import { frameFor } from '../rules/frame';
import { fire } from '../rules/fire';
import { bindBranch, bindTopics } from '../rules/rules';
import { canTouch, isWithin } from '../scope';
import { findTopic } from '../rules/topics';
import { type Answer, gatherAnswers, runAnswers } from './answers';

export function bindAction(game: Game, action: StoryAction): BoundAction {
  const name = `action ${action.name}`;
  return {
    action,
    understood: compileCondition({ game, name }, action.while),
    branch: bindBranch(game, name, { site: action.site, body: [...action.refusals, ...action.body] }),
    topics: bindTopics(game, name, action.topics ?? []),
  };
}

/** One of the story's own verbs. It succeeds if it has a body, or if a rule of its noun answers it. */
export function attemptStory(
  world: World,
  actor: Thing,
  command: Command,
  { action, branch, topics }: BoundAction,
): boolean {
  const { things } = world.game;
  const slots = new Map<string, Scalar>(
    command.slots?.map(({ slot, entity, word }) => [slot, word ?? things[entity ?? -1]]),
  );
  const frame = frameFor(world, undefined, actor, slots);
  const refuse = (refusal: { phrase: string; site: number } | undefined): false => {
    if (world.narrator.explains) world.tell({ kind: 'why', site: refusal?.site ?? action.site, outcome: 'refused' });
    if (refusal) sayPhrase(world, refusal.phrase, frame, 'refusal', refusal.site);
    else sayMessage(world, 'action-unanswered', {}, 'refusal');
    return false;
  };
  for (const { name, scope } of action.grammar.slots) {
    const item = slots.get(name);
    if (typeof item !== 'object' || scope === undefined || scope === 'visible') continue;
    if (canTouch(world, actor, item) && (scope === 'reachable' || isWithin(world, item, actor))) continue;
    sayMessage(world, scope === 'held' ? 'dropping-not-held' : 'scope-not-reachable', { item }, 'refusal');
    return false;
  }
  const isDeclared = (slot: string): boolean => action.grammar.slots.some(({ name }) => name === slot);
  const lacking = action.required.find(({ slot }) =>
    isDeclared(slot) ? !slots.has(slot) : command.noun === undefined,
  );
  if (lacking) return refuse(lacking);
  if (command.manner === 'incomplete') return refuse(action.otherwise);
  if (branch.refuses(world, frame)) return false;

  const [noun, second] = [things[command.noun ?? -1], things[command.second ?? -1]];
  const answersOf = (phase: 'on' | 'after'): Answer[] => {
    const context = { world, actor, command, slots, phase };
    const found: Answer[] = [];
    if (noun) gatherAnswers(context, noun, action.name, 'party', found);
    if (second && second !== noun) gatherAnswers(context, second, action.name, 'role', found);
    gatherAnswers(context, actor, action.name, 'actor', found);
    return found;
  };
  const answers = answersOf('on');
  const topic = topics.length > 0 ? findTopic(topics, command) : undefined;
  if (topic) answers.unshift({ branch: topic, frame, phase: 'on' });
  for (const answer of answers) if (answer.branch.refuses(world, answer.frame)) return false;
  // An `after` rule alone answers an action that has no other way to end.
  const isAnswered =
    answers.length > 0 ||
    (!action.otherwise &&
      (noun?.rules.get(action.name)?.some(({ trigger }) => trigger.kind === 'action' && trigger.phase === 'after') ??
        false));
  if (!isAnswered && action.body.length === 0) return refuse(action.otherwise);
  runAnswers(world, answers, 'on');
  fire(world, branch, frame);
  // Unlike a stock action's, these rules see the world as the action left it.
  runAnswers(world, answersOf('after'), 'after');
  return true;
}
