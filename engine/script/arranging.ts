import { foldTyped } from '../compiler/text/names';
import { PLACEHOLDER_TEXT } from '../language/placeholder';
import type { KeyedRow } from './listed-row';
import type { RowKind, ScriptRow } from './row';
import type { RowTranslation } from './translation';

/** Which rows the Script view shows, and in what order. */

export type Order = 'place' | 'speaker' | 'run';
export type Concern = 'placeholder' | 'unsaid' | 'untested' | 'missing' | 'stale' | 'markers';

export interface Filter {
  readonly search: string;
  /** `own` is every kind but stock. */
  readonly kind: RowKind | 'own' | 'all';
  readonly concern: Concern | 'any';
  readonly status: 'draft' | 'final' | 'any';
}

export const NO_FILTER: Filter = { search: '', kind: 'all', concern: 'any', status: 'any' };

/** All by row id. What is not known yet picks out no row. */
export interface Facts {
  readonly final: ReadonlySet<string>;
  readonly unsaid?: ReadonlySet<string>;
  readonly untested?: ReadonlySet<string>;
  readonly translations?: ReadonlyMap<string, RowTranslation>;
}

export interface Group {
  readonly title: string;
  readonly rows: readonly KeyedRow[];
}

export const isStock = ({ kind }: ScriptRow): boolean => kind === 'stock';

const CONCERNS: Record<Concern, (row: ScriptRow, facts: Facts) => boolean | undefined> = {
  placeholder: ({ text }) => text === PLACEHOLDER_TEXT,
  unsaid: ({ id }, { unsaid }) => unsaid?.has(id),
  untested: ({ id }, { untested }) => untested?.has(id),
  missing: ({ id }, { translations }) => !translations?.has(id),
  stale: ({ id }, { translations }) => translations?.get(id)?.isStale,
  markers: ({ id }, { translations }) => (translations?.get(id)?.faults.length ?? 0) > 0,
};

export function filtered(rows: readonly KeyedRow[], filter: Filter, facts: Facts): KeyedRow[] {
  const { kind, concern, status } = filter;
  const words = foldTyped(filter.search).split(' ').filter(Boolean);
  const hasWords = ({ id, text, place, subject, label, speaker, when }: ScriptRow): boolean => {
    const all = foldTyped([text, place, subject, label, speaker, when, facts.translations?.get(id)?.text].join(' '));
    return words.every((word) => all.includes(word));
  };
  return rows.filter(
    (row) =>
      (kind === 'all' || (kind === 'own' ? !isStock(row) : row.kind === kind)) &&
      (status === 'any' || facts.final.has(row.id) === (status === 'final')) &&
      (concern === 'any' || CONCERNS[concern](row, facts)) &&
      (words.length === 0 || hasWords(row)),
  );
}

/** Groups of one rank come as the story has them. */
type Heading = readonly [rank: number, title: string];

const STOCK: Heading = [9, 'Stock texts'];
const PLACELESS: Partial<Record<RowKind, Heading>> = {
  story: [0, 'The story'],
  progress: [3, 'Progress'],
  hint: [4, 'Hints'],
};

function headingOf(row: ScriptRow, order: Order, run: ReadonlyMap<string, number>): Heading {
  // The scraps that stock replies are put together from would break up the reading of a run.
  if (order === 'run' && run.has(row.id) && !(isStock(row) && row.fixed)) return [0, 'On the best run'];
  if (isStock(row)) return STOCK;
  if (order === 'run') return [1, 'Off the best run'];
  if (order === 'speaker') return row.speaker ? [0, row.speaker] : [1, 'Narration'];
  return row.place ? [1, row.place] : (PLACELESS[row.kind] ?? [2, 'In no one place']);
}

/** A room's own texts come first, and then each thing's together. */
function bySubject(rows: readonly KeyedRow[]): KeyedRow[] {
  const subjects = new Map<string, KeyedRow[]>([['', []]]);
  for (const row of rows) if (!subjects.get(row.subject)?.push(row)) subjects.set(row.subject, [row]);
  return [...subjects.values()].flat();
}

/** Until the `run` is known, rows are ordered by place. */
export function inGroups(rows: readonly KeyedRow[], wanted: Order, run?: ReadonlyMap<string, number>): Group[] {
  const [order, places] = [wanted === 'run' && !run ? 'place' : wanted, run ?? new Map<string, number>()];
  const groups = new Map<string, { rank: number; title: string; rows: KeyedRow[] }>();
  for (const row of rows) {
    const [rank, title] = headingOf(row, order, places);
    if (!groups.get(rank + title)?.rows.push(row)) groups.set(rank + title, { rank, title, rows: [row] });
  }
  const asMet = (a: ScriptRow, b: ScriptRow): number => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0);
  return [...groups.values()]
    .sort((a, b) => a.rank - b.rank)
    .map(({ title, rows: own }) => ({ title, rows: order === 'run' ? own.sort(asMet) : bySubject(own) }));
}

/**
 * The groups as they were `shown`, with the rows as they are now, so that nothing moves under someone who is typing.
 * A row that is new in `wanted` follows the one before it there.
 */
export function heldInPlace(shown: readonly Group[], wanted: readonly Group[], all: readonly KeyedRow[]): Group[] {
  const now = new Map(all.map((row) => [row.key, row]));
  const held = new Set(shown.flatMap(({ rows }) => rows.map(({ key }) => key)));
  const titles = new Map<string, string>();
  const followers = new Map<string | undefined, KeyedRow[]>();
  const newGroups: Group[] = [];
  for (const group of wanted) {
    const first = group.rows.find(({ key }) => held.has(key));
    if (!first) newGroups.push(group);
    let leader = first?.key;
    for (const row of first ? group.rows : []) {
      titles.set(row.key, group.title);
      if (held.has(row.key)) leader = row.key;
      else if (!followers.get(leader)?.push(row)) followers.set(leader, [row]);
    }
  }
  const kept = shown.map(({ title, rows }): Group => {
    const [newTitle = title, ...others] = new Set(rows.flatMap(({ key }) => titles.get(key) ?? []));
    return {
      title: others.length === 0 ? newTitle : title,
      rows: rows.flatMap(({ key }) => [now.get(key) ?? [], followers.get(key) ?? []].flat()),
    };
  });
  return [...kept.filter(({ rows }) => rows.length > 0), ...newGroups];
}
