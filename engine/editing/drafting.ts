import type { Model } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import type { Page } from '../compiler/syntax/placing';
import { closest, type Node, nodeAt } from '../compiler/syntax/tree';
import { applyChange, type Change, type Edit, invertChange, mapPosition } from '../compiler/text/change';
import { type Diagnostic, isError } from '../compiler/text/diagnostic';
import type { Sources } from '../compiler/text/sources';
import { type Position, startOf } from '../compiler/text/span';
import { Additions } from '../export/sharpee/additions';
import { droppedWith } from '../export/sharpee/edits';
import { SPELLING_RULES } from '../export/sharpee/rules/spelling';
import { StoryView } from '../export/sharpee/story-view';
import { inRange } from '../language/dialect';
import type { Done, RemovedLine, Outcome, Refusal } from './gesture';
import { lineChanges } from './line-changes';
import { LINE_GONE } from './refusals';

export class Refused extends Error {}

/** Ends the gesture that is being worked out, changing nothing. */
export function refuse(reason: string): never {
  throw new Refused(reason);
}

export function pageOf({ sources, model }: Compilation): Page {
  return { sources, dialect: model.dialect };
}

/** A valid story must stay so. One that is broken already may be edited freely. */
export function refusalForErrors(before: Compilation, after: Compilation): Refusal | undefined {
  const error = before.program && after.diagnostics.find(isError);
  return error && { refused: error.message };
}

/** Where the first word of one of a change's edits lies once the change is made. */
function firstWordOf(edit: Edit, change: Change): Position {
  const inOrder = change.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const earlier = inOrder.slice(0, inOrder.indexOf(edit)).filter(({ file }) => file === edit.file);
  const shift = earlier.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const lead = edit.text.length - edit.text.replace(/^\s*(or\n\s*)?/, '').length;
  return { file: edit.file, offset: edit.start + shift + lead };
}

/**
 * A story part-way through a gesture. Reading `story` or `model` after a change compiles it again, so a gesture
 * places all the edits that it can against the original, and applies them together.
 */
export class Draft implements Page {
  sources: Sources;
  selected: Position | undefined;
  offer: string | undefined;
  /** What it writes is a copy, which keeps the faults of what was copied. */
  isCopy = false;
  /** The story as the last whole gesture left it: the original, or else one that was adopted. */
  settled: Compilation;
  readonly alsoGoes: RemovedLine[] = [];
  readonly notices: string[] = [];
  private readonly changes: Change[] = [];
  private compiled: Compilation | undefined;

  constructor(readonly original: Compilation) {
    this.sources = original.sources;
    this.compiled = original;
    this.settled = original;
  }

  get story(): Compilation {
    return (this.compiled ??= compile(this.sources));
  }

  get model(): Model {
    return this.story.model;
  }

  get dialect(): Page['dialect'] {
    return this.original.model.dialect;
  }

  get selectedNode(): Node | undefined {
    const at = this.selected;
    return at && nodeAt(this.model.trees.get(at.file)?.nodes ?? [], at);
  }

  /** `toSelect` is one of the edits, whose first words become the selection. */
  apply(change: Change, toSelect?: Edit): void {
    if (change.length === 0) return;
    this.selected = toSelect ? firstWordOf(toSelect, change) : this.selected && mapPosition(change, this.selected);
    this.sources = applyChange(this.sources, change);
    this.changes.push(change);
    this.compiled = undefined;
  }

  /** Takes on what another gesture made of the story as it now stands. */
  adopt({ change, story, select, alsoGoes = [], notices = [] }: Done): void {
    this.apply(change);
    this.compiled = story;
    this.settled = story;
    this.selected = select ?? this.selected;
    this.alsoGoes.push(...alsoGoes);
    this.notices.push(...notices);
  }

  /** A node of the original story as it now stands. */
  current(node: Node): Node {
    if (this.changes.length === 0) return node;
    const at = this.changes.reduce((position, change) => mapPosition(change, position), startOf(node.head));
    const found = nodeAt(this.model.trees.get(at.file)?.nodes ?? [], at);
    return closest(found, node.form) ?? refuse(LINE_GONE);
  }

  /** Problems that the story did not have before the gesture. */
  newDiagnostics(): Diagnostic[] {
    const gist = ({ code, message }: Diagnostic): string => code + message.replace(/\d+/g, '');
    const unmatched = this.original.diagnostics.map(gist);
    return this.story.diagnostics.filter((diagnostic) => {
      const at = unmatched.indexOf(gist(diagnostic));
      if (at >= 0) unmatched.splice(at, 1);
      return at < 0;
    });
  }

  /** Respells what the gesture wrote as Sharpee needs it. The author's other lines stay as they are. */
  private respell(): void {
    let view = new StoryView(this.story, this.dialect);
    for (const rule of SPELLING_RULES.filter((one) => inRange(this.dialect, one))) {
      const findings = rule.find(view);
      if (findings.length === 0) continue;
      const written = invertChange(this.original.sources, this.change);
      const isNew = (node: Node): boolean => {
        const { file, start, end } = droppedWith(node).head;
        return written.some((edit) => edit.file === file && edit.start < end && edit.end > start);
      };
      const additions = new Additions(view);
      const repairs = findings.flatMap(({ node, repair }) => (repair && isNew(node) ? repair.change(additions) : []));
      const change = [...repairs, ...additions.change];
      if (change.length === 0) continue;
      this.apply(change);
      view = new StoryView(this.story, this.dialect);
    }
  }

  private get change(): Change {
    const [only, ...others] = this.changes;
    return only && others.length === 0 ? only : lineChanges(this.original.sources, this.sources);
  }

  /** A dialect is told from the spellings used, so adding or deleting one line can change how all the others read. */
  private refusalForDialect(): Refusal | undefined {
    const isLost =
      this.model.dialect !== this.dialect && this.dialect !== '3.3' && this.original.model.declarations.length > 1;
    return isLost ? { refused: `After that, the story would no longer read as Chord ${this.dialect}.` } : undefined;
  }

  finish(label: string): Outcome {
    if (this.changes.length > 0 && this.story.program) this.respell();
    const { story, change, selected: select, alsoGoes, notices, offer } = this;
    const refusal = this.refusalForDialect() ?? refusalForErrors(this.original, story);
    return refusal ? { ...refusal, offer } : { label, change, story, select, alsoGoes, notices, offer };
  }
}

/** Whether a field of an intent is a room of a `rooms … to …` group, or leads to one. */
function isGrouped(field: unknown): boolean {
  const { grouped, parent, node, room } = (field ?? {}) as Record<string, unknown>;
  return grouped === true || [parent, node, room].some((inner) => inner !== undefined && isGrouped(inner));
}

/** A room of a group has no lines of its own to change. */
export function checkNotGrouped(...fields: readonly unknown[]): void {
  if (fields.flat().some(isGrouped)) refuse('That room is one of a group. Change the group, in its region.');
}
