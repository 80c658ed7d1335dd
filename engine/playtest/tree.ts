import * as v from 'valibot';

/** Chord Writer's test tree. Every object keeps the fields that we do not know. */

export const TREE_VERSION = 1;
export const FOLDER_VERSION = 3;
export const RECORD_VERSION = 1;

const Texts = v.optional(v.array(v.string()));
const RecordSchema = v.looseObject({
  version: v.number(),
  /** The author's passages, in order. */
  text: v.array(v.string()),
  /** Where chance picks one of these, any other of them will do. */
  variants: Texts,
  room: v.string(),
  score: v.number(),
  rank: v.optional(v.string()),
  ending: v.optional(v.string()),
  /** The titles of the steps that the turn ticks. */
  steps: Texts,
});
export type TurnRecord = v.InferOutput<typeof RecordSchema>;

/** A newer record may have any shape, so its version is looked at first. */
function refuseNewerRecord(record: unknown): unknown {
  const { version } = (record ?? {}) as { version?: unknown };
  if (typeof version === 'number' && version > RECORD_VERSION) throw newerFormat(version, RECORD_VERSION);
  return record;
}

const AssertionsSchema = v.looseObject({
  contains: Texts,
  notContains: Texts,
  exact: Texts,
  states: Texts,
  events: Texts,
  /** Our own: for each list, the turn says one of its texts. */
  oneOf: v.optional(v.array(v.array(v.string()))),
  /** Our own: the whole turn as it was recorded. */
  fretboard: v.optional(v.pipe(v.unknown(), v.transform(refuseNewerRecord), RecordSchema)),
  channels: v.optional(v.array(v.looseObject({ id: v.string(), is: v.optional(v.unknown()), contains: Texts }))),
});
export type Assertions = v.InferOutput<typeof AssertionsSchema>;

export interface TestCard {
  readonly type: 'opening' | 'boot' | 'turn';
  readonly command?: string | undefined;
  readonly skip?: boolean | undefined;
  readonly ending?: string | undefined;
  readonly assertions?: Assertions | undefined;
  /** Other ways on, from just after this card. */
  readonly branches?: readonly TestBranch[] | undefined;
  readonly [other: string]: unknown;
}

export interface TestBranch {
  readonly branch: number;
  readonly cards: readonly TestCard[];
  readonly [other: string]: unknown;
}

export interface TestTree {
  readonly version: number;
  readonly story: string;
  readonly seed: number;
  readonly cards: readonly TestCard[];
  readonly [other: string]: unknown;
}

const CardSchema: v.GenericSchema<unknown, TestCard> = v.pipe(
  v.looseObject({
    type: v.picklist(['opening', 'boot', 'turn']),
    command: v.optional(v.string()),
    skip: v.optional(v.boolean()),
    ending: v.optional(v.string()),
    assertions: v.optional(AssertionsSchema),
    branches: v.optional(v.array(v.looseObject({ branch: v.number(), cards: v.array(v.lazy(() => CardSchema)) }))),
  }),
  v.check(({ type, command }) => type !== 'turn' || command !== undefined, 'a turn needs a “command”'),
);
const TreeSchema = v.looseObject({
  version: v.number(),
  story: v.string(),
  seed: v.number(),
  cards: v.array(CardSchema),
});
const SegmentSchema = v.looseObject({
  id: v.string(),
  parent: v.optional(v.string()),
  ordinal: v.optional(v.number()),
  cards: v.array(CardSchema),
});

/** `problem` completes a sentence that begins with the file's name. */
export type TreeReading = { readonly tree: TestTree } | { readonly problem: string };

class Unreadable extends Error {}

function newerFormat(version: number, newest: number): Unreadable {
  return new Unreadable(`is of a newer format: version ${version}, and this Fretboard reads up to ${newest}`);
}

function parse<T>(schema: v.GenericSchema<unknown, T>, text: string, newest: number): T {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new Unreadable('is cut short, or is not JSON');
  }
  const { version } = (json ?? {}) as { version?: unknown };
  if (typeof version === 'number' && version > newest) throw newerFormat(version, newest);
  const result = v.safeParse(schema, json);
  if (!result.success)
    throw new Unreadable(`is damaged at “${v.getDotPath(result.issues[0]) ?? 'the top'}”: ${result.issues[0].message}`);
  return json as T;
}

function reading(read: () => TestTree): TreeReading {
  try {
    return { tree: read() };
  } catch (error) {
    if (error instanceof Unreadable || error instanceof RangeError)
      return { problem: error instanceof Unreadable ? error.message : 'branches too deeply' };
    throw error;
  }
}

export function readTree(text: string): TreeReading {
  return reading(() => parse(TreeSchema, text, TREE_VERSION));
}

/** Sharpee wants keys in order, and two spaces to a level. */
function canonical(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return `${JSON.stringify(value, sorted, 2)}\n`;
}

export function writeTree(tree: TestTree): string {
  return canonical(tree);
}

/** The first card of a segment carries the segment's own fields here, so that they are written back. */
const SEGMENT = 'segment';

/** Chord 4's folder: `manifest.json` and a file for each segment, by file name. */
export function readTreeFolder(files: ReadonlyMap<string, string>): TreeReading {
  return reading(() => {
    const manifest = parse(
      v.looseObject({ version: v.number(), story: v.string(), seed: v.number() }),
      files.get('manifest.json') ?? '',
      FOLDER_VERSION,
    );
    const segments = [...files]
      .filter(([name]) => name !== 'manifest.json' && name.endsWith('.json'))
      .map(([, text]) => parse(SegmentSchema, text, FOLDER_VERSION));
    const used = new Set<unknown>();
    const lineFrom = (segment: (typeof segments)[number]): TestCard[] => {
      const { cards, parent: _parent, ordinal: _ordinal, ...own } = segment;
      if (cards.length === 0 || used.has(segment))
        throw new Unreadable(`has a segment “${segment.id}” that is empty or its own ancestor`);
      used.add(segment);
      const children = segments
        .filter(({ parent }) => parent === segment.id)
        .sort((a, b) => (a.ordinal ?? 0) - (b.ordinal ?? 0));
      const branches = children.flatMap((child) =>
        child.ordinal ? [{ branch: child.ordinal, cards: lineFrom(child) }] : [],
      );
      const onward = children.find(({ ordinal }) => !ordinal);
      return [
        ...cards.map((card, at) => ({
          ...card,
          ...(at === 0 && { [SEGMENT]: own }),
          ...(at === cards.length - 1 && branches.length > 0 && { branches }),
        })),
        ...(onward ? lineFrom(onward) : []),
      ];
    };
    const root = segments.find(({ parent }) => parent === undefined);
    const cards = root ? lineFrom(root) : [];
    const stray = segments.find((segment) => !used.has(segment));
    if (stray) throw new Unreadable(`has a segment “${stray.id}” that grows from nothing`);
    return { ...manifest, cards };
  });
}

export function writeTreeFolder({ cards: root, ...manifest }: TestTree): Map<string, string> {
  const files = new Map([['manifest.json', canonical({ ...manifest, version: FOLDER_VERSION })]]);
  const taken = new Set(JSON.stringify(root).match(/(?<="id":")[a-z0-9]{8}(?=")/g));
  let count = 0;
  const newId = (): string => {
    const id = `f${(++count).toString(36).padStart(7, '0')}`;
    return taken.has(id) ? newId() : id;
  };
  const write = (line: readonly TestCard[], parent?: string, ordinal?: number): void => {
    if (line.length === 0) return;
    const end = line.findIndex(({ branches }) => branches?.length) + 1 || line.length;
    const own = line[0]?.[SEGMENT] as { id?: string } | undefined;
    const id = own?.id && /^[a-z0-9]{8}$/.test(own.id) ? own.id : newId();
    const cards = line
      .slice(0, end)
      .map(({ branches: _branches, [SEGMENT]: _segment, ...card }) => ({ id: card.id ?? newId(), ...card }));
    files.set(`${id}.json`, canonical({ ...own, id, parent, ordinal, cards }));
    write(line.slice(end), id, 0);
    for (const branch of line[end - 1]?.branches ?? []) write(branch.cards, id, branch.branch);
  };
  write(root);
  return files;
}

/** The tree with some cards replaced. Returning nothing takes a card away, with all that follows it. */
export function mapCards(tree: TestTree, change: (card: TestCard) => TestCard | undefined): TestTree {
  const mapLine = (line: readonly TestCard[]): TestCard[] => {
    const cards: TestCard[] = [];
    for (const card of line) {
      const changed = change(card);
      if (!changed) break;
      const branches = changed.branches
        ?.map((branch) => ({ ...branch, cards: mapLine(branch.cards) }))
        .filter((branch) => branch.cards.length > 0);
      cards.push({ ...changed, branches: branches?.length ? branches : undefined });
    }
    return cards;
  };
  return { ...tree, cards: mapLine(tree.cards) };
}

/** A name for each card, which lasts while other lines come and go. */
export function cardKeys(tree: TestTree): Map<TestCard, string> {
  const keys = new Map<TestCard, string>();
  const lines = [{ prefix: '', cards: tree.cards }];
  for (const line of lines) {
    for (const [at, card] of line.cards.entries()) {
      const key = `${line.prefix}${at}`;
      keys.set(card, key);
      for (const { branch, cards } of card.branches ?? [])
        lines.push({ prefix: `${key}${JSON.stringify([branch, cards[0]?.command])}`, cards });
    }
  }
  return keys;
}
