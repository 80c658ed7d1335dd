import { Unprintable } from '../compiler/syntax/print';
import type { Diagnostic } from '../compiler/text/diagnostic';
import { retitleSteps } from './chart/step-titles';
import { checkNotGrouped, Draft, refuse, Refused } from './drafting';
import type { Gesture, Outcome } from './gesture';
import { settleChangedTransport } from './transport-settling';

/** The warnings that the source may have, and that no gesture may add. */
const REFUSED: ReadonlySet<string> = new Set(['untypeable-answer', 'repeated-answer', 'count-too-small']);

const isRefused = ({ code }: Diagnostic): boolean => REFUSED.has(code);

/** They are counted, since a new name rewords an old one. */
function checkWarnings(draft: Draft): void {
  const [before = [], after = []] = [draft.settled, draft.story].map(({ diagnostics }) =>
    diagnostics.filter(isRefused),
  );
  const fault = after.length > before.length && !draft.isCopy && draft.newDiagnostics().find(isRefused);
  if (fault) refuse(fault.message);
}

/** What every gesture ends with. */
function finish(draft: Draft, label: string): Outcome {
  checkWarnings(draft);
  settleChangedTransport(draft);
  retitleSteps(draft);
  return draft.finish(label);
}

/** Makes a gesture of some work on a draft. The work gives its label for undo. */
export function gesture<Intent extends object>(work: (draft: Draft, intent: Intent) => string): Gesture<Intent> {
  return (story, intent) => {
    const draft = new Draft(story);
    try {
      checkNotGrouped(...Object.values(intent));
      return finish(draft, work(draft, intent));
    } catch (error) {
      if (error instanceof Refused || error instanceof Unprintable) return { refused: error.message };
      throw error;
    }
  };
}
