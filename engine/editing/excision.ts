import { type Page, setHoles } from '../compiler/syntax/placing';
import { childrenOf, type Hole, holeEntries, itemsOf, type Node } from '../compiler/syntax/tree';
import { type Change, replace } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { isStockTrait, STOCK_TRAITS } from '../language/traits';

/** Words taken out of a line that stays: a marker, one item of a list or an optional part. */
export interface Cut {
  readonly span: Span;
  /** Takes them out, with whatever joined them to the line. It may overlap another cut's. */
  readonly change: Change;
}

/** What must go so that some words are gone. With no cut, it is the whole line. */
export interface Excision {
  readonly line: Node;
  readonly cut?: Cut;
}

/** A page, and what is being taken from it already. */
export interface Cutting extends Page {
  isGone(span: Span): boolean;
}

/** Optional holes whose loss leaves the rest of the line meaning what it did. */
const SPARE_HOLES: ReadonlySet<string> = new Set([
  'door',
  'says',
  'settings',
  'terms',
  'also',
  'phrase',
  'statement',
  'parameters',
  'fields',
  'bed',
  'layer',
]);

function withoutMarker(page: Page, prose: Node, { file, start, end }: Span): Cut {
  const span = { file, start: start - 1, end: end + 1 };
  const isAllOfText = textAt(page.sources, prose.span) === textAt(page.sources, span);
  return { span, change: [replace(span, isAllOfText ? 'nothing' : '')] };
}

/** The items of a value such as `[the Hall, the Yard]`. */
function bracketedItems(page: Page, { text, span }: Hole): Span[] {
  if (!text.startsWith('[')) return [];
  return [...textAt(page.sources, span).matchAll(/[^\s,[\]]([^,[\]]*[^\s,[\]])?/g)].map(({ index, 0: item }) => ({
    file: span.file,
    start: span.start + index,
    end: span.start + index + item.length,
  }));
}

/** Takes out the item that holds `words`, with a separator. Gives nothing if no other item would be left. */
function withoutItem(page: Cutting, items: readonly Span[], words: Span): Cut | undefined {
  const span = items.find((item) => encloses(item, words));
  const staying = items.filter((item) => item !== span && !page.isGone(item));
  const [first] = staying;
  if (!span || !first) return undefined;
  const previous = staying.findLast(({ start }) => start < span.start);
  return { span, change: [replace(previous ? { ...span, start: previous.end } : { ...span, end: first.start }, '')] };
}

/** A rule for an action can stop waiting, unless it would then be its owner's second for that action. */
function canLoseWhile(rule: Node): boolean {
  if (rule.form !== 'clause') return false;
  const { action, phase } = rule.holes;
  return childrenOf(rule.parent, 'clause').every(
    (other) => other === rule || other.holes.action?.text !== action?.text || other.holes.phase?.text !== phase?.text,
  );
}

/** The tests that a rule's `while` joins, where each can be cut out alone. */
function plainTests(page: Page, { form, parent, inner }: Node): Span[] {
  const isJoined = (form === 'and' || form === 'or') && parent?.form === 'clause';
  return isJoined && !textAt(page.sources, parent.head).includes('(') ? inner.map(({ span }) => span) : [];
}

function isSpare(line: Node, name: string, { spec }: Hole): boolean {
  if (name === 'while') return canLoseWhile(line);
  const trait = line.form === 'trait-use' ? line.holes.trait.text : '';
  const hasRequiredSetting =
    isStockTrait(trait) && Object.values(STOCK_TRAITS[trait].settings).some(({ required }) => required);
  return spec.optional === true && SPARE_HOLES.has(name) && !hasRequiredSetting;
}

function cutFor(page: Cutting, line: Node, words: Span): Cut | undefined {
  if (line.form === 'prose') return withoutMarker(page, line, words);
  const found = holeEntries(line).find(([, hole]) => encloses(hole.span, words));
  if (!found) return undefined;
  const [name, hole] = found;
  const listed = hole.spec.type === 'condition' ? plainTests(page, line) : itemsOf(hole).map(({ span }) => span);
  const shortened = withoutItem(page, bracketedItems(page, hole), words) ?? withoutItem(page, listed, words);
  if (shortened || !isSpare(line, name, hole)) return shortened;
  return { span: hole.span, change: setHoles(page, line, { [name]: undefined }) };
}

/** The least that must go from `node`, or from the line around it, so that `words` are gone. */
export function excisionOfWords(page: Cutting, node: Node, words: Span): Excision {
  const cut = cutFor(page, node, words);
  return cut ? { line: node, cut } : excisionOf(page, node);
}

export function excisionOf(page: Cutting, node: Node): Excision {
  return node.inline && node.parent ? excisionOfWords(page, node.parent, node.span) : { line: node };
}
