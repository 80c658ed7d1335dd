import type { Effect, Requirement, StockAction, Test } from '../../actions/vocabulary';
import type { Entity } from '../../compiler/program/entity';

/** What a stock action does to one thing, as far as that is settled before play. */

export interface Noun {
  /** Absent for a thing with nothing to set it apart. */
  readonly entity?: Entity;
  readonly hasRule?: boolean;
  readonly conceals?: boolean;
}

/** `unsettled` changes the world, or turns on what only play can tell. */
export type Outcome =
  { readonly kind: 'refused' | 'replied'; readonly key: string } | { readonly kind: 'unsettled'; readonly key?: never };

const UNSETTLED: Outcome = { kind: 'unsettled' };

/** Gives nothing where only play can tell. */
export function holdsFor(test: Test, noun: Noun): boolean | undefined {
  const { entity } = noun;
  switch (test.kind) {
    case 'all':
    case 'any': {
      const [answers, decisive] = [test.parts.map((part) => holdsFor(part, noun)), test.kind === 'any'];
      if (answers.includes(decisive)) return decisive;
      return answers.includes(undefined) ? undefined : !decisive;
    }
    case 'not': {
      const answer = holdsFor(test.part, noun);
      return answer === undefined ? undefined : !answer;
    }
    case 'exists':
      return test.thing.kind === 'noun' || undefined;
    case 'some': {
      const { of, where } = test.among;
      return of.kind === 'noun' && where?.kind === 'flag' && where.flag === 'concealed' ? !!noun.conceals : undefined;
    }
    default:
  }
  if (!('thing' in test) || test.thing.kind !== 'noun') return undefined;
  if (test.kind === 'kind') return test.kinds.includes(entity?.kind ?? 'thing');
  if (test.kind === 'trait') return entity?.traits[test.trait] !== undefined;
  if (test.kind === 'property' && test.property === 'answered') return !!noun.hasRule;
  return test.kind === 'flag' && !entity ? false : undefined;
}

/** Whether a story's own action can ask this for itself: that the noun is in reach, or in hand. */
export function askedInPlay(test: Test): 'reach' | 'hand' | undefined {
  if (test.kind === 'status' && test.status === 'reachable' && test.thing.kind === 'noun') return 'reach';
  return test.kind === 'holds' && test.thing.kind === 'noun' && test.holder.kind === 'actor' ? 'hand' : undefined;
}

function firstOutcome([step, ...rest]: readonly (Requirement | Effect)[], noun: Noun): Outcome {
  switch (step?.kind) {
    case 'reply':
      // The first reply is the one said, but the steps after it still run.
      return rest.length > 0 && firstOutcome(rest, noun) === UNSETTLED
        ? UNSETTLED
        : { kind: 'replied', key: step.reply.key };
    case 'reveal':
      return noun.conceals ? UNSETTLED : firstOutcome(rest, noun);
    case 'need': {
      const isMet = askedInPlay(step.test) !== undefined || holdsFor(step.test, noun);
      if (isMet === undefined) return UNSETTLED;
      return isMet ? firstOutcome(rest, noun) : { kind: 'refused', key: step.reply.key };
    }
    case 'when': {
      const [so, otherwise] = [step.steps, step.otherwise].map((steps) => firstOutcome([...steps, ...rest], noun));
      const isSo = holdsFor(step.test, noun);
      if (isSo === undefined && so?.key !== otherwise?.key) return UNSETTLED;
      return (isSo ? so : otherwise) ?? UNSETTLED;
    }
    default:
      return UNSETTLED;
  }
}

export function outcomeOf({ requires, effects }: StockAction, noun: Noun): Outcome {
  return firstOutcome([...requires, ...effects], noun);
}
