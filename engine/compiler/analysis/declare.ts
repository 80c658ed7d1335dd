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

function timerOwner(node: Node): string | undefined {
  return node.form === 'define-timer' ? node.holes.owner?.text : undefined;
}

function declareOne(analysis: Analysis, kind: SymbolKind, words: Words, node: Node): void {
  const owner = scopeFor(analysis, kind, node);
  const earlier: StorySymbol | undefined = analysis.find(kind, words.text, owner);
  if (!earlier) return void analysis.declare(kind, words, node, owner);
  const suffix = `#${analysis.named(kind, words.text).length + 1}`;
  // Timers of different owners may share a name, and an entity may have many details.
  const allowed =
    (kind === 'phrase' && words.text === 'detail' && owner?.kind === 'entity') ||
    (kind === 'timer' && timerOwner(earlier.node) !== timerOwner(node));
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
      declareOne(analysis, kind, kind === 'entity' ? entityName(analysis, hole, node) : hole, node);
  } else if ((node.form === 'phrase' || node.form === 'kill') && node.children.length > 0 && node.holes.phrase) {
    declareOne(analysis, 'phrase', node.holes.phrase, node);
  }
  for (const child of node.children) if (child.form !== 'prose') visit(analysis, child);
}

/** Gives a symbol to every name that the story declares, before any is looked up. */
export function declareAll(analysis: Analysis): void {
  for (const node of analysis.declarations) visit(analysis, node);
}
