import type { Outcome } from '../../runtime/session';
import type { Turn } from '../run';
import { assignmentIn } from '../setting-lines';

const REASONS: Partial<Record<Outcome, string>> = {
  'not-understood': 'was not understood',
  unimportant: 'named something that is only in the prose',
  answered: 'was answered by the parser',
  asked: 'needs an answer to the question that it raised',
  over: 'came after the story had ended',
  'not-alone': 'is not allowed in a party',
  'nothing-to-repeat': 'had no command to repeat',
};

function reasonFor(outcome: Outcome): string {
  return REASONS[outcome] ?? `was understood as ${outcome}, which is outside the story`;
}

/** A sentence for each of a line's commands that passed no time in the story. */
export function whyNoTurn({ input, isCommand, turnEnds }: Turn): string[] {
  if (input === undefined) return [];
  const sentence = (reason: string, subject = `“${input}”`): string => `${subject} ${reason}, and took no turn.`;
  if (!isCommand)
    return [
      sentence(assignmentIn(input) === undefined ? 'is about the party’s seats' : 'is for setting the state by hand'),
    ];
  if (turnEnds.length === 0) return [sentence(reasonFor('not-understood'))];
  return turnEnds.flatMap(({ outcome }, at) =>
    outcome === 'played' ? [] : sentence(reasonFor(outcome), turnEnds.length > 1 ? `Command ${at + 1}` : undefined),
  );
}
