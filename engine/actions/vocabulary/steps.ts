import type { Flag } from '../../language/traits';
import type { Mentions, ReplyKey } from './replies';
import type { Term } from './terms';
import type { Test } from './tests';

/** Steps that depend on a test, in any of an action's lists. */
export interface Branching<Step> {
  readonly kind: 'when';
  readonly test: Test;
  readonly steps: readonly Step[];
  readonly otherwise: readonly Step[];
}

/** Tried in order. The first that fails stops the action. */
export type Requirement<Own extends string = never> =
  | { readonly kind: 'need'; readonly test: Test; readonly reply: ReplyKey<Own>; readonly mentions?: Mentions }
  /** Takes the thing first if the actor does not hold it, with all the rules of taking. */
  | { readonly kind: 'pick-up'; readonly thing: Term }
  /** With no second noun named, this becomes it if the actor has it to hand. */
  | { readonly kind: 'assume'; readonly thing: Term }
  /** A barrier on the way refuses, or kills, in the author's words. */
  | { readonly kind: 'pass-barriers' }
  | {
      readonly kind: 'when';
      readonly test: Test;
      readonly steps: readonly Requirement<Own>[];
      readonly otherwise: readonly Requirement<Own>[];
    };

/** A change to the world. */
export type Change =
  | { readonly kind: 'set'; readonly thing: Term; readonly flag: Flag; readonly value: boolean }
  /** With no holder, out of play. */
  | { readonly kind: 'move'; readonly thing: Term; readonly holder?: Term }
  /** The actor takes the way, and arrives. */
  | { readonly kind: 'travel' }
  /** The actor arrives in a room by some other means than a walk. */
  | { readonly kind: 'go-to'; readonly thing: Term }
  /** The vehicle does as the command says. */
  | { readonly kind: 'obey' }
  | { readonly kind: 'end-talk' }
  | { readonly kind: 'tie'; readonly thing: Term; readonly anchor: Term }
  | { readonly kind: 'pour'; readonly thing: Term; readonly into: Term }
  | { readonly kind: 'hide'; readonly value: boolean }
  | { readonly kind: 'ease-hunger' }
  | { readonly kind: 'use-serving' | 'spill' | 'reveal' | 'pay-for' | 'turn-dial'; readonly thing: Term }
  | { readonly kind: 'strike'; readonly thing: Term; readonly weapon: Term };

/** Text, which a silent turn leaves out. */
export type Narration<Own extends string = never> =
  /** The first `reply` that is reached is the action's, and a rule may replace it. A `report` always prints. */
  | { readonly kind: 'reply' | 'report'; readonly reply: ReplyKey<Own>; readonly mentions?: Mentions }
  | { readonly kind: 'describe-room'; readonly mayBeFirst: boolean }
  | { readonly kind: 'list-contents' | 'list-sightings'; readonly thing: Term };

/** Run in order, so a test sees what the steps before it did. */
export type Effect<Own extends string = never> =
  | Change
  | Narration<Own>
  | {
      readonly kind: 'when';
      readonly test: Test;
      readonly steps: readonly Effect<Own>[];
      readonly otherwise: readonly Effect<Own>[];
    };

type OwnKey<Key> = NoInfer<Extract<Key, string>>;

export function when<const Steps extends readonly unknown[], const Otherwise extends readonly unknown[] = []>(
  test: Test,
  steps: Steps,
  otherwise?: Otherwise,
): Branching<NoInfer<Steps>[number] | NoInfer<Otherwise>[number]> {
  return { kind: 'when', test, steps, otherwise: otherwise ?? [] };
}

export function need<const Key extends ReplyKey<string>>(
  test: Test,
  reply: Key,
  mentions?: Mentions,
): Requirement<OwnKey<Key>> {
  return { kind: 'need', test, reply: reply as ReplyKey<OwnKey<Key>>, mentions };
}

export const pickUp = (thing: Term): Requirement => ({ kind: 'pick-up', thing });
export const assume = (thing: Term): Requirement => ({ kind: 'assume', thing });
export const passBarriers: Requirement = { kind: 'pass-barriers' };

export const set = (thing: Term, flag: Flag): Change => ({ kind: 'set', thing, flag, value: true });
export const clear = (thing: Term, flag: Flag): Change => ({ kind: 'set', thing, flag, value: false });
export const move = (thing: Term, holder: Term): Change => ({ kind: 'move', thing, holder });
export const remove = (thing: Term): Change => ({ kind: 'move', thing });
export const travel: Change = { kind: 'travel' };
export const goTo = (room: Term): Change => ({ kind: 'go-to', thing: room });
export const obey: Change = { kind: 'obey' };
export const endTalk: Change = { kind: 'end-talk' };
export const tie = (thing: Term, anchor: Term): Change => ({ kind: 'tie', thing, anchor });
/** What is loose in it goes into the other, in order, for as long as that has room. */
export const pour = (thing: Term, into: Term): Change => ({ kind: 'pour', thing, into });
export const hide: Change = { kind: 'hide', value: true };
export const stopHiding: Change = { kind: 'hide', value: false };
export const easeHunger: Change = { kind: 'ease-hunger' };
export const takeServing = (thing: Term): Change => ({ kind: 'use-serving', thing });
/** What it holds goes to where it is. */
export const spill = (thing: Term): Change => ({ kind: 'spill', thing });
/** What it holds is concealed no longer. */
export const reveal = (thing: Term): Change => ({ kind: 'reveal', thing });
export const payFor = (thing: Term): Change => ({ kind: 'pay-for', thing });
/** Its state becomes the one that the command names. */
export const turnDial = (thing: Term): Change => ({ kind: 'turn-dial', thing });
export const strike = (thing: Term, weapon: Term): Change => ({ kind: 'strike', thing, weapon });

export function reply<const Key extends ReplyKey<string>>(key: Key, mentions?: Mentions): Effect<OwnKey<Key>> {
  return { kind: 'reply', reply: key as ReplyKey<OwnKey<Key>>, mentions };
}

export function replyIf<const Key extends ReplyKey<string>>(
  test: Test,
  key: Key,
  mentions?: Mentions,
): Effect<OwnKey<Key>> {
  return when(test, [reply(key, mentions)]);
}

export function report<const Key extends ReplyKey<string>>(key: Key, mentions?: Mentions): Effect<OwnKey<Key>> {
  return { kind: 'report', reply: key as ReplyKey<OwnKey<Key>>, mentions };
}

export function reportIf<const Key extends ReplyKey<string>>(
  test: Test,
  key: Key,
  mentions?: Mentions,
): Effect<OwnKey<Key>> {
  return when(test, [report(key, mentions)]);
}

export const describeRoom = ({ mayBeFirst }: { mayBeFirst: boolean }): Effect => ({
  kind: 'describe-room',
  mayBeFirst,
});
export const listContents = (thing: Term): Effect => ({ kind: 'list-contents', thing });

/** What is seen through an instrument, across an expanse. */
export const listSightings = (thing: Term): Effect => ({ kind: 'list-sightings', thing });

const NARRATIONS: ReadonlySet<string> = new Set<Narration['kind']>([
  'reply',
  'report',
  'describe-room',
  'list-contents',
  'list-sightings',
]);

export function isNarration(step: Effect): step is Narration {
  return NARRATIONS.has(step.kind);
}

/** The effects that a silent turn runs. */
export function withoutNarration(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((step): Effect[] => {
    if (step.kind !== 'when') return isNarration(step) ? [] : [step];
    const [steps, otherwise] = [withoutNarration(step.steps), withoutNarration(step.otherwise)];
    return steps.length + otherwise.length > 0 ? [{ ...step, steps, otherwise }] : [];
  });
}

/** Every step that is not a branch, however deep. */
export function leavesOf<Step extends Requirement | Effect>(steps: readonly Step[]): Exclude<Step, { kind: 'when' }>[];
export function leavesOf(steps: readonly (Requirement | Effect)[]): (Requirement | Effect)[] {
  return steps.flatMap((step) => (step.kind === 'when' ? leavesOf([...step.steps, ...step.otherwise]) : [step]));
}
