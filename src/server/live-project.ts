import * as Y from 'yjs';
import { describeSize } from '../storage/limits';
import { createQueue } from '../studio/queue';
import { allows, isCommentKey, type Role } from '../team/roles';
import { Authorship } from './authorship';
import type { Database } from './database/database';
import type { TeamLimits } from './limits';
import { appendUpdate, compact, loadDocument, saveChanges, setTitle } from './projects';
import { refuse } from './refusal';
import { type Touched, Trial } from './trial';

const UPDATES_BETWEEN_COMPACTIONS = 200;

export interface Writer {
  readonly role: Role;
  readonly name: string;
  /** Hocuspocus's connection, which has it send the change on. */
  readonly origin: object;
}

export interface StoredProject {
  readonly id: string;
  readonly seed: string;
  readonly title: string;
  readonly state: Uint8Array;
  readonly rows: number;
}

function touchesOnlyComments(touched: Touched): boolean {
  return [...touched].every(([part, keys]) => [...keys].every((key) => isCommentKey(part, key)));
}

export function tooLargeProject({ documentBytes }: TeamLimits): never {
  return refuse('tooLarge', `A project’s text and layout may come to ${describeSize(documentBytes)} at most.`);
}

/** A project that someone has open: it judges their changes, and stores them. */
export class LiveProject {
  readonly seed: string;
  title: string;
  private readonly id: string;
  private readonly authorship = new Authorship();
  private readonly writes = createQueue();
  /** Made when there is first something to try. */
  private trial: Trial | undefined;
  private isApplying = false;
  /** No less than the size of the document. */
  private size: number;
  private rows: number;
  private stored: { snapshot: Y.Snapshot; title: string };
  private nextWrite: Promise<void> | undefined;

  constructor(
    private readonly doc: Y.Doc,
    { id, seed, title, state, rows }: StoredProject,
    private readonly database: Database,
    private readonly limits: TeamLimits,
  ) {
    Y.applyUpdate(doc, state);
    [this.id, this.seed, this.title, this.size, this.rows] = [id, seed, title, state.length, rows];
    this.stored = { snapshot: Y.snapshot(doc), title };
    doc.on('update', (update: Uint8Array) => {
      if (this.isApplying) return;
      this.size += update.length;
      this.trial?.follow(update);
    });
  }

  /** False if it builds on changes that have not come. That, or a refusal, leaves the project as it was. */
  change(update: Uint8Array, { role, name, origin }: Writer): boolean {
    const trial = this.trial ?? new Trial(Y.encodeStateAsUpdate(this.doc));
    this.trial = undefined;
    const tried = trial.attempt(update);
    if (!tried) return false;
    if (!allows(role, 'edit') && !touchesOnlyComments(tried.touched)) refuse('role', `This link can only ${role}.`);
    this.size = this.sizeAfter(trial, update);
    this.trial = trial;
    this.authorship.note(name, tried, Date.now());
    this.isApplying = true;
    try {
      Y.applyUpdate(this.doc, update, origin);
    } finally {
      this.isApplying = false;
    }
    return true;
  }

  /** Whether the project has every change that a page had. */
  covers({ sv, ds }: Y.Snapshot): boolean {
    const own = Y.snapshot(this.doc);
    const hasInsertions = [...sv].every(([client, clock]) => (own.sv.get(client) ?? 0) >= clock);
    // Merging changes the ranges that it is given.
    return hasInsertions && Y.equalDeleteSets(own.ds, Y.mergeDeleteSets([Y.snapshot(this.doc).ds, ds]));
  }

  /** Resolves once all that the project holds now has been committed. Calls that come during a write share the next. */
  store(): Promise<void> {
    return (this.nextWrite ??= this.writes.add(() => {
      this.nextWrite = undefined;
      return this.write();
    }));
  }

  /** Takes in whatever is stored that it lacks. */
  async read(): Promise<void> {
    const { doc } = await loadDocument(this.database, this.id);
    Y.applyUpdate(this.doc, Y.encodeStateAsUpdate(doc, Y.encodeStateVector(this.doc)));
  }

  private sizeAfter(trial: Trial, update: Uint8Array): number {
    if (this.size + update.length <= this.limits.documentBytes) return this.size + update.length;
    const size = Y.encodeStateAsUpdate(trial.doc).length;
    // One that has passed the limit, as two processes together may let it, can still be cut down.
    if (size > this.limits.documentBytes && size > Y.encodeStateAsUpdate(this.doc).length) tooLargeProject(this.limits);
    return size;
  }

  private async write(): Promise<void> {
    const { doc, database, id, title, stored } = this;
    const snapshot = Y.snapshot(doc);
    if (!Y.equalSnapshots(snapshot, stored.snapshot)) {
      await appendUpdate(database, id, Y.encodeStateAsUpdate(doc, Y.encodeStateVector(stored.snapshot.sv)));
      this.rows++;
    }
    if (title !== stored.title) await setTitle(database, id, title);
    this.stored = { snapshot, title };
    await this.authorship.save((changes) => saveChanges(database, id, changes));
    if (this.rows < UPDATES_BETWEEN_COMPACTIONS) return;
    await compact(database, id);
    this.rows = 1;
  }
}
