import type { StoryAction } from '../../program/actions';
import type { Command } from '../command';
import type { Game } from '../game';
import { sayMessage, sayPhrase } from '../narration/phrases';
import { compileCondition } from '../rules/conditions';
import { frameFor, type Scalar, type Test } from '../rules/frame';
import { bindBranch, bindTopics, type BoundBranch, type BoundTopic, fire } from '../rules/rules';
import { canTouch, isWithin } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';
import { findTopic, gatherVoices, speak, type Voice } from './stock';

export interface BoundAction {
  readonly action: StoryAction;
  readonly understood: Test;
  readonly branch: BoundBranch;
  readonly topics: readonly BoundTopic[];
}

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
    command.slots?.map(({ slot, entity, word }) => [slot, word ?? things[entity!]]),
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
  if (command.verb === 'incomplete') return refuse(action.otherwise);
  if (branch.refuses(world, frame)) return false;

  const voices: Voice[] = [];
  if (command.noun !== undefined)
    gatherVoices(world, things[command.noun]!, action.name, actor, command, voices, slots);
  if (command.second !== undefined && command.second !== command.noun)
    gatherVoices(world, things[command.second]!, action.name, actor, command, voices, slots, 'role');
  gatherVoices(world, actor, action.name, actor, command, voices, slots, 'actor');
  const topic = topics.length > 0 ? findTopic(topics, command) : undefined;
  if (topic) voices.unshift({ branch: topic, frame, phase: 'on' });
  for (const voice of voices) if (voice.phase === 'on' && voice.branch.refuses(world, voice.frame)) return false;
  const isAnswered = voices.some(({ phase }) => phase === 'on' || !action.otherwise);
  if (!isAnswered && action.body.length === 0) return refuse(action.otherwise);
  speak(world, voices, 'on');
  fire(world, branch, frame);
  speak(world, voices, 'after');
  return true;
}
