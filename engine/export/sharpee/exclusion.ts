import { PRESSURES, RECENCIES, STOCK_MOODS, THREATS, wordsOfBands } from '../../language/character-words';
import { holeEntries, isForm, itemsOf, type Node } from '../../compiler/syntax/tree';
import { foldName } from '../../compiler/text/names';
import { isNegated } from './nodes';
import type { StoryView } from './story-view';

/** As much as Sharpee can prove of two conditions never holding at once. */

function partsOf(joint: Node<'and' | 'or'>): Node[] {
  return joint.holes.parts.items.map(({ node }) => node);
}

/** A condition in words that do not depend on its brackets or spacing. A test's own `not` is left out. */
function canonicalText(node: Node): string {
  const holes = holeEntries(node)
    .filter(([name]) => name !== 'not')
    .map(([, hole]) => itemsOf(hole).map((item) => (item.node ? wordsOf(item.node) : foldName(item.text))));
  return JSON.stringify([node.form, ...holes]);
}

function wordsOf(node: Node): string {
  return `${isNegated(node) ? 'not' : ''}${canonicalText(node)}`;
}

/** The ends of the stretch in which a comparison holds. Sharpee does not allow for counters being whole numbers. */
function rangeOf(test: Node<'compare'>): [number, number] | undefined {
  const [comparison, amount] = [test.holes.comparison.text, Number(test.holes.amount.text)];
  if (test.holes.not) return undefined;
  if (comparison === 'at least' || comparison === '>=') return [amount, Infinity];
  if (comparison === 'more than' || comparison === '>') return [amount + 0.5, Infinity];
  return [-Infinity, comparison === 'at most' || comparison === '<=' ? amount : amount - 0.5];
}

/** What a test asks to be in a state, where no other symbol has that state's name. It is empty for the story. */
function stateHolderIn(view: StoryView, test: Node): string | undefined {
  if (!isForm(test, 'named', 'is') || isNegated(test)) return undefined;
  const [holder, state] = test.form === 'is' ? [test.holes.subject.text, test.holes.value] : ['', test.holes.condition];
  const isState = view.symbolsIn(test, state, 'state').some(({ name }) => view.symbolsNamed(name).length === 1);
  return isState ? holder : undefined;
}

const SCALES = [
  [...STOCK_MOODS.keys()],
  ...[THREATS, PRESSURES, RECENCIES].map((bands) => wordsOfBands<string>(bands)),
];

/** For a test of a person's mood, feeling or the like: what it asks about, which has one word at a time. */
function scaleOf(view: StoryView, test: Node): string | undefined {
  if (test.form === 'has-feeling') return `${test.holes.subject.text} ${test.holes.toward.text}`;
  if (test.form === 'asked') return test.form;
  if (test.form !== 'is' || isNegated(test) || view.symbolsNamed(test.holes.value.text).length > 0) return undefined;
  const scale = SCALES.findIndex((words) => words.includes(test.holes.value.text));
  return scale < 0 ? undefined : `${test.holes.subject.text} ${scale}`;
}

function testsExclude(view: StoryView, first: Node, second: Node): boolean {
  if (first.form !== second.form || first.form === 'chance') return false;
  if (canonicalText(first) === canonicalText(second)) return isNegated(first) !== isNegated(second);
  if (first.form === 'compare' && second.form === 'compare') {
    const [one, other] = [rangeOf(first), rangeOf(second)];
    const isSameCounter = first.holes.counter.text === second.holes.counter.text;
    return isSameCounter && !!one && !!other && (one[1] < other[0] || other[1] < one[0]);
  }
  const scale = scaleOf(view, first);
  if (scale !== undefined) return scale === scaleOf(view, second);
  const holder = stateHolderIn(view, first);
  return holder !== undefined && holder === stateHolderIn(view, second);
}

function isOppositeOf(first: Node, second: Node): boolean {
  const part = first.form === 'not' ? first.holes.part.node : undefined;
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
