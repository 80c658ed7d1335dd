import type { MessageKey } from '../../language/messages/stock';
import type { Command } from '../command';
import type { Parameter } from '../narration/phrases';
import { canTouch, isWithin, moveThing } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';

/** One try at a stock action. `noun` is there whenever the row needs one. */
export interface Attempt {
  readonly world: World;
  readonly actor: Thing;
  readonly command: Command;
  readonly noun: Thing;
  second: Thing | undefined;
  /** What the reply speaks of, beyond the two nouns. */
  values: Readonly<Record<string, Parameter>> | undefined;
  /** One of the noun's rules will answer. */
  answered: boolean;
}

/** The action stops, and why has been said. */
export const STOPPED = Symbol('stopped');
export type Objection = MessageKey | typeof STOPPED | undefined;

/** A stock action. */
export interface Row {
  /** The reply when the command names nothing, for an action that needs a noun. */
  readonly missing?: MessageKey;
  /** The reply when `all` comes to nothing, for an action that has its own. */
  readonly allOfNothing?: MessageKey;
  /** The noun need only be seen. */
  readonly fromAfar?: true;
  /** The second noun's rules have their say too. */
  readonly consultsSecond?: true;
  /** Whose rules answer, where that is not the nouns. */
  readonly parties?: (attempt: Attempt) => readonly (Thing | undefined)[];
  /** Another action whose rules also answer. */
  readonly alsoAs?: string;
  readonly check?: (attempt: Attempt) => Objection;
  readonly act: (attempt: Attempt) => MessageKey | undefined;
  /** Text that follows the reply, even one that a rule replaced. */
  readonly report?: (attempt: Attempt) => void;
}

export function holds({ world, actor }: Attempt, thing: Thing): boolean {
  return world.get(thing.id) === actor.id;
}

/** Picks the noun up first where it must be in hand, with all the rules of taking. */
export function inHand(attempt: Attempt, thing: Thing = attempt.noun): Objection {
  const { world, actor } = attempt;
  if (holds(attempt, thing) && !world.is(thing.unpaid)) return undefined;
  return world.game.verbs.attempt(world, actor, { action: 'taking', noun: thing.id, verb: 'implicitly' }) &&
    holds(attempt, thing)
    ? undefined
    : STOPPED;
}

/** Puts the noun in the actor's hands, unless it is fixed or the actor is inside it. */
export function handOver({ world, actor, noun }: Attempt): void {
  if (!noun.fixed && !isWithin(world, actor, noun)) moveThing(world, noun, actor);
}

const TOOL_TRAITS = new Map<string, 'openable' | 'cuttable' | 'diggable'>([
  ['opening', 'openable'],
  ['cutting', 'cuttable'],
  ['digging', 'diggable'],
]);

/** The tool that an action on this thing needs, if any. */
export function toolFor({ traits }: Thing, action: string): number | undefined {
  const trait = TOOL_TRAITS.get(action);
  return trait && traits[trait]?.tool;
}

/** Settles which tool is used: the one named, or else the right one if the actor has it. */
export function needTool(attempt: Attempt, action: 'opening' | 'cutting' | 'digging'): Objection {
  const tool = toolFor(attempt.noun, action);
  if (tool === undefined) return undefined;
  const { world, actor } = attempt;
  const right = world.game.things[tool]!;
  if (!attempt.second && isWithin(world, right, actor) && canTouch(world, actor, right) && !world.is(right.concealed))
    return void (attempt.second = right);
  if (!attempt.second) return `${action}-no-tool`;
  if (!holds(attempt, attempt.second)) return `${action}-tool-not-held`;
  return attempt.second === right ? undefined : `${action}-wrong-tool`;
}
