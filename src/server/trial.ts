import * as v from 'valibot';
import * as Y from 'yjs';
import { leavesProject } from '../storage/paths';
import { Id } from '../storage/records';
import { type SharedTypes, sharedTypesOf } from '../studio/document/shared-types';
import { readText } from '../studio/document/text';
import { refuse } from './refusal';

/** Yjs cannot take an update back, so each is first tried on a copy of the project. */

export type Part = keyof SharedTypes;

/** The keys that an update touches in each part of the document. */
export type Touched = ReadonlyMap<Part, ReadonlySet<string>>;

const Path = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.check((path) => !leavesProject(path)),
);
const json = (schema: v.GenericSchema): v.GenericSchema => v.pipe(v.string(), v.parseJson(), schema);
const Coordinate = v.pipe(v.number(), v.finite());

/** What a page can read: anything else would stop the project from opening, for everyone. */
const ENTRIES: Readonly<Record<Part, readonly [key: v.GenericSchema, value: v.GenericSchema]>> = {
  paths: [v.picklist(['main', 'sidecarPath']), Path],
  sources: [Path, v.instance(Y.Text)],
  encodings: [Path, json(v.object({ bom: v.boolean(), lineEnd: v.picklist(['\n', '\r\n', '\r']) }))],
  layout: [json(v.tuple([v.string(), v.string()])), json(v.object({ x: Coordinate, y: Coordinate }))],
  settings: [v.string(), json(v.unknown())],
  notes: [v.string(), json(v.unknown())],
  others: [Path, Id],
  originals: [Path, v.instance(Uint8Array)],
};

const NOT_A_CHANGE = 'That is not a change to a Fretboard project.';

function touchedBy({ changed }: Y.Transaction, shared: SharedTypes): Touched {
  const parts = new Map<unknown, Part>(Object.entries(shared).map(([part, type]) => [type, part as Part]));
  const touched = new Map<Part, Set<string>>();
  for (const [type, keys] of changed) {
    const isText = type instanceof Y.Text && Object.is(type.parent, shared.sources);
    const part = (isText ? 'sources' : parts.get(type)) ?? refuse('malformed', NOT_A_CHANGE);
    for (const key of isText ? [type._item?.parentSub] : keys)
      touched.set(part, (touched.get(part) ?? new Set<string>()).add(key ?? refuse('malformed', NOT_A_CHANGE)));
  }
  return touched;
}

function isReadable(shared: SharedTypes, touched: Touched): boolean {
  const isValid = (part: Part, key: string): boolean =>
    !shared[part].has(key) || (v.is(ENTRIES[part][0], key) && v.is(ENTRIES[part][1], shared[part].get(key)));
  const isWhole = shared.paths.has('sidecarPath') && shared.sources.has(shared.paths.get('main') ?? '');
  return isWhole && [...touched].every(([part, keys]) => [...keys].every((key) => isValid(part, key)));
}

export interface Tried {
  readonly touched: Touched;
  /** The texts and fingerprints of the files that it changes, before and after. Empty where there is no such file. */
  readonly texts: ReadonlyMap<string, readonly [string, string]>;
  readonly prints: ReadonlyMap<string, readonly [string, string]>;
}

export class Trial {
  readonly doc: Y.Doc = new Y.Doc();
  private readonly shared = sharedTypesOf(this.doc);
  private readonly texts = new Map<string, string>();

  constructor(state?: Uint8Array) {
    if (state) this.follow(state);
  }

  /** Takes in what the project got from elsewhere. */
  follow(update: Uint8Array): void {
    Y.applyUpdate(this.doc, update);
    this.texts.clear();
  }

  /** Nothing if it builds on changes that have not come. After that or a refusal, this copy is spoilt. */
  attempt(update: Uint8Array): Tried | undefined {
    const { doc, shared, texts } = this;
    for (const [path, text] of shared.sources) if (!texts.has(path)) texts.set(path, readText(text));
    const prints = new Map(shared.others);
    try {
      const transaction = doc.transact((own) => {
        Y.applyUpdate(doc, update);
        return own;
      });
      if (doc.store.pendingStructs || doc.store.pendingDs) return undefined;
      const touched = touchedBy(transaction, shared);
      if (!isReadable(shared, touched)) refuse('malformed', NOT_A_CHANGE);
      const pairs = (part: Part, pair: (path: string) => readonly [string, string]): Tried['texts'] =>
        new Map([...(touched.get(part) ?? [])].map((path) => [path, pair(path)]));
      return {
        touched,
        texts: pairs('sources', (path) => [texts.get(path) ?? '', this.reread(path)]),
        prints: pairs('others', (path) => [prints.get(path) ?? '', shared.others.get(path) ?? '']),
      };
    } catch {
      return refuse('malformed', NOT_A_CHANGE);
    }
  }

  private reread(path: string): string {
    const text = this.shared.sources.get(path);
    const read = text ? readText(text) : '';
    this.texts.set(path, read);
    return read;
  }
}
