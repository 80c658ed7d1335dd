import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { byId } from '../../compiler/program/ids';
import type { Program, Score } from '../../compiler/program/program';
import type { NodeSpec } from '../../compiler/syntax/print';
import { foldName } from '../../compiler/text/names';
import { remembering } from '../../compiler/text/remembering';

/** The tests of how far the player has come, for the cards that they are wired from. */

const sharedNames = remembering(({ scores }: Program) => {
  const seen = new Set<string>();
  return new Set(scores.map(({ name }) => foldName(name)).filter((name) => seen.size === seen.add(name).size));
});

/** Whose a score is, where its name alone would not say. */
export function ownerToName(program: Program, { name, id }: Score): string | undefined {
  const isShared = sharedNames(program).has(foldName(name));
  return isShared ? `the ${id.slice(0, -name.length - 1).replace(/^(trait|action)\./, '') || 'story'}` : undefined;
}

export function earnedTest({ draft }: Model, { name, index }: StorySymbol): NodeSpec {
  return { form: 'score-earned', holes: { score: name, owner: ownerToName(draft, byId(draft.scores, index)) } };
}

export const rankTest = (rank: string): NodeSpec => ({ form: 'rank-reached', holes: { rank } });
export const chapterTest = (chapter: string): NodeSpec => ({ form: 'arc-chapter', holes: { chapter, status: 'done' } });
export const stepTest = ({ name, owner }: StorySymbol): NodeSpec => ({
  form: 'step-done',
  holes: { chapter: owner?.name, step: name },
});
/** With no number, it is asked for. */
export const totalTest = (amount: number | '' = ''): NodeSpec => ({ form: 'scored', holes: { amount } });
export const turnTest = (turn: number | '' = ''): NodeSpec => ({ form: 'turn-come', holes: { turn } });

/** `typed` may hold the number of a total or a turn. */
export function progressTests(model: Model, typed: string): NodeSpec[] {
  const number = /\b\d{1,6}\b/.exec(typed)?.[0];
  const amount = number === undefined ? '' : Number(number);
  const { ranks, arcs } = model.draft;
  return [
    ...symbolsOfKind(model, 'score').map((score) => earnedTest(model, score)),
    ...(ranks?.rungs ?? []).flatMap(({ name, at }) => (at > 0 ? rankTest(name) : [])),
    ...(ranks ? [totalTest(amount)] : []),
    ...arcs.flatMap(({ chapters }) => chapters.map(({ key }) => chapterTest(key))),
    ...symbolsOfKind(model, 'step').map(stepTest),
    turnTest(amount),
  ];
}
