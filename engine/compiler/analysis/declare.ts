import { FORM_IDS, type FormId, FORMS } from '../../language/forms';
import { nounFor, type SymbolKind } from '../../language/holes';
import type { Site } from '../program/ids';
import { anyHoles, closestWith, declarationOf, hasRole, itemsOf, type Node } from '../syntax/tree';
import { type Locator, locatorOf } from '../text/sources';
import { startOf } from '../text/span';
import { quote, withArticle } from '../text/wording';
import { type Analysis, rawWords, withoutArticle, type Words } from './analysis';
import type { StorySymbol } from './model';
import { symbolOf } from './symbols';

const DECLARING_HOLES = new Map<FormId, { readonly name: string; readonly kind: SymbolKind }>();
for (const form of FORM_IDS)
  for (const [name, { declares }] of Object.entries(FORMS[form].holes))
    if (declares) DECLARING_HOLES.set(form, { name, kind: declares });

/** Names that hold only within the declaration around them. */
const OWNED: ReadonlySet<SymbolKind> = new Set<SymbolKind>([
  'state',
  'score',
  'counter',
  'field',
  'machine-state',
  'role',
  'fact-value',
  'goal',
  'influence',
]);

function scopeFor(analysis: Analysis, kind: SymbolKind, node: Node): StorySymbol | undefined {
  if (kind === 'step') return symbolOf(analysis, node.parent);
  const around = node.parent && symbolOf(analysis, declarationOf(node));
  if (kind === 'phrase') return around?.kind === 'entity' || around?.kind === 'phrasebook' ? around : undefined;
  return OWNED.has(kind) ? around : undefined;
}

function locator({ sources }: Analysis): Locator {
  return locatorOf(sources);
}

/** "line 12", or "line 12 of cellar.chord" when seen from another file. */
export function lineOf(analysis: Analysis, { span }: Pick<Node, 'span'>, from: Pick<Node, 'span'>): string {
  const { line } = analysis.once(locator)(startOf(span));
  return span.file === from.span.file ? `line ${line}` : `line ${line} of ${span.file}`;
}

/** The same for the line behind a site. */
export function lineOfSite(analysis: Analysis, site: Site, from: Node): string {
  const node = analysis.sites[site];
  return node ? lineOf(analysis, node, from) : 'a line that the story lacks';
}

/** For a declaration that names whom it is for. */
function namedOwner({ holes }: Node): string | undefined {
  return (holes.owner ?? holes.person)?.text;
}

const SHARED_AMONG_OWNERS: ReadonlySet<SymbolKind> = new Set<SymbolKind>(['timer', 'exchange', 'thread']);

function declareOne(analysis: Analysis, kind: SymbolKind, words: Words, node: Node): void {
  const owner = scopeFor(analysis, kind, node);
  const earlier: StorySymbol | undefined = analysis.find(kind, words.text, owner);
  if (!earlier) return void analysis.declare(kind, words, node, owner);
  const suffix = `#${analysis.named(kind, words.text).length + 1}`;
  // An entity may have many details.
  const allowed =
    (kind === 'phrase' && words.text === 'detail' && owner?.kind === 'entity') ||
    (SHARED_AMONG_OWNERS.has(kind) &&
      analysis.named(kind, words.text).every((other: StorySymbol) => namedOwner(other.node) !== namedOwner(node)));
  if (!allowed)
    analysis.error(
      `duplicate-${kind}`,
      `There is already ${withArticle(nounFor(kind))} called ${quote(words.text)}, on ${lineOf(analysis, earlier, node)}. Give this one another name.`,
      words.span,
    );
  // The second keeps a symbol, so that what is inside it is still checked against its own names.
  analysis.declare(kind, words, node, owner, suffix);
}

export function isForeignLocale(node: Node): boolean {
  const locale = closestWith(node, 'locale')?.holes.locale?.text;
  return locale !== undefined && !/^en(-|$)/i.test(locale);
}

const TAKE_ARTICLES: ReadonlySet<SymbolKind> = new Set<SymbolKind>(['entity', 'fact', 'fact-value']);

function entityName(analysis: Analysis, hole: Words, node: Node): Words {
  return node.grouped
    ? { text: hole.text.replace(/^the /, ''), span: hole.span }
    : withoutArticle(rawWords(analysis, hole));
}

function visit(analysis: Analysis, node: Node): void {
  // Each room of a group has its own copy of these lines.
  if (node.form === 'room-group') return;
  if (hasRole(node, 'locale') && node.holes.locale && isForeignLocale(node))
    return analysis.warn(
      'other-locale',
      `Stories play in English, so the text for ${quote(node.holes.locale.text)} is kept but not used.`,
      node.head,
    );
  const declaring = DECLARING_HOLES.get(node.form);
  if (declaring) {
    const { name, kind } = declaring;
    for (const hole of itemsOf(anyHoles(node)[name]))
      declareOne(analysis, kind, TAKE_ARTICLES.has(kind) ? entityName(analysis, hole, node) : hole, node);
  } else if ((node.form === 'phrase' || node.form === 'kill') && node.children.length > 0 && node.holes.phrase) {
    declareOne(analysis, 'phrase', node.holes.phrase, node);
  }
  for (const child of node.children) if (child.form !== 'prose') visit(analysis, child);
}

/** Gives a symbol to every name that the story declares, before any is looked up. */
export function declareAll(analysis: Analysis): void {
  for (const node of analysis.declarations) visit(analysis, node);
}
