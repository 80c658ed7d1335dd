import type { Pool } from '../../language/words';
import type { Condition } from '../program/rules';
import type { Arc, ArcStep, Question } from '../program/schedule';
import type { Quantity } from '../program/value';
import { MOST_BITS, poolsFor, STEPS_PER_CHAPTER } from '../../steps/kinds';
import { childOf, childrenOf, holeText, type Node, walk } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote, series } from '../text/wording';
import { type Analysis, present } from './analysis';
import { checkSelects, lowerCondition } from './conditions';
import { needExtension } from './extensions';
import { lowerBranch } from './statements';
import { readNumber, resolveCounter } from './values';

export const QUESTION_FORMS = ['ask-when', 'ask-count', 'ask-any', 'ask-all'] as const;

function quantityOf(analysis: Analysis, line: Node): Quantity | undefined {
  const what = line.holes.what!;
  if (what.text === 'the score') {
    needExtension(analysis, 'scoring', 'Counting the score', what.span);
    return { kind: 'score' };
  }
  const named = analysis.find('condition', what.text);
  if (!named) return resolveCounter(analysis, what, line);
  analysis.refer(named, what.span, line);
  checkSelects(analysis, what);
  return { kind: 'matches', condition: named.index };
}

function usesChance(analysis: Analysis, node: Node, seen: Set<Node>): boolean {
  let found = false;
  walk(node, (inner) => {
    const named = analysis.find('condition', holeText(inner, 'what') ?? holeText(inner, 'condition') ?? '')?.node;
    if (inner.form === 'chance' && seen.size > 0) found = true;
    else if (named && !seen.has(named)) found ||= usesChance(analysis, named, new Set([...seen, named]));
  });
  return found;
}

function questionOf(analysis: Analysis, line: Node): Question | undefined {
  const site = analysis.site(line);
  const condition = (node: Node): Condition[] =>
    node.holes.condition ? [lowerCondition(analysis, node.holes.condition.node!)] : [];
  if (line.broken) return undefined;
  if (usesChance(analysis, line, new Set()))
    analysis.error(
      'chance-in-step',
      'A step asks about the present state, and this named condition depends on chance.',
      line.head,
    );
  if (line.form === 'ask-when') return { site, shape: 'yes', condition: condition(line)[0]! };
  const need = line.holes.need && readNumber(analysis, line.holes.need);
  if (need !== undefined && need < 1) analysis.error('need-too-low', 'A step needs at least 1.', line.holes.need!.span);
  if (line.form === 'ask-count') {
    const quantity = quantityOf(analysis, line);
    return quantity && { site, shape: 'count', quantity, need: need! };
  }
  const conditions = line.children.flatMap(condition);
  const { length } = line.children.filter(({ form }) => form !== 'comment');
  if (length === 0) analysis.error('empty-list', 'List the conditions under this line, one on each line.', line.head);
  else if (length > MOST_BITS)
    analysis.error(
      'too-many-conditions',
      `A step can list at most ${MOST_BITS} conditions, and this lists ${length}.`,
      line.head,
    );
  else if (need !== undefined && need > length)
    analysis.error('need-too-high', `This asks for ${need} of only ${length} conditions.`, line.holes.need!.span);
  return { site, shape: need === undefined ? 'mask-all' : 'mask', conditions, need: need ?? conditions.length };
}

function lowerStep(analysis: Analysis, node: Node): ArcStep | undefined {
  const [line, second] = childrenOf(node, ...QUESTION_FORMS);
  if (second)
    analysis.error(
      'two-questions',
      'A step asks one question. List several under “all of”, or make another step.',
      second.head,
    );
  if (node.children.length === 0)
    analysis.error(
      'missing-question',
      'A step needs its question: “when”, “count”, “any … of” or “all of”.',
      node.head,
    );
  const question = line && questionOf(analysis, line);
  if (!question) return undefined;
  const pool = (holeText(node, 'pool') ?? 'world') as Pool;
  const allowed = poolsFor(question.shape);
  if (!allowed.includes(pool))
    analysis.error(
      'wrong-pool',
      `This kind of question cannot be pooled by ${quote(pool)}. It allows ${series(allowed, 'or')}.`,
      node.holes.pool!.span,
    );
  const key = holeText(node, 'key') ?? '';
  return {
    site: analysis.site(node),
    key,
    title: holeText(node, 'title') ?? key,
    pool,
    countHidden: node.holes.hidden !== undefined,
    question,
  };
}

export function lowerArcs(analysis: Analysis): Arc[] {
  return analysis.all('arc').map(({ node, name }) => {
    if (node.children.length === 0) analysis.error('empty-arc', 'An arc needs at least one chapter.', node.head);
    const chapters = childrenOf(node, 'chapter').map((chapter) => {
      const key = holeText(chapter, 'key') ?? '';
      const steps = childrenOf(chapter, 'step');
      const [completion, second] = childrenOf(chapter, 'completion');
      if (second)
        analysis.error('duplicate-clause', 'This chapter already has an “on completion”. Join the two.', second.head);
      if (steps.length === 0 && !childOf(chapter, 'unknown'))
        analysis.error('empty-chapter', `The chapter ${quote(key)} needs at least one step.`, chapter.head);
      if (steps.length > STEPS_PER_CHAPTER)
        analysis.error(
          'too-many-steps',
          'A chapter holds at most six steps, and this is the seventh. Start another chapter.',
          steps[STEPS_PER_CHAPTER]!.head,
        );
      return {
        site: analysis.site(chapter),
        key: foldName(key),
        title: holeText(chapter, 'title') ?? key,
        steps: present(steps.map((step) => lowerStep(analysis, step))),
        ...(completion && { completion: lowerBranch(analysis, completion) }),
      };
    });
    return { site: analysis.site(node), name, chapters };
  });
}
