import { startOf } from '../text/span';
import { type FormId, FORMS } from '../../language/forms';
import type { SymbolKind } from '../../language/holes';
import { closest, declarationOf, holeItems, holeText, type Node } from '../syntax/tree';
import { type Paced, pacedEach } from '../text/paced';
import { type Locator, locatorOf } from '../text/sources';
import { quote, withArticle } from '../text/wording';
import { type Analysis, rawWords, withoutArticle, type Words } from './analysis';
import type { StorySymbol } from './model';
import { nounFor, symbolOf } from './symbols';

const DECLARING = new Map<FormId, [hole: string, kind: SymbolKind]>(
  Object.entries(FORMS).flatMap(([id, form]) =>
    Object.entries(form.holes).flatMap(([name, { declares }]) =>
      declares ? [[id as FormId, [name, declares] as [string, SymbolKind]] as const] : [],
    ),
  ),
);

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

function declareOne(analysis: Analysis, kind: SymbolKind, words: Words, node: Node): void {
  const owner = scopeFor(analysis, kind, node);
  const earlier = analysis.find(kind, words.text, owner);
  if (!earlier) return void analysis.declare(kind, words, node, owner);
  const suffix = `#${analysis.named(kind, words.text).length + 1}`;
  // Timers of different owners may share a name, and an entity may have many details.
  const allowed =
    (kind === 'phrase' && words.text === 'detail' && owner?.kind === 'entity') ||
    (kind === 'timer' && holeText(earlier.node, 'owner') !== holeText(node, 'owner'));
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
  const locale = holeText(closest(node, 'define-phrases', 'phrases', 'override-messages'), 'locale');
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
  if (node.holes.locale && isForeignLocale(node))
    return analysis.warn(
      'other-locale',
      `Stories play in English, so the text for ${quote(holeText(node, 'locale')!)} is kept but not used.`,
      node.head,
    );
  const declaring = DECLARING.get(node.form);
  if (declaring) {
    const [name, kind] = declaring;
    for (const hole of holeItems(node, name))
      declareOne(analysis, kind, kind === 'entity' ? entityName(analysis, hole, node) : hole, node);
  } else if ((node.form === 'phrase' || node.form === 'kill') && node.children.length > 0 && node.holes.phrase) {
    declareOne(analysis, 'phrase', node.holes.phrase, node);
  }
  for (const child of node.children) visit(analysis, child);
}

/** Gives a symbol to every name that the story declares, before any is looked up. */
export function declareAll(analysis: Analysis): Paced {
  return pacedEach(analysis.declarations, (node) => visit(analysis, node));
}
