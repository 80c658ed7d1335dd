import { Draft, refuse } from '../drafting';

/** Refuses an answer that the player could not give. */
export function checkAnswers(draft: Draft): void {
  const fault = draft.newDiagnostics().find(({ code }) => code === 'untypeable-answer' || code === 'repeated-answer');
  if (fault) refuse(fault.message);
}
