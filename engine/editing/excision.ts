import { type Page, setHoles } from '../compiler/syntax/placing';
import { type Hole, holeEntries, itemsOf, type Node } from '../compiler/syntax/tree';
import { type Change, replace } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { isStockTrait, STOCK_TRAITS } from '../language/traits';

/** What must go so that some words are gone. */
export interface Excision {
  readonly line: Node;
  /** Takes out a marker, one item of a list or an optional part. With none, the whole line goes. */
  readonly change?: Change;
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

function withoutMarker(page: Page, prose: Node, { file, start, end }: Span): Change {
  const marker = { file, start: start - 1, end: end + 1 };
  const isAllOfText = textAt(page.sources, prose.span) === textAt(page.sources, marker);
  return [replace(marker, isAllOfText ? 'nothing' : '')];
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

/** Takes out the item at `span` with the separator beside it. Gives nothing for a list's only item. */
function withoutItem(items: readonly Span[], span: Span): Change | undefined {
  const at = items.findIndex((item) => encloses(item, span));
  const [previous, item, next] = [items[at - 1], items[at], items[at + 1]];
  if (item && previous) return [replace({ ...item, start: previous.end }, '')];
  return item && next && [replace({ ...item, end: next.start }, '')];
}

function isSpare(line: Node, name: string, { spec }: Hole): boolean {
  const trait = line.form === 'trait-use' ? line.holes.trait.text : '';
  const hasRequiredSetting =
    isStockTrait(trait) && Object.values(STOCK_TRAITS[trait].settings).some(({ required }) => required);
  return spec.optional === true && SPARE_HOLES.has(name) && !hasRequiredSetting;
}

function withoutPart(page: Page, line: Node, span: Span): Change | undefined {
  if (line.form === 'prose') return withoutMarker(page, line, span);
  const found = holeEntries(line).find(([, hole]) => encloses(hole.span, span));
  if (!found) return undefined;
  const [name, hole] = found;
  const listed = hole.spec.type === 'condition' ? [] : itemsOf(hole).map((item) => item.span);
  const shortened = withoutItem(bracketedItems(page, hole), span) ?? withoutItem(listed, span);
  return shortened ?? (isSpare(line, name, hole) ? setHoles(page, line, { [name]: undefined }) : undefined);
}

/** The least that must go from `node`, or from the line around it, so that the words at `span` are gone. */
export function excisionOfWords(page: Page, node: Node, span: Span): Excision {
  const change = withoutPart(page, node, span);
  return change ? { line: node, change } : excisionOf(page, node);
}

export function excisionOf(page: Page, node: Node): Excision {
  return node.inline && node.parent ? excisionOfWords(page, node.parent, node.span) : { line: node };
}
