import type { Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { isSharedSteps } from '../../compiler/program/cast';
import { definiteName } from '../../compiler/program/entity';
import { childrenWith, type Node } from '../../compiler/syntax/tree';
import { capitalize, spacedKey } from '../../compiler/text/names';
import { remembering } from '../../compiler/text/remembering';
import { RECEIVER_KINDS } from '../../language/words';
import { actionCalled } from '../verbs';
import { isAbout, testsIn } from './asking';

/** Milestones as the steps of chapters. */

export interface StepOf {
  readonly step: Node;
  /** The step asks for nothing else. */
  readonly isWhole: boolean;
}

const testsByStep = remembering((model: Model) =>
  symbolsOfKind(model, 'step').map(({ node }) => {
    const questions = childrenWith(node, 'question');
    const lines = [...questions, ...questions.flatMap(({ children }) => children)];
    return { step: node, tests: lines.flatMap((line) => (line.form === 'ask-count' ? line : testsIn(line))) };
  }),
);

/** The first step that asks for a milestone. */
export function stepFor(model: Model, milestone: Milestone): StepOf | undefined {
  const found = testsByStep(model).find(({ tests }) => tests.some((test) => isAbout(model, test, milestone)));
  return found && { step: found.step, isWhole: found.tests.length === 1 };
}

/** “Get the crank”, “Pull the lever”. */
export function goalInWords(
  model: Model,
  { kind, entity, action, topic, talk, phrase = '', ending = 'win' }: Milestone,
): string {
  const named = (id: number | undefined): string => {
    const { article, name } = model.draft.entities[id ?? -1] ?? {};
    return [article && 'the', name].filter(Boolean).join(' ');
  };
  if (kind === 'ending')
    return `${capitalize(ending === 'death' ? 'die' : ending)}${phrase && `: ${phrase.replaceAll('-', ' ')}`}`;
  if (talk) return capitalize(talk.label);
  if (isSharedSteps(topic)) return `Hear ${named(entity)} go on`;
  if (topic)
    return `Ask ${named(entity)} about ${topic.entity === undefined ? topic.spellings[0] : named(topic.entity)}`;
  return `${capitalize(action === undefined ? kind : verbOf(model, action, entity))} ${named(entity)}`.trim();
}

function goalForPlayers(model: Model, milestone: Milestone): string {
  const { kind, ending, entity = -1, talk } = milestone;
  const name = definiteName(model.draft.entities[entity]);
  if (kind === 'ending') return ending === 'win' ? 'Win the game' : 'Reach the end';
  if (talk?.kind === 'greeting') {
    if (talk.occasion === 'on leaving') return `Finish talking to ${name}`;
    return `Talk to ${name}${talk.occasion === 'first time' ? '' : ' again'}`;
  }
  if (talk?.kind === 'initiative') return `Hear what ${name} has to say`;
  if (!talk?.thread) return goalInWords(model, milestone);
  const { entity: about, spellings, key, conclusion } = talk.thread;
  const subject = about === undefined ? (spellings[0] ?? spacedKey(key)) : definiteName(model.draft.entities[about]);
  return talk.row === conclusion ? `Hear ${name} out about ${subject}` : `Listen to ${name} about ${subject}`;
}

/** The same as players read it in their goals, where nothing has to tell one card from another. */
export function stepTitleOf(model: Model, milestone: Milestone): string {
  return goalForPlayers(model, milestone).replaceAll('"', '');
}

/** “give something to”, where the thing is on the receiving end. */
export function verbOf(model: Model, action: string, entity: number | undefined): string {
  const { verb, preposition } = actionCalled(model, action);
  const receives = preposition && RECEIVER_KINDS.includes(model.draft.entities[entity ?? -1]?.kind ?? 'thing');
  return receives && preposition !== 'with' ? `${verb} something ${preposition}` : verb;
}
