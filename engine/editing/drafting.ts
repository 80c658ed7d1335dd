import { diffLines } from 'diff';
import type { Model } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { inRange } from '../language/dialect';
import { recompile } from '../compiler/recompile';
import { Additions } from '../export/sharpee/additions';
import { droppedWith } from '../export/sharpee/edits';
import { SPELLING_RULES } from '../export/sharpee/rules/spelling';
import { StoryView } from '../export/sharpee/story-view';
import type { Page } from '../compiler/syntax/placing';
import { Unprintable } from '../compiler/syntax/print';
import { type Node, nodeAt } from '../compiler/syntax/tree';
import { applyChange, type Change, type Edit, invertChange, mapPosition, rewrite } from '../compiler/text/change';
import { type Diagnostic, isError } from '../compiler/text/diagnostic';
import { type Sources, textOf } from '../compiler/text/sources';
import type { Position } from '../compiler/text/span';
import type { Gesture, Outcome } from './gesture';

class Refused extends Error {}

/** Ends the gesture that is being worked out, changing nothing. */
export function refuse(reason: string): never {
  throw new Refused(reason);
}

export function pageOf({ sources, model }: Compilation): Page {
  return { sources, dialect: model.dialect };
}

/** One edit for each run of lines that differs. */
export function lineChanges(before: Sources, after: Sources): Change {
  return [...after.files].flatMap(([file, text]) => {
    const edits: Edit[] = [];
    let at = 0;
    let removed = '';
    let added = '';
    const settle = (): void => {
      edits.push(...rewrite({ file, start: at, end: at + removed.length }, removed, added));
      [at, removed, added] = [at + removed.length, '', ''];
    };
    for (const part of text === textOf(before, file) ? [] : diffLines(textOf(before, file), text)) {
      if (part.added) added += part.value;
      else if (part.removed) removed += part.value;
      else {
        settle();
        at += part.value.length;
      }
    }
    settle();
    return edits;
  });
}

const MOST_SUPPLIED = 12;

/** A story part-way through a gesture, which may take several steps that each look at the result of the last. */
export class Draft implements Page {
  sources: Sources;
  selected: Position | undefined;
  readonly alsoGoes: string[] = [];
  private readonly changes: Change[] = [];
  private compiled: Compilation | undefined;

  constructor(readonly original: Compilation) {
    this.sources = original.sources;
    this.compiled = original;
  }

  get story(): Compilation {
    return (this.compiled ??= recompile(this.sources));
  }

  get model(): Model {
    return this.story.model;
  }

  get dialect(): Page['dialect'] {
    return this.original.model.dialect;
  }

  /** `toSelect` is one of the edits, whose first words become the selection. */
  apply(change: Change, toSelect?: Edit): void {
    if (change.length === 0) return;
    const start =
      toSelect &&
      mapPosition(
        change.filter((edit) => edit !== toSelect),
        { file: toSelect.file, offset: toSelect.start },
        'before',
      );
    this.selected = start
      ? { ...start, offset: start.offset + /^\s*(or\n\s*)?/.exec(toSelect.text)![0].length }
      : this.selected && mapPosition(change, this.selected);
    this.sources = applyChange(this.sources, change);
    this.changes.push(change);
    this.compiled = undefined;
  }

  /** A node of the original story as it now stands. */
  current(node: Node): Node {
    if (this.changes.length === 0) return node;
    const at = this.changes.reduce((position, change) => mapPosition(change, position), {
      file: node.head.file,
      offset: node.head.start,
    });
    let found = nodeAt(this.model.trees.get(at.file)?.nodes ?? [], at);
    while (found && found.form !== node.form) found = found.parent;
    return found ?? refuse('That line is no longer there.');
  }

  /** Problems that the story did not have before the gesture. */
  fresh(): Diagnostic[] {
    const old = this.original.diagnostics.map(({ code, message }) => code + message.replace(/\d+/g, ''));
    return this.story.diagnostics.filter(({ code, message }) => {
      const at = old.indexOf(code + message.replace(/\d+/g, ''));
      return at < 0 || !old.splice(at, 1);
    });
  }

  /** Adds whatever the new text names and the story lacks: a phrase, a state, a `use` line. */
  supplyMissing(): void {
    for (let round = 0; round < MOST_SUPPLIED; round++) {
      const supply = this.fresh().find((diagnostic) => diagnostic.supply)?.supply;
      if (!supply) return;
      this.apply(supply.change);
    }
  }

  /** Respells what the gesture wrote as Sharpee needs it. The author's other lines stay as they are. */
  private respell(): void {
    for (const rule of SPELLING_RULES.filter((one) => inRange(this.dialect, one))) {
      const view = new StoryView(this.story, this.dialect);
      const findings = rule.find(view);
      if (findings.length === 0) continue;
      const written = invertChange(this.original.sources, this.change);
      const isNew = (node: Node): boolean => {
        const { file, start, end } = droppedWith(node).head;
        return written.some((edit) => edit.file === file && edit.start < end && edit.end > start);
      };
      const additions = new Additions(view);
      const change = findings.flatMap(({ node, repair }) => (repair && isNew(node) ? repair.change(additions) : []));
      this.apply([...change, ...additions.change]);
    }
  }

  private get change(): Change {
    const [only, ...others] = this.changes;
    return only && others.length === 0 ? only : lineChanges(this.original.sources, this.sources);
  }

  finish(label: string): Outcome {
    if (this.changes.length > 0 && this.story.program) this.respell();
    const error = this.changes.length > 0 ? this.fresh().find(isError) : undefined;
    if (error && this.original.program) return { refused: error.message };
    if (
      this.changes.length > 0 &&
      this.model.dialect !== this.dialect &&
      this.original.model.declarations.length > 1 &&
      this.dialect !== '3.3'
    )
      return { refused: `Without that, the story would no longer read as Chord ${this.dialect}.` };
    return { label, change: this.change, select: this.selected, alsoGoes: this.alsoGoes };
  }
}

function isGrouped(part: unknown): boolean {
  const { grouped, parent, node, room } = (part ?? {}) as Record<string, unknown>;
  return grouped === true || [parent, node, room].some((inner) => inner !== undefined && isGrouped(inner));
}

/** Makes a gesture of some work on a draft. The work gives its label for undo. */
export function gesture<Intent>(work: (draft: Draft, intent: Intent) => string): Gesture<Intent> {
  return (story, intent) => {
    const draft = new Draft(story);
    if (
      Object.values(intent as object)
        .flat()
        .some(isGrouped)
    )
      return { refused: 'That room is one of a group. Change the group, in its region.' };
    try {
      return draft.finish(work(draft, intent));
    } catch (error) {
      if (error instanceof Refused || error instanceof Unprintable) return { refused: error.message };
      throw error;
    }
  };
}
