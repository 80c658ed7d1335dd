import * as v from 'valibot';
import type { Plan, PlanEntry } from '../../engine/chart/plan';
import { type Format, read, stamp } from './format';

// Each entry of the puzzle chart's plan is a section of the side file, so that two tabs can each change their own.

type Sections = Iterable<readonly [name: string, section: unknown]>;

const PREFIX = 'chart ';
const ENTRY: Format<PlanEntry> = {
  schema: v.variant('kind', [
    v.object({ kind: v.literal('card'), milestone: v.string(), note: v.optional(v.string()) }),
    v.object({ kind: v.literal('promise'), before: v.pipe(v.array(v.string()), v.nonEmpty()), after: v.string() }),
    v.object({ kind: v.literal('idea'), text: v.string() }),
  ]),
  migrations: [],
};

/** An entry's id is the name of its section. One that cannot be read is left out, and `report` is told why. */
export function planIn(sections: Sections, report?: (problem: string) => void): Plan {
  return [...sections]
    .filter(([id]) => id.startsWith(PREFIX))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, section]) => {
      const reading = read(ENTRY, section);
      if (reading.fault) report?.(`“${id}” ${reading.reason}`);
      return reading.fault ? [] : { ...reading.value, id };
    });
}

/** Ids sort in the order in which they were made. */
export const newEntryId = (): string =>
  `${PREFIX}${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;

export function storedEntry({ id: _id, ...entry }: PlanEntry & { readonly id?: string }): unknown {
  return stamp(ENTRY, entry);
}
