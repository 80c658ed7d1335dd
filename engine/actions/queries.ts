import { remembering } from '../compiler/text/remembering';
import type { StockTrait } from '../language/traits';
import { leavesOf, type StockAction, type Term, type Test } from './vocabulary';

const requirementsOf = remembering(({ requires }: StockAction) => leavesOf(requires));

/** Questions about an action that its requirements answer, whatever the story. */

/** The tests that every attempt must pass, on whichever branch it takes. */
function constantNeeds({ requires }: StockAction): Test[] {
  const tests = requires.flatMap((step) => {
    if (step.kind === 'need') return [step.test];
    const [first, other] = step.kind === 'when' ? [step.steps[0], step.otherwise[0]] : [];
    return first?.kind === 'need' && other?.kind === 'need' && first.test === other.test ? [first.test] : [];
  });
  return tests.flatMap((test) => (test.kind === 'all' ? test.parts : [test]));
}

/** The trait that the noun must have, with the tests that would do in its place. */
export function neededTrait(action: StockAction): { trait: StockTrait; alternatives: Test[] } | undefined {
  for (const test of constantNeeds(action)) {
    const [first, ...alternatives] = test.kind === 'any' ? test.parts : [test];
    if (first?.kind === 'trait' && first.thing.kind === 'noun') return { trait: first.trait, alternatives };
  }
  return undefined;
}

/** For an action that does only what a rule says, its reply where there is none. */
export function replyWithoutRule({ requires }: StockAction): string | undefined {
  for (const step of requires)
    if (step.kind === 'need' && step.test.kind === 'property' && step.test.property === 'answered')
      return step.reply.key;
  return undefined;
}

/** The reply to a success that nothing sets apart. */
export function plainReply(action: StockAction | undefined): string | undefined {
  const last = action?.effects.at(-1);
  return last?.kind === 'reply' ? last.reply.key : undefined;
}

/** The key or tool that the second noun has to be. */
export function expectedSecond(action: StockAction): (Term & { kind: 'named' }) | undefined {
  for (const step of requirementsOf(action))
    if (step.kind === 'need' && step.test.kind === 'same' && step.test.thing.kind === 'second')
      if (step.test.other.kind === 'named') return step.test.other;
  return undefined;
}

/** The tool that the player need not name. */
export function assumedSecond(action: StockAction): Term | undefined {
  return requirementsOf(action).find((step) => step.kind === 'assume')?.thing;
}
