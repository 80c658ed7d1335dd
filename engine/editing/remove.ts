import type { Model, Reference } from '../compiler/analysis/model';
import { FORMS } from '../language/forms';
import { removeLines, setHoles, type Page } from '../compiler/syntax/placing';
import { declarationOf, holeItems, type Node, walk } from '../compiler/syntax/tree';
import { type Change, replace } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { type Draft, gesture } from './drafting';
import type { Gesture } from './gesture';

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

/** What must go so that the words at `span` are gone: a marker, one item of a list, an optional part, or the whole line. */
type Excision = { readonly line: Node; readonly change: Change } | { readonly line: Node; readonly change?: undefined };

function excision(page: Page, node: Node, span: Span): Excision {
  const { file } = span;
  if (node.form === 'prose') {
    const marker = { file, start: span.start - 1, end: span.end + 1 };
    return {
      line: node,
      change: [replace(marker, textAt(page.sources, node.span).length === marker.end - marker.start ? 'nothing' : '')],
    };
  }
  for (const [name, hole] of Object.entries(node.holes)) {
    if (!hole || !encloses(hole.span, span)) continue;
    const bracketed = hole.text.startsWith('[')
      ? textAt(page.sources, hole.span)
          .slice(1, -1)
          .split(/\s*,\s*/)
      : [];
    if (bracketed.length > 1)
      return {
        line: node,
        change: [
          replace(
            hole.span,
            `[${bracketed.filter((item) => !item.trim().endsWith(textAt(page.sources, span))).join(', ')}]`,
          ),
        ],
      };
    const items = holeItems(node, name);
    const at = items.findIndex((item) => encloses(item.span, span));
    if (items.length > 1 && hole.spec.type !== 'condition')
      return {
        line: node,
        change: [
          replace(
            at > 0
              ? { file, start: items[at - 1]!.span.end, end: items[at]!.span.end }
              : { file, start: items[0]!.span.start, end: items[1]!.span.start },
            '',
          ),
        ],
      };
    const isRequired = name === 'settings' && node.holes.trait?.text === 'patrol';
    if (hole.spec.optional && SPARE_HOLES.has(name) && !isRequired)
      return { line: node, change: setHoles(page, node, { [name]: undefined }) };
  }
  return node.inline ? excision(page, node.parent!, node.span) : { line: node };
}

function declaredWithin(model: Model, nodes: readonly Node[]): Set<Reference['symbol']> {
  const symbols = new Set<Reference['symbol']>();
  for (const node of nodes) walk(node, (inner) => model.declared.get(inner)?.forEach((symbol) => symbols.add(symbol)));
  return symbols;
}

/** The references that would be left naming nothing. */
function dangling(model: Model, symbols: ReadonlySet<Reference['symbol']>): Reference[] {
  const place = ({ span }: Reference): string => `${span.file}:${span.start}`;
  const served = new Set(model.references.filter(({ symbol }) => !symbols.has(symbol)).map(place));
  const hasFallback = ({ symbol }: Reference): boolean =>
    symbol.kind === 'phrase' &&
    symbol.owner !== undefined &&
    model.symbols.has(`phrase:${symbol.name}`) &&
    !symbols.has(model.symbols.get(`phrase:${symbol.name}`)!);
  return [...symbols]
    .flatMap(({ references }) => references)
    .filter(
      (reference) => !served.has(place(reference)) && reference.node.form !== 'own-phrase' && !hasFallback(reference),
    );
}

/** A block that means nothing once its last child has gone. */
function emptiedBy(line: Node, going: readonly Node[]): Node | undefined {
  const { parent } = line;
  const needsChildren =
    parent &&
    ([
      'alternative',
      'ask-any',
      'ask-all',
      'step',
      'chapter',
      'define-arc',
      'data',
      'phrases',
      'define-phrases',
      'override-messages',
      'first-time',
      'define-machine',
    ].includes(parent.form) ||
      FORMS[parent.form].body === 'variants');
  return needsChildren && parent.children.every((child) => child.form === 'completion' || going.includes(child))
    ? parent
    : undefined;
}

export function removeWithDependents(draft: Draft, nodes: readonly Node[], names: readonly Span[] = []): void {
  const { model, sources } = draft;
  const asked = nodes.map((node): Excision =>
    node.inline ? excision(draft, node.parent!, node.span) : { line: node },
  );
  const lines = asked.filter(({ change }) => !change).map(({ line }) => line);
  const parts = asked.filter(({ change }) => change);
  const isGoing = (span: Span): boolean => lines.some((line) => encloses(line.span, span));
  const take = (cut: Excision, isAsked = false): void => {
    if (
      isGoing(cut.line.head) ||
      parts.some(({ change }) =>
        change!.some((edit) => cut.change?.some((other) => other.file === edit.file && other.start === edit.start)),
      )
    )
      return;
    if (cut.change) parts.push(cut);
    else lines.push(cut.line);
    if (!isAsked)
      draft.alsoGoes.push(
        `${ownerLabel(cut.line)}${cut.change ? 'part of ' : ''}${textAt(sources, cut.line.head).split('\n')[0]}`,
      );
  };
  const ownerLabel = (line: Node): string => {
    const owner = line.parent && model.declared.get(declarationOf(line))?.[0];
    return owner ? `${owner.name}: ` : '';
  };
  const named = [...model.symbols.values()].filter(({ span }) => names.some((name) => encloses(name, span)));
  for (const symbol of named) take(excision(draft, symbol.node, symbol.span), true);
  for (let known = -1; known < lines.length;) {
    known = lines.length;
    for (const parent of lines.flatMap((line) => emptiedBy(line, lines) ?? [])) take({ line: parent });
    for (const { node, span } of dangling(model, new Set([...declaredWithin(model, lines), ...named])))
      take(excision(draft, node, span));
  }
  const outermost = lines.filter(
    (line, at) =>
      lines.indexOf(line) === at &&
      !lines.some(
        (other) =>
          other !== line &&
          other.form !== 'prose' &&
          encloses(other.span, line.span) &&
          !encloses(line.span, other.span),
      ) &&
      !(line.parent && lines.includes(line.parent)),
  );
  const edits = [
    ...outermost.map((line) => removeLines(draft, line)),
    ...parts.filter(({ line }) => !isGoing(line.head)).flatMap(({ change }) => change!),
  ];
  draft.apply(merged(edits));
}

/** Neighbouring removals may each claim the blank line between them. */
function merged(edits: Change): Change {
  const joined: Change[number][] = [];
  for (const edit of edits.toSorted((a, b) => a.file.localeCompare(b.file) || a.start - b.start)) {
    const last = joined.at(-1);
    if (last?.file === edit.file && edit.start < last.end)
      joined[joined.length - 1] = { ...last, end: Math.max(last.end, edit.end) };
    else joined.push(edit);
  }
  return joined;
}

/** Deletes lines, and whatever else could not stand without them. `names` are single states of a `states` line. */
export const removeNodes: Gesture<{ readonly nodes: readonly Node[]; readonly names?: readonly Span[] }> = gesture(
  (draft, { nodes, names }) => {
    removeWithDependents(draft, nodes, names);
    return nodes.length === 1 ? `Delete: ${FORMS[nodes[0]!.form].label}` : 'Delete';
  },
);
