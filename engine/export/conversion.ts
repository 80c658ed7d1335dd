import type { Model } from '../analysis/model';
import type { Compilation } from '../compilation';
import { compile } from '../compile';
import type { Dialect } from '../language/dialect';
import type { FormId } from '../language/forms';
import type { Entity } from '../program/entity';
import { indentOf, type Page, styleFor } from '../syntax/placing';
import { type Node, walk } from '../syntax/tree';
import { applyChange, type Change, type Edit, insert } from '../text/change';
import { lineEnd } from '../text/lines';
import { type Sources, textAt, textOf } from '../text/sources';
import type { Span } from '../text/span';

export interface Note {
  /** `lost` could not be carried over, `differs` plays another way, and `chosen` is a choice made for the author. */
  readonly kind: 'lost' | 'differs' | 'chosen';
  readonly message: string;
}

/** Something that only the author knows, with the answer that stands until they give one. */
export interface Question {
  readonly key: string;
  readonly ask: string;
  readonly answer: string;
}

export type Answers = Readonly<Record<string, string>>;

/** A story on its way to another dialect. Each pass edits the text, and the next sees it compiled afresh. */
export class Conversion implements Page {
  readonly notes: Note[] = [];
  readonly questions: Question[] = [];
  readonly from: Dialect;

  constructor(
    public story: Compilation,
    readonly dialect: Dialect,
    private readonly answers: Answers,
  ) {
    this.from = story.model.dialect;
  }

  get sources(): Sources {
    return this.story.sources;
  }

  get model(): Model {
    return this.story.model;
  }

  apply(change: Change): void {
    if (change.length > 0) this.story = compile(applyChange(this.sources, change));
  }

  /** Applies a change only if the story is sound after it. */
  attempt(change: Change): boolean {
    const next = compile(applyChange(this.sources, change));
    if (next.program) this.story = next;
    return next.program !== undefined;
  }

  note(kind: Note['kind'], message: string): void {
    if (!this.notes.some((note) => note.message === message)) this.notes.push({ kind, message });
  }

  ask(key: string, ask: string, guess: string): string {
    const answer = (Object.hasOwn(this.answers, key) && this.answers[key]!.trim()) || guess;
    this.questions.push({ key, ask, answer });
    return answer;
  }

  /** Every node of these forms, or of any form if none is named. */
  find(...forms: FormId[]): Node[] {
    const found: Node[] = [];
    for (const declaration of this.model.declarations)
      walk(declaration, (node) => void ((forms.length === 0 || forms.includes(node.form)) && found.push(node)));
    return found;
  }

  /** Each entity that has a block, with that block. */
  entities(): [Entity, Node][] {
    return this.model.draft.entities.flatMap((entity): [Entity, Node][] => {
      const node = this.model.sites[entity.site];
      return node?.form === 'create' ? [[entity, node]] : [];
    });
  }

  text({ span }: { readonly span: Span }): string {
    return textAt(this.sources, span);
  }

  /** A line's text in quotes, for a note. */
  cite(node: Node): string {
    return `“${textAt(this.sources, node.head)}”`;
  }

  /** Lines that are written with two spaces to a level, in the story's own indentation. */
  indented(lines: readonly string[], indent = ''): string {
    const { unit } = styleFor(this, this.sources.main);
    return lines
      .map((line) => line && indent + line.replace(/^( {2})+/, (spaces) => unit.repeat(spaces.length / 2)))
      .join('\n');
  }

  /** A node's lines, moved to the margin. */
  linesOf(node: Node): string[] {
    const depth = indentOf(this, node).length;
    return this.text(node)
      .split('\n')
      .map((line, at) => (at === 0 ? line : line.slice(Math.min(depth, line.search(/\S|$/)))));
  }

  /** New lines directly under a node, at its own depth. */
  addAfter(node: Node, lines: readonly string[]): Edit {
    const { file, end } = node.span;
    return insert(file, lineEnd(textOf(this.sources, file), end), `\n${this.indented(lines, indentOf(this, node))}`);
  }

  /** A name that nothing in the story has. */
  freeName(wanted: string): string {
    const taken = new Set([...this.model.symbols.values()].map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted}-${count}`;
    return name;
  }
}

/** The change less any edit that begins inside an earlier one, as when a block and a line within it both go. */
export function outermost(change: Change): Change {
  const kept: Edit[] = [];
  for (const edit of change.toSorted((a, b) => a.file.localeCompare(b.file) || a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || last.file !== edit.file || edit.start >= last.end) kept.push(edit);
    else if (edit.end > last.end) kept[kept.length - 1] = { ...last, end: edit.end };
  }
  return kept;
}
