import * as v from 'valibot';

/** Chord Writer's test tree. Every object keeps the fields that we do not know. */

export const TREE_VERSION = 1;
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

export const CardSchema: v.GenericSchema<unknown, TestCard> = v.pipe(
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

/** `problem` completes a sentence that begins with the file's name. */
export type TreeReading = { readonly tree: TestTree } | { readonly problem: string };

export class Unreadable extends Error {}

function newerFormat(version: number, newest: number): Unreadable {
  return new Unreadable(`is of a newer format: version ${version}, and this Fretboard reads up to ${newest}`);
}

export function parseVersioned<T>(schema: v.GenericSchema<unknown, T>, text: string, newest: number): T {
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

export function asTreeReading(read: () => TestTree): TreeReading {
  try {
    return { tree: read() };
  } catch (error) {
    if (error instanceof Unreadable || error instanceof RangeError)
      return { problem: error instanceof Unreadable ? error.message : 'branches too deeply' };
    throw error;
  }
}

export function readTree(text: string): TreeReading {
  return asTreeReading(() => parseVersioned(TreeSchema, text, TREE_VERSION));
}

/** Sharpee wants keys in order, and two spaces to a level. */
export function canonicalJson(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return `${JSON.stringify(value, sorted, 2)}\n`;
}

export function writeTree(tree: TestTree): string {
  return canonicalJson(tree);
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
