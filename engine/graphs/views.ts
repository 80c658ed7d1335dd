import { isTalkBlock } from '../compiler/analysis/characters/modelled';
import { closest, closestWith, declarationOf, hasRole, isForm, type Node } from '../compiler/syntax/tree';
import { ruleOf } from './naming';

function inWorld(node: Node): number {
  if (!closest(node, 'create')) return 0;
  if (ruleOf(node)) return 1;
  return node.form === 'score' || node.form === 'own-phrase' ? 2 : 3;
}

function inRules(node: Node): number {
  if (closest(node, 'define-arc') || isTalkBlock(declarationOf(node))) return 0;
  if (ruleOf(node)) return 3;
  const declaration = declarationOf(node);
  if (isForm(declaration, 'create', 'story')) return 2;
  return hasRole(declaration, 'rule-owner') ? 3 : 0;
}

function inTalk(node: Node): number {
  if (closestWith(node, 'conversation') ?? closestWith(node, 'character')) return 4;
  return closest(node, 'create') ? 1 : 0;
}

function inScores(node: Node): number {
  if (closest(node, 'score', 'use-scoring')) return 4;
  return node.form === 'award' ? 2 : 0;
}

function inPhrases(node: Node): number {
  if (
    closest(
      node,
      'define-phrase',
      'define-phrases',
      'phrase-entry',
      'own-phrase',
      'define-phrasebook',
      'override-message',
      'override-messages',
    )
  )
    return 4;
  return closest(node, 'phrase')?.children.length ? 2 : 0;
}

/** How well each view shows a node: 0 not at all, 1 as part of something else, 2 well, and more as its home. */
export function viewsFor(node: Node): Record<string, number> {
  return {
    world: inWorld(node),
    rules: inRules(node),
    talk: inTalk(node),
    scores: inScores(node),
    phrases: inPhrases(node),
    arcs: closest(node, 'define-arc') ? 4 : 0,
  };
}
