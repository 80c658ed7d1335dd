import { holeItems, holeText, type Node } from '../../compiler/syntax/tree';
import { foldName } from '../../compiler/text/names';
import type { StoryView } from './story-view';

/** As much as Sharpee can prove of two conditions never holding at once. */

function partsOf(joint: Node): Node[] {
  return holeItems(joint, 'parts').flatMap(({ node }) => node ?? []);
}

/** A condition in words that do not depend on its brackets or spacing. A test's own `not` is left out. */
function gistOf(node: Node): string {
  const holes = Object.keys(node.holes)
    .filter((name) => name !== 'not')
    .map((name) => holeItems(node, name).map((hole) => (hole.node ? wordsOf(hole.node) : foldName(hole.text))));
  return JSON.stringify([node.form, ...holes]);
}

function wordsOf(node: Node): string {
  return `${holeText(node, 'not') ?? ''}${gistOf(node)}`;
}

/** The ends of the stretch in which a comparison holds. Sharpee does not allow for counters being whole numbers. */
function rangeOf(test: Node): [number, number] | undefined {
  const [comparison, amount] = [holeText(test, 'comparison'), Number(holeText(test, 'amount'))];
  if (test.holes.not) return undefined;
  if (comparison === 'at least' || comparison === '>=') return [amount, Infinity];
  if (comparison === 'more than' || comparison === '>') return [amount + 0.5, Infinity];
  return [-Infinity, comparison === 'at most' || comparison === '<=' ? amount : amount - 0.5];
}

function testsExclude(view: StoryView, first: Node, second: Node): boolean {
  const same = (hole: string): boolean => holeText(first, hole) === holeText(second, hole);
  if (first.form !== second.form || first.form === 'chance') return false;
  if (gistOf(first) === gistOf(second)) return !same('not');
  if (first.form === 'compare') {
    const [one, other] = [rangeOf(first), rangeOf(second)];
    return same('counter') && !!one && !!other && (one[1] < other[0] || other[1] < one[0]);
  }
  const hole = first.form === 'named' ? 'condition' : 'value';
  const isState = (test: Node): boolean =>
    !test.holes.not && view.symbolsIn(test, hole, 'state').some(({ name }) => view.symbolsNamed(name).length === 1);
  return same('subject') && isState(first) && isState(second);
}

function isOppositeOf(first: Node, second: Node): boolean {
  const part = first.form === 'not' ? first.holes.part?.node : undefined;
  return part !== undefined && wordsOf(part) === wordsOf(second);
}

export function excludeEachOther(view: StoryView, first: Node, second: Node): boolean {
  const orders = [
    [first, second],
    [second, first],
  ] as const;
  for (const [joint, other] of orders)
    if (joint.form === 'and') return partsOf(joint).some((part) => excludeEachOther(view, part, other));
  for (const [joint, other] of orders)
    if (joint.form === 'or') return partsOf(joint).every((part) => excludeEachOther(view, part, other));
  return isOppositeOf(first, second) || isOppositeOf(second, first) || testsExclude(view, first, second);
}
