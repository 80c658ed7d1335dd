import { unplayedWords } from '../compiler/analysis/advice';
import type { Model, Reference, StorySymbol } from '../compiler/analysis/model';
import { symbolKey, symbolsOfKind } from '../compiler/analysis/symbols';
import { type Page, removeLines } from '../compiler/syntax/placing';
import { childOf, hasRole, isStatement, type Node, walk } from '../compiler/syntax/tree';
import type { Change, Edit } from '../compiler/text/change';
import { encloses, type Span } from '../compiler/text/span';
import { type Draft, refuse } from './drafting';
import { isPlayerBlock } from './entities';
import { type Cut, type Cutting, type Excision, excisionOf, excisionOfWords } from './excision';
import { allSteps, flowOf, linesOfStep } from './flow/reading';
import { testsOfRank } from './rank-tests';

function needsLines(block: Node): boolean {
  const { body } = block.row;
  return body === 'variants' || (['needs-lines', 'question', 'locale'] as const).some((role) => hasRole(block, role));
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

/** Neighbouring removals may each claim the blank line or comma between them. */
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
class Removal implements Cutting {
  readonly sources: Page['sources'];
  readonly dialect: Page['dialect'];
  readonly lines: Node[] = [];
  private readonly cuts: Cut[] = [];

  constructor({ sources, dialect }: Page, nodes: readonly Node[]) {
    this.sources = sources;
    this.dialect = dialect;
    for (const node of nodes) this.add(excisionOf(this, node));
  }

  private isInGoingLine(span: Span): boolean {
    return this.lines.some((line) => encloses(line.span, span));
  }

  isGone(span: Span): boolean {
    return this.isInGoingLine(span) || this.cuts.some((cut) => encloses(cut.span, span));
  }

  /** Says whether it was not going already. */
  add({ line, cut }: Excision): boolean {
    // An alternative has no line of its own, and so lies within its only statement.
    const isGoing = line.form === 'alternative' ? this.lines.includes(line) : this.isGone(cut?.span ?? line.head);
    if (isGoing) return false;
    if (cut) this.cuts.push(cut);
    else this.lines.push(line);
    return true;
  }

  get change(): Change {
    const isWithinAnother = ({ parent }: Node): boolean =>
      parent !== undefined && (this.lines.includes(parent) || isWithinAnother(parent));
    return merged([
      ...this.lines.filter((line) => !isWithinAnother(line)).map((line) => removeLines(this, line)),
      ...this.cuts.filter(({ span }) => !this.isInGoingLine(span)).flatMap(({ change }) => change),
    ]);
  }
}

/** Takes out just these nodes, whether they are lines or parts of one. */
export function removalOf(page: Page, nodes: readonly Node[]): Change {
  return new Removal(page, nodes).change;
}

/** The top-level phrases that were said only by what is going. */
function orphanedPhrases({ model, sources }: Draft, removal: Removal): Node[] {
  const orphans = symbolsOfKind(model, 'phrase').filter(
    ({ node, references }) =>
      (node.form === 'define-phrase' || node.parent?.form === 'define-phrases') &&
      references.length > 0 &&
      references.every(({ span }) => removal.isGone(span)),
  );
  if (orphans.length === 0) return [];
  const unread = unplayedWords({ declarations: model.declarations, sources });
  return orphans.filter(({ name }) => !unread.has(name.toLowerCase())).map(({ node }) => node);
}

/** A branch that notes its answer in a counter goes whole, with that counter, once its question or its last step has. */
function brokenBranches({ story }: Draft, going: readonly Node[]): Node[] {
  const holders = new Set(going.flatMap((line) => (isStatement(line) && line.parent) || []));
  return [...holders]
    .flatMap((holder) => allSteps(flowOf(story, holder)))
    .flatMap((step) => {
      if (step.kind !== 'branch' || !step.latch) return [];
      const lines = linesOfStep(step);
      const areGoing = (some: readonly Node[]): boolean => some.every((line) => going.includes(line));
      return areGoing(lines.slice(0, 1)) || areGoing(lines.slice(1, -1)) ? [...lines, step.latch.node] : [];
    });
}

function checkPlayerStays(model: Model, removal: Removal): void {
  if (removal.lines.some((line) => isPlayerBlock(model, line)))
    refuse('A story needs its player, so the player cannot be deleted.');
  const casting = childOf(
    model.declarations.find(({ form }) => form === 'start-block'),
    'change-player',
  );
  if (casting && !casting.broken && removal.isGone(casting.head))
    refuse('That says who the player is, so it cannot be deleted.');
}

export interface Deletion {
  readonly nodes: readonly Node[];
  /** Single states of a `states` line. */
  readonly names?: readonly Span[];
  /** The phrases that only these lines said stay in the story. */
  readonly keepsTexts?: boolean;
}

/** Deletes nodes and declared `names`, and then whatever could not stand without them, or only they said. */
export function removeWithDependents(draft: Draft, { nodes, names = [], keepsTexts }: Deletion): void {
  const { model, story } = draft;
  const removal = new Removal(draft, nodes);
  const { lines } = removal;
  const named = [...model.symbols.values()].filter(({ span }) => names.some((name) => encloses(name, span)));
  for (const { node, span } of named) removal.add(excisionOfWords(removal, node, span));
  const dependents = new Map<Node, Excision>();
  const addDependent = (excision: Excision): void => {
    if (removal.add(excision)) dependents.set(excision.line, excision);
  };
  for (let known = -1; known < lines.length;) {
    known = lines.length;
    for (const block of lines.flatMap((line) => emptiedBy(line, lines) ?? [])) addDependent({ line: block });
    for (const { node, span } of dangling(model, new Set([...declaredWithin(model, lines), ...named])))
      addDependent(excisionOfWords(removal, node, span));
    for (const test of lines.flatMap((line) => testsOfRank(model, line))) addDependent(excisionOf(removal, test));
    for (const line of brokenBranches(draft, lines)) addDependent({ line });
    for (const line of keepsTexts ? [] : orphanedPhrases(draft, removal)) addDependent({ line });
  }
  checkPlayerStays(model, removal);
  for (const { line, cut } of dependents.values()) draft.alsoGoes.push({ story, line, isPart: cut !== undefined });
  draft.apply(removal.change);
}
