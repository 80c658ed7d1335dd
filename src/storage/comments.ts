import * as v from 'valibot';
import { COMMENT_SECTION } from '../team/roles';
import type { Format } from './format';
import type { Sidecar } from './sidecar';

// Of two values written to one section at once, only one is kept. So a thread's target, each of its messages and its
// being resolved are sections of their own: `comment ID target`, `comment ID message ID` and `comment ID resolved`.

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8.64e15));

const Place = v.object({
  file: v.string(),
  text: v.string(),
  before: v.string(),
  after: v.string(),
  twins: Count,
  twin: Count,
  isUnique: v.boolean(),
  declaration: v.optional(
    v.object({
      key: v.optional(v.string()),
      form: v.string(),
      head: v.string(),
      body: v.string(),
      previous: v.string(),
      next: v.string(),
      isRepeated: v.boolean(),
    }),
  ),
});

const LineTarget = v.object({
  kind: v.literal('line'),
  place: Place,
  part: v.optional(v.object({ form: v.string(), ordinal: Count })),
  called: v.string(),
  /** The line as it read when the thread began. */
  quote: v.string(),
  /** The view that it was made in, or `source`. */
  view: v.optional(v.string()),
  /** The key of one room, where the line makes a group of them. */
  room: v.optional(v.string()),
});

/** A card that stands for no line, such as an idea on the puzzle chart. */
const CardTarget = v.object({ kind: v.literal('card'), view: v.string(), card: v.string(), called: v.string() });

const TurnTarget = v.object({
  kind: v.literal('turn'),
  seed: v.pipe(v.number(), v.finite()),
  commands: v.array(v.string()),
  seat: Count,
  number: Count,
  said: v.string(),
  /** What a plain replay said then, where the pane showed something else, as it does in a translation. */
  replayed: v.optional(v.string()),
});

const Target = v.variant('kind', [LineTarget, CardTarget, TurnTarget]);
const Signed = { version: v.literal(1), author: v.string(), at: Time };
const StoredTarget = v.object({ version: v.literal(1), on: Target });
const StoredMessage = v.object({ ...Signed, text: v.string(), editedAt: v.optional(Time) });
const StoredResolution = v.object(Signed);

export type Target = v.InferOutput<typeof Target>;
export type LineTarget = v.InferOutput<typeof LineTarget>;
export type TurnTarget = v.InferOutput<typeof TurnTarget>;

export interface Message extends v.InferOutput<typeof StoredMessage> {
  readonly section: string;
}

export interface Thread {
  readonly id: string;
  /** There is none where a reply crossed with the deletion of the rest. */
  readonly on: Target | undefined;
  /** Oldest first. */
  readonly messages: readonly [Message, ...Message[]];
  readonly resolved: v.InferOutput<typeof StoredResolution> | undefined;
}

export const targetSection = (thread: string): string => `${COMMENT_SECTION}${thread} target`;
export const resolvedSection = (thread: string): string => `${COMMENT_SECTION}${thread} resolved`;
export const messageSection = (thread: string, id: string): string => `${COMMENT_SECTION}${thread} message ${id}`;

/** Oldest first. What is damaged, or of a later version, is left out. */
export function threadsIn(settings: Sidecar['settings']): Thread[] {
  const messages = new Map<string, Message[]>();
  for (const [section, value] of settings) {
    const [id, part] = section.startsWith(COMMENT_SECTION) ? section.slice(COMMENT_SECTION.length).split(' ') : [];
    if (id !== undefined && part === 'message' && v.is(StoredMessage, value))
      messages.set(id, [...(messages.get(id) ?? []), { ...value, section }]);
  }
  const threads = [...messages].flatMap(([id, all]): Thread | [] => {
    const [first, ...replies] = all.sort((a, b) => a.at - b.at);
    const [target, resolved] = [settings.get(targetSection(id)), settings.get(resolvedSection(id))];
    const read = v.safeParse(v.optional(StoredTarget), target);
    if (!first || !read.success) return [];
    return {
      id,
      on: read.output?.on,
      messages: [first, ...replies],
      resolved: v.is(StoredResolution, resolved) ? resolved : undefined,
    };
  });
  return threads.sort((a, b) => a.messages[0].at - b.messages[0].at);
}

const Draft = v.object({
  text: v.string(),
  on: v.optional(Target),
  /** The thread that it replies to, and the section of the message that it rewrites. */
  thread: v.optional(v.string()),
  message: v.optional(v.string()),
});

/** What has been typed and not posted. It is kept in this browser alone. */
export type Draft = v.InferOutput<typeof Draft>;

export const COMMENT_DRAFTS: Format<{ drafts: Record<string, Draft> }> = {
  schema: v.object({ drafts: v.record(v.string(), Draft) }),
  migrations: [],
};
