import type { FormWith } from '../../language/forms';
import type { Arc, ArcStep, Question } from '../program/schedule';
import type { Quantity } from '../program/value';
import { MOST_BITS, poolsFor, STEPS_PER_CHAPTER } from '../../steps/kinds';
import {
  childOf,
  childrenOf,
  childrenWith,
  hasHole,
  type Hole,
  isValid,
  type Node,
  type ValidNode,
  walk,
} from '../syntax/tree';
import { foldName } from '../text/names';
import { quote, series } from '../text/wording';
import { type Analysis, present } from './analysis';
import { checkSelects, lowerCondition } from './conditions';
import { needExtension } from './extensions';
import { lowerBranch } from './statements';
import { readNumber, resolveCounter } from './values';

function quantityOf(analysis: Analysis, line: ValidNode<'ask-count'>): Quantity | undefined {
  const { what } = line.holes;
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

/** The hole in which a node may name a condition. */
function conditionName(node: Node): Hole | undefined {
  if (hasHole(node, 'what')) return node.holes.what;
  return hasHole(node, 'condition') ? node.holes.condition : undefined;
}

function usesChance(analysis: Analysis, node: Node, seen: Set<Node>): boolean {
  let found = false;
  walk(node, (inner) => {
    const named = analysis.find('condition', conditionName(inner)?.text ?? '')?.node;
    if (inner.form === 'chance' && seen.size > 0) found = true;
    else if (named && !seen.has(named)) found ||= usesChance(analysis, named, new Set([...seen, named]));
  });
  return found;
}

function readNeed(analysis: Analysis, hole: Hole): number {
  const need = readNumber(analysis, hole);
  if (need < 1) analysis.error('need-too-low', 'A step needs at least 1.', hole.span);
  return need;
}

function questionOf(analysis: Analysis, line: Node<FormWith<'question'>>): Question | undefined {
  const site = analysis.site(line);
  if (!isValid(line)) return undefined;
  if (usesChance(analysis, line, new Set()))
    analysis.error(
      'chance-in-step',
      'A step asks about the present state, and this named condition depends on chance.',
      line.head,
    );
  switch (line.form) {
    case 'ask-when':
      return { site, shape: 'yes', condition: lowerCondition(analysis, line.holes.condition.node) };
    case 'ask-count': {
      const need = readNeed(analysis, line.holes.need);
      const quantity = quantityOf(analysis, line);
      return quantity && { site, shape: 'count', quantity, need };
    }
    case 'ask-any':
      return listQuestion(analysis, line, line.holes.need);
    case 'ask-all':
      return listQuestion(analysis, line, undefined);
    default:
      return line satisfies never;
  }
}

function listQuestion(analysis: Analysis, line: Node, needed: Hole | undefined): Question {
  const site = analysis.site(line);
  const need = needed && readNeed(analysis, needed);
  const conditions = childrenOf(line, 'listed-condition').flatMap(({ holes }) =>
    holes.condition ? lowerCondition(analysis, holes.condition.node) : [],
  );
  const { length } = line.children.filter(({ form }) => form !== 'comment');
  if (length === 0) analysis.error('empty-list', 'List the conditions under this line, one on each line.', line.head);
  else if (length > MOST_BITS)
    analysis.error(
      'too-many-conditions',
      `A step can list at most ${MOST_BITS} conditions, and this lists ${length}.`,
      line.head,
    );
  else if (needed && need !== undefined && need > length)
    analysis.error('need-too-high', `This asks for ${need} of only ${length} conditions.`, needed.span);
  return { site, shape: need === undefined ? 'mask-all' : 'mask', conditions, need: need ?? conditions.length };
}

function lowerStep(analysis: Analysis, node: Node<'step'>): ArcStep | undefined {
  const [line, second] = childrenWith(node, 'question');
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
  const pool = node.holes.pool?.text ?? 'world';
  const allowed = poolsFor(question.shape);
  if (!allowed.includes(pool))
    analysis.error(
      'wrong-pool',
      `This kind of question cannot be pooled by ${quote(pool)}. It allows ${series(allowed, 'or')}.`,
      node.holes.pool?.span ?? node.head,
    );
  const key = node.holes.key?.text ?? '';
  return {
    site: analysis.site(node),
    key,
    title: node.holes.title?.text ?? key,
    pool,
    countHidden: node.holes.hidden !== undefined,
    question,
  };
}

export function lowerArcs(analysis: Analysis): Arc[] {
  return analysis.all('arc').map(({ node, name }) => {
    if (node.children.length === 0) analysis.error('empty-arc', 'An arc needs at least one chapter.', node.head);
    const chapters = childrenOf(node, 'chapter').map((chapter) => {
      const key = chapter.holes.key?.text ?? '';
      const steps = childrenOf(chapter, 'step');
      const [completion, second] = childrenOf(chapter, 'completion');
      if (second)
        analysis.error('duplicate-clause', 'This chapter already has an “on completion”. Join the two.', second.head);
      if (steps.length === 0 && !childOf(chapter, 'unknown'))
        analysis.error('empty-chapter', `The chapter ${quote(key)} needs at least one step.`, chapter.head);
      const extra = steps[STEPS_PER_CHAPTER];
      if (extra)
        analysis.error(
          'too-many-steps',
          'A chapter holds at most six steps, and this is the seventh. Start another chapter.',
          extra.head,
        );
      return {
        site: analysis.site(chapter),
        key: foldName(key),
        title: chapter.holes.title?.text ?? key,
        steps: present(steps.map((step) => lowerStep(analysis, step))),
        completion: completion && lowerBranch(analysis, completion),
      };
    });
    return { site: analysis.site(node), name, chapters };
  });
}
