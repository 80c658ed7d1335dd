import type { ActionTrigger } from '../../compiler/program/rules';
import type { Command } from '../command';
import type { Bindings, BoundBranch, BoundRule, Frame, Thing, World } from '../game';
import { SECOND_NAMES } from '../narration/templates';
import { frameFor } from '../rules/frame';
import { fire } from '../rules/fire';
import { applies } from '../rules/rules';
import { isPresent } from '../scope';

/** A rule or a topic that applies to an action, ready to run. */
export interface Answer {
  readonly branch: BoundBranch;
  readonly frame: Frame;
  readonly phase: 'on' | 'after';
}

/** The action whose rules are wanted, and who is doing what. */
export interface ActionContext {
  readonly world: World;
  readonly actor: Thing;
  readonly command: Command;
  /** A story action's slots. */
  readonly slots?: Bindings;
  readonly phase?: 'on' | 'after';
}

/** Rules about what their owner does count only for the `actor`. A `role` asks only for those that name one. */
export type Involvement = 'party' | 'actor' | 'role';

const ACTOR_ROLES: ReadonlySet<string | undefined> = new Set(['taker', 'actor', 'giver', 'wearer']);

export function isAboutOwnActs({ actor, role }: ActionTrigger): boolean {
  return actor?.kind === 'it' || ACTOR_ROLES.has(role);
}

function playerOfRole(role: string, { actor, command }: ActionContext): number | undefined {
  const slot = command.slots?.find(({ slot: name }) => name === role);
  if (slot) return slot.entity;
  if (ACTOR_ROLES.has(role)) return actor.id;
  return SECOND_NAMES.has(role) ? command.second : command.noun;
}

function concerns(context: ActionContext, rule: BoundRule, { role }: ActionTrigger, frame: Frame): boolean {
  const { world, actor, command } = context;
  const isRightActor = rule.actor
    ? rule.actor(world, frame) === actor
    : actor.id === world.player || ACTOR_ROLES.has(role);
  if (!isRightActor) return false;
  // A rule's counterpart is whichever noun its owner is not.
  const other = rule.owner?.id === command.second && rule.owner?.id !== command.noun ? command.noun : command.second;
  if (rule.second && rule.second(world, frame) !== (other === undefined ? command.text : world.game.things[other]))
    return false;
  return !role || rule.owner?.id === playerOfRole(role, context);
}

function roleBindings({ world, command }: ActionContext, { role }: ActionTrigger, owner: Thing): Bindings | undefined {
  if (!role) return undefined;
  return new Map([
    ['item', world.game.things[command.noun ?? -1]],
    [role, owner],
  ]);
}

/** Adds the owner's rules for an action that apply. */
export function gatherAnswers(
  context: ActionContext,
  owner: Thing,
  action: string,
  involvement: Involvement,
  answers: Answer[],
): void {
  const rules = owner.rules.size > 0 ? owner.rules.get(action) : undefined;
  if (!rules) return;
  const { world, actor, slots, phase } = context;
  for (const rule of rules) {
    const { trigger } = rule;
    if (trigger.kind !== 'action' || (phase && trigger.phase !== phase)) continue;
    if (isAboutOwnActs(trigger) !== (involvement === 'actor') || (involvement === 'role' && !trigger.role)) continue;
    const frame = frameFor(world, owner, actor, slots ?? roleBindings(context, trigger, owner));
    frame.unheard = actor.id !== world.player && !isPresent(world, actor) && !isPresent(world, owner);
    if (concerns(context, rule, trigger, frame) && applies(world, rule, frame))
      answers.push({ branch: rule, frame, phase: trigger.phase });
  }
}

export function runAnswers(world: World, answers: readonly Answer[], phase: 'on' | 'after'): void {
  for (const answer of answers) if (answer.phase === phase) fire(world, answer.branch, answer.frame);
}
