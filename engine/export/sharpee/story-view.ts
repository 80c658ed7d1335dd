import { listIn } from '../../compiler/analysis/analysis';
import { isPlayerName } from '../../compiler/analysis/entity-names';
import type { Model, Reference, StorySymbol } from '../../compiler/analysis/model';
import { slotsAt } from '../../compiler/analysis/scope';
import { entityMadeBy, ownerOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { Dialect } from '../../language/dialect';
import type { Role } from '../../language/form';
import { type FormId, formsWith, type FormWith } from '../../language/forms';
import type { SymbolKind } from '../../language/holes';
import type { Entity } from '../../compiler/program/entity';
import { indentOf, type Page, styleFor } from '../../compiler/syntax/placing';
import { type Hole, isValid, type Node, type ValidNode, walk } from '../../compiler/syntax/tree';
import { applyChange, type Change, type Edit, insert } from '../../compiler/text/change';
import { lineEnd } from '../../compiler/text/lines';
import { foldName, splitArticle } from '../../compiler/text/names';
import { remembering } from '../../compiler/text/remembering';
import { type Sources, textAt, textOf } from '../../compiler/text/sources';
import { encloses, type Span } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { type Clause, type EntityBlock, validAs, validChildren, whileOf } from './nodes';

interface Index {
  readonly nodes: readonly ValidNode[];
  /** The nodes of each list of forms that has been asked for. */
  readonly found: Map<string, readonly ValidNode[]>;
  /** Places in `nodes`. */
  readonly byForm: ReadonlyMap<FormId, readonly number[]>;
  readonly references: ReadonlyMap<Node, readonly Reference[]>;
  readonly names: ReadonlyMap<string, readonly StorySymbol[]>;
}

const indexOf = remembering(buildIndex);

function buildIndex(model: Model): Index {
  const nodes: ValidNode[] = [];
  const byForm = new Map<FormId, number[]>();
  const references = new Map<Node, Reference[]>();
  for (const declaration of model.declarations)
    walk(declaration, (node) => isValid(node) && listIn(byForm, node.form).push(nodes.push(node) - 1));
  for (const reference of model.references) listIn(references, reference.node).push(reference);
  const names = new Map<string, StorySymbol[]>();
  for (const symbol of model.symbols.values()) listIn(names, foldName(symbol.name)).push(symbol);
  return { nodes, found: new Map(), byForm, references, names };
}

/** What a line names as a thing. `own` is `it` where its owner is one entity. */
export type Subject =
  | { readonly kind: 'named' | 'own' | 'player'; readonly entity: Entity }
  | { readonly kind: 'it' | 'match' | 'slot' | 'story' | 'other' };

/** A compiled story, with the questions that rules and conversions ask of it. `dialect` is the one being written. */
export class StoryView implements Page {
  /** The dialect that the author wrote. */
  readonly from: Dialect;

  constructor(
    public story: Compilation,
    readonly dialect: Dialect,
  ) {
    this.from = story.model.dialect;
  }

  get sources(): Sources {
    return this.story.sources;
  }

  get model(): Model {
    return this.story.model;
  }

  private get index(): Index {
    return indexOf(this.model);
  }

  /** Every unbroken node of these forms in reading order, or of any form if none is named. */
  find<F extends FormId = FormId>(...forms: readonly F[]): readonly ValidNode<F>[];
  find(...forms: readonly FormId[]): readonly ValidNode[] {
    const { nodes, found, byForm } = this.index;
    if (forms.length === 0) return nodes;
    const key = forms.join();
    const ofForms =
      found.get(key) ??
      ([] as number[])
        .concat(...forms.map((form) => byForm.get(form) ?? []))
        .sort((a, b) => a - b)
        .map((at) => nodes[at] as ValidNode);
    found.set(key, ofForms);
    return ofForms;
  }

  findWith<R extends Role>(role: R): readonly ValidNode<FormWith<R>>[];
  findWith(role: Role): readonly ValidNode[] {
    return this.find<FormId>(...formsWith(role));
  }

  /** Each entity that has a block of its own, with that block. */
  entities(): [Entity, EntityBlock][] {
    return this.model.draft.entities.flatMap((entity): [Entity, EntityBlock][] => {
      const node = this.blockOf(entity);
      return node && !node.grouped ? [[entity, node]] : [];
    });
  }

  blockOf(entity: Entity | undefined): EntityBlock | undefined {
    return validAs(entity && this.model.sites[entity.site], 'create');
  }

  /** As a rule would write it, article and all. */
  nameOf(entity: Entity): string {
    return this.blockOf(entity)?.holes.name.text ?? 'the player';
  }

  /** The references in a node's own line, or in one hole of it. */
  referencesIn(node: Node, hole?: Hole): readonly Reference[] {
    const all = this.index.references.get(node) ?? [];
    return hole ? all.filter(({ span }) => encloses(hole.span, span)) : all;
  }

  symbolsIn(node: Node, hole: Hole | undefined, kind: SymbolKind): StorySymbol[] {
    return hole ? this.referencesIn(node, hole).flatMap(({ symbol }) => (symbol.kind === kind ? symbol : [])) : [];
  }

  /** The entity that an owner is, or those that have the trait that it is. */
  carriersOf(owner: StorySymbol | undefined): Entity[] {
    const { entities } = this.model.draft;
    if (owner?.kind === 'entity') return entities.slice(owner.index, owner.index + 1);
    if (owner?.kind !== 'trait') return [];
    return entities.filter(({ storyTraits }) => storyTraits.some(({ trait }) => trait === owner.index));
  }

  /** An entity's rules for one action or for all: its traits', and then its own, as they run. */
  rulesFor(entity: Entity, action?: string): Clause[] {
    const { sites, draft } = this.model;
    return [...entity.storyTraits.map(({ trait }) => draft.traits[trait]), entity]
      .flatMap((owner) => validChildren(owner && sites[owner.site], 'clause'))
      .filter((rule) => action === undefined || rule.holes.action.text === action);
  }

  isForStoryAction(node: Node<'clause' | 'when-action'>): boolean {
    return this.symbolsIn(node, node.holes.action, 'action').length > 0;
  }

  /** `text` stands in for the hole's own, to ask about its first part: the `Bo` of `Bo's location`. */
  subjectIn(node: Node, hole: Hole, text: string = hole.text): Subject {
    const { model } = this;
    const word = foldName(splitArticle(text).bare);
    const player = model.draft.entities[model.draft.player];
    if (isPlayerName(word) && player) return { kind: 'player', entity: player };
    if (word === 'it') {
      const entity = entityMadeBy(model, ownerOf(model, node)?.node);
      return entity ? { kind: 'own', entity } : { kind: 'it' };
    }
    const [reference] = this.referencesIn(node, hole);
    const entity = reference && entityMadeBy(model, reference.symbol.node);
    if (entity && foldName(this.text(reference)) === word) return { kind: 'named', entity };
    if (word === 'match' || word === 'story') return { kind: word };
    return { kind: word === 'actor' || slotsAt(model, node).has(word) ? 'slot' : 'other' };
  }

  text({ span }: { readonly span: Span }): string {
    return textAt(this.sources, span);
  }

  /** A line's `while` condition as it is written. */
  whileText(node: Node): string | undefined {
    const gate = whileOf(node);
    return gate && this.text(gate);
  }

  /** A line's text in quotes, for a message. */
  cite(node: Node): string {
    return quote(textAt(this.sources, node.head));
  }

  /** Lines that are written with two spaces to a level, in the story's own indentation. */
  indented(lines: readonly string[], indent = ''): string {
    const { unit } = styleFor(this, this.sources.main);
    return lines
      .map((line) => line && indent + line.replace(/^( {2})+/, (spaces) => unit.repeat(spaces.length / 2)))
      .join('\n');
  }

  /** The text of a span as it would be after those edits that lie within it. */
  textAfter(span: Span, change: Change): string {
    const { file, start } = span;
    const edits = change
      .filter((edit) => encloses(span, edit))
      .map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
    return textOf(applyChange({ main: file, files: new Map([[file, this.text({ span })]]) }, edits), file);
  }

  /** A node's lines, moved to the margin and written with two spaces to a level. */
  linesOf(node: Node, change: Change = []): string[] {
    const depth = indentOf(this, node).length;
    const { unit } = styleFor(this, this.sources.main);
    const levels = new RegExp(`^(${unit})+`);
    return this.textAfter(node.span, change)
      .split('\n')
      .map((line, at) => (at === 0 ? line : line.slice(Math.min(depth, line.search(/\S|$/)))))
      .map((line) => line.replace(levels, (found) => '  '.repeat(found.length / unit.length)));
  }

  /** New lines directly under a node, at its own depth. */
  addAfter(node: Node, lines: readonly string[]): Edit {
    const { file, end } = node.span;
    return insert(file, lineEnd(textOf(this.sources, file), end), `\n${this.indented(lines, indentOf(this, node))}`);
  }

  /** Other lines in place of a node that has lines of its own. */
  replaceLines(node: Node, lines: readonly string[]): Edit {
    return { ...node.span, text: this.indented(lines, indentOf(this, node)).trimStart() };
  }

  symbolsNamed(name: string): readonly StorySymbol[] {
    return this.index.names.get(foldName(name)) ?? [];
  }

  isTaken(name: string): boolean {
    return this.index.names.has(foldName(name));
  }

  /** A name that nothing in the story has. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let count = 2; this.isTaken(name); count++) name = `${wanted}-${count}`;
    return name;
  }
}

export function nested(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}
