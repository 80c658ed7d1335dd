import type { Site } from '../program/ids';
import type { LoweredLine } from '../program/rules';
import { childrenOf, closestWith, type Node, textsOf } from '../syntax/tree';
import { foldTopic, splitArticle } from '../text/names';
import type { Analysis } from './analysis';
import { personNamedBy } from './characters/modelled';
import { lowerLine } from './conditions';
import { entitiesCalled } from './entity-names';
import { ownerOf } from './symbols';

function isRowFor(analysis: Analysis, { holes }: Node<'topic'>, { spelling, entity }: LoweredLine<'deflect'>): boolean {
  if (spelling !== undefined) return textsOf(holes.spellings).map(foldTopic).includes(foldTopic(spelling));
  const named = holes.entity ? entitiesCalled(analysis, splitArticle(holes.entity.text).bare) : [];
  return named.some(({ index }) => index === entity);
}

function topicRowsFor(analysis: Analysis, node: Node): Node<'topic'>[] {
  const block = closestWith(node, 'conversation');
  if (!block || block.form === 'define-topics') return childrenOf(block, 'topic');
  const person = ownerOf(analysis, node);
  const table = analysis.declarationsOf('define-topics').find((one) => personNamedBy(analysis, one) === person);
  return childrenOf(table, 'topic');
}

export function lowerDeflection(
  analysis: Analysis,
  node: Node<'deflect'>,
  site: Site,
): LoweredLine<'deflect'> | undefined {
  const { entity } = node.holes;
  // A name that means no one thing is no error: the first release played such stories.
  if (!entity || entitiesCalled(analysis, splitArticle(entity.text).bare).length === 1) {
    const line = lowerLine(analysis, node, site);
    const rows = topicRowsFor(analysis, node);
    if (!line || rows.some((row) => isRowFor(analysis, row, line))) return line;
  }
  return analysis.warn(
    'unknown-topic',
    'No row of this person’s topics answers that topic, so this does nothing.',
    node.head,
  );
}
