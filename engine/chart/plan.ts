/** What the designer has put on the chart, beside the story. The side file keeps it. */

/** None of the `before` milestones may be skipped, or with several, not all of them. */
export interface Promised {
  readonly before: readonly string[];
  readonly after: string;
}

export type PlanEntry =
  /** A milestone that is shown whether or not anything depends on it. `note` is the idea that it began as. */
  | { readonly kind: 'card'; readonly milestone: string; readonly note?: string | undefined }
  | ({ readonly kind: 'promise' } & Promised)
  | { readonly kind: 'idea'; readonly text: string };

/** Each entry has an id of its own, so that two tabs can each change theirs. */
export type Plan = readonly (PlanEntry & { readonly id: string })[];

export interface PlanChange {
  readonly add?: readonly PlanEntry[];
  readonly remove?: readonly string[];
}

export function entriesOf<Kind extends PlanEntry['kind']>(plan: Plan, kind: Kind): (Plan[number] & { kind: Kind })[] {
  return plan.filter((entry): entry is Plan[number] & { kind: Kind } => entry.kind === kind);
}

export const promisesIn = (plan: Plan): Promised[] =>
  entriesOf(plan, 'promise').map(({ before, after }) => ({ before, after }));

export const keyOfPromise = ({ before, after }: Promised): string => `${before.toSorted().join(' | ')} > ${after}`;

/**
 * A row of talk has no symbol, so its whole id is followed through a rewording. Not so one that goes by its number, which
 * another takes when it is deleted.
 */
export const isTalkId = (id: string): boolean => /#learn#(?!(thread .*|initiative) \d+$)/.test(id);

/** The name in a milestone's id, for one that is no longer in the story. */
export const nameInId = (id: string): string => id.replace(/#learn#(entity:)?/, ': ').replace(/^\w+:|#.*/gs, '');

/** What a rename may change in an id of symbol keys and words that are parted by `#`. */
export const keysInId = (id: string): string[] => [
  ...id.split('#').filter((part) => part.includes(':')),
  ...(isTalkId(id) ? [id] : []),
];

export const renamedId = (id: string, renamed: ReadonlyMap<string, string>): string =>
  renamed.get(id) ??
  id
    .split('#')
    .map((part) => renamed.get(part) ?? part)
    .join('#');

export function renamedEntry<Entry extends PlanEntry>(entry: Entry, renamed: ReadonlyMap<string, string>): Entry {
  const changed = (id: string): string => renamedId(id, renamed);
  if (entry.kind === 'card') return { ...entry, milestone: changed(entry.milestone) };
  return entry.kind === 'promise'
    ? { ...entry, before: entry.before.map(changed), after: changed(entry.after) }
    : entry;
}

export function milestonesIn(entry: PlanEntry): string[] {
  if (entry.kind === 'card') return [entry.milestone];
  return entry.kind === 'promise' ? [...entry.before, entry.after] : [];
}

export function symbolKeysIn(entry: PlanEntry): string[] {
  return milestonesIn(entry).flatMap(keysInId);
}
