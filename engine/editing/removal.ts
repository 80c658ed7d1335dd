import type { Model, Reference, StorySymbol } from '../compiler/analysis/model';
import { symbolKey, symbolOf } from '../compiler/analysis/symbols';
import { removeLines } from '../compiler/syntax/placing';
import { declarationOf, hasRole, type Node, walk } from '../compiler/syntax/tree';
import type { Change, Edit } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { type FormId, FORMS } from '../language/forms';
import type { Draft } from './drafting';
import { type Excision, excisionOf, excisionOfWords } from './excision';

/** Blocks that mean nothing when empty, beside those that a role or a body marks out. */
const NEEDS_LINES: ReadonlySet<FormId> = new Set<FormId>([
  'alternative',
  'step',
  'chapter',
  'define-arc',
  'data',
  'first-time',
  'define-machine',
]);

function needsLines(block: Node): boolean {
  const { form } = block;
  return (
    NEEDS_LINES.has(form) || FORMS[form].body === 'variants' || hasRole(block, 'question') || hasRole(block, 'locale')
  );
}

/** The block around a line, if it means nothing once the `going` lines have gone. */
function emptiedBy({ parent }: Node, going: readonly Node[]): Node | undefined {
  const isEmptied = parent?.children.every((child) => child.form === 'completion' || going.includes(child));
  return parent && isEmptied && needsLines(parent) ? parent : undefined;
}

function declaredWithin(model: Model, nodes: readonly Node[]): StorySymbol[] {
  const symbols: StorySymbol[] = [];
  for (const node of nodes) walk(node, (inner) => symbols.push(...(model.declared.get(inner) ?? [])));
  return symbols;
}

/** The references that would be left naming nothing. */
function dangling(model: Model, going: ReadonlySet<StorySymbol>): Reference[] {
  const placeOf = ({ span }: Reference): string => `${span.file}:${span.start}`;
  const stillServed = new Set(model.references.filter(({ symbol }) => !going.has(symbol)).map(placeOf));
  const fallsBack = ({ kind, name }: StorySymbol): boolean => {
    const storyPhrase = kind === 'phrase' ? model.symbols.get(symbolKey(kind, name)) : undefined;
    return storyPhrase !== undefined && !going.has(storyPhrase);
  };
  return [...going]
    .filter((symbol) => !fallsBack(symbol))
    .flatMap(({ references }) => references)
    .filter((reference) => !stillServed.has(placeOf(reference)) && reference.node.form !== 'own-phrase');
}

/** Neighbouring removals may each claim the blank line between them. */
function merged(edits: Change): Change {
  const joined: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.file.localeCompare(b.file) || a.start - b.start)) {
    const last = joined.at(-1);
    if (last?.file === edit.file && edit.start < last.end)
      joined[joined.length - 1] = { ...last, end: Math.max(last.end, edit.end) };
    else joined.push(edit);
  }
  return joined;
}

/** The lines and parts of lines that one deletion takes. */
class Removal {
  readonly lines: Node[] = [];
  private readonly parts: Required<Excision>[] = [];

  constructor(private readonly draft: Draft) {}

  private isGoing({ head }: Node): boolean {
    return this.lines.some((line) => encloses(line.span, head));
  }

  /** Says whether it was not going already. */
  add({ line, change }: Excision): boolean {
    const isTaken = ({ file, start }: Edit): boolean =>
      this.parts.some((part) => part.change.some((edit) => edit.file === file && edit.start === start));
    if (this.lines.includes(line) || change?.some(isTaken)) return false;
    if (line.form !== 'alternative' && this.isGoing(line)) return false;
    if (change) this.parts.push({ line, change });
    else this.lines.push(line);
    return true;
  }

  /** Adds something that the designer did not ask to delete, and so is told of. */
  addDependent(excision: Excision): void {
    if (!this.add(excision)) return;
    const { model, sources, alsoGoes } = this.draft;
    const { line, change } = excision;
    const owner = line.parent && symbolOf(model, declarationOf(line));
    const [firstLine] = textAt(sources, line.head).split('\n');
    alsoGoes.push(`${owner ? `${owner.name}: ` : ''}${change ? 'part of ' : ''}${firstLine}`);
  }

  get change(): Change {
    const isWithinAnother = ({ parent }: Node): boolean =>
      parent !== undefined && (this.lines.includes(parent) || isWithinAnother(parent));
    return merged([
      ...this.lines.filter((line) => !isWithinAnother(line)).map((line) => removeLines(this.draft, line)),
      ...this.parts.filter(({ line }) => !this.isGoing(line)).flatMap(({ change }) => change),
    ]);
  }
}

/** Deletes nodes and declared `names`, and then whatever could not stand without them. */
export function removeWithDependents(draft: Draft, nodes: readonly Node[], names: readonly Span[] = []): void {
  const { model } = draft;
  const removal = new Removal(draft);
  const { lines } = removal;
  const named = [...model.symbols.values()].filter(({ span }) => names.some((name) => encloses(name, span)));
  for (const node of nodes) removal.add(excisionOf(draft, node));
  for (const { node, span } of named) removal.add(excisionOfWords(draft, node, span));
  for (let known = -1; known < lines.length;) {
    known = lines.length;
    for (const block of lines.flatMap((line) => emptiedBy(line, lines) ?? [])) removal.addDependent({ line: block });
    for (const { node, span } of dangling(model, new Set([...declaredWithin(model, lines), ...named])))
      removal.addDependent(excisionOfWords(draft, node, span));
  }
  draft.apply(removal.change);
}
