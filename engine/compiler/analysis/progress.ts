import type { Site } from '../program/ids';
import type { Condition } from '../program/rules';
import { childOf, childrenOf, type ValidNode } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote, series } from '../text/wording';
import { type Analysis, rawWords, withoutArticle } from './analysis';
import type { StorySymbol } from './model';
import { resolveSymbol } from './references';
import { ownerOf } from './symbols';

/** The tests that ask how far the player has come, where they name a score, a rank or a step. */

/** Unlike an award, this can name anyone's score. The nearest of that name is meant, unless it says whose. */
function earnedScore(analysis: Analysis, node: ValidNode<'score-earned'>): StorySymbol | undefined {
  const { score, owner } = node.holes;
  const namesakes = analysis.named('score', score.text);
  const whose = owner && withoutArticle(rawWords(analysis, owner));
  const isOwners = (one: StorySymbol): boolean => foldName(one.owner?.name ?? 'story') === foldName(whose?.text ?? '');
  const near = analysis.find('score', score.text, ownerOf(analysis, node)) ?? analysis.find('score', score.text);
  const unowned = near ? [near] : namesakes;
  const [found, other] = whose ? namesakes.filter(isOwners) : unowned;
  if (found && (whose || !other)) {
    if (whose && found.owner) analysis.refer(found.owner, whose.span, node);
    return analysis.refer(found, score.span, node);
  }
  if (namesakes.length === 0)
    return analysis.unknown('unknown-score', `There is no score ${quote(score.text)}.`, score, () =>
      analysis.names('score'),
    );
  const ways = namesakes.map((one) => quote(`of the ${one.owner?.name ?? 'story'}`));
  return analysis.error(
    'ambiguous-score',
    `Say whose ${quote(score.text)} is meant: ${series(ways, 'or', 4)}.`,
    (whose ?? score).span,
  );
}

export function lowerProgressTest(
  analysis: Analysis,
  node: ValidNode<'score-earned' | 'rank-reached' | 'step-done'>,
  site: Site,
): Condition | undefined {
  if (node.form === 'score-earned') {
    const score = earnedScore(analysis, node);
    return score && { kind: node.form, site, score: score.index };
  }
  if (node.form === 'step-done') {
    const chapter = resolveSymbol(analysis, 'chapter', node.holes.chapter, node);
    const step = chapter && resolveSymbol(analysis, 'step', node.holes.step, node, chapter);
    return step && { kind: node.form, site, chapter: foldName(chapter.name), step: step.name };
  }
  const { rank } = node.holes;
  const names = childrenOf(childOf(analysis.header, 'use-scoring'), 'rank').flatMap(
    ({ holes }) => holes.name?.text ?? [],
  );
  const name = names.find((one) => foldName(one) === foldName(rank.text));
  if (name !== undefined) return { kind: node.form, site, rank: name };
  const known = names.length > 0 ? ` The ranks are ${series(names.map(quote), 'and', 6)}.` : '';
  return analysis.error('unknown-rank', `There is no rank called ${quote(rank.text)}.${known}`, rank.span);
}
