import * as v from 'valibot';
import type { Format } from './format';
import { type LocalRecord, localRecord, type LocalStorage } from './local';
import { SIDECAR } from './sidecar';

const Rescue = v.object({
  follows: v.optional(v.string()),
  texts: v.array(v.tuple([v.string(), v.string()])),
  /** The sidecar's fields. */
  side: v.optional(SIDECAR.schema),
  /** The same work as a Yjs update, which does no harm where another tab has it already. Older records lack it. */
  update: v.optional(v.object({ seed: v.string(), base64: v.pipe(v.string(), v.base64()) })),
  /** Gestures that were asked for and not yet made. Their references are anchored in the updated document. */
  intents: v.optional(v.array(v.looseObject({ gesture: v.string() }))),
});
export type Rescue = v.InferOutput<typeof Rescue>;
export const RESCUE: Format<Rescue> = { schema: Rescue, migrations: [] };

/** The first release used this key itself, and its tabs clear it whenever they save. */
const keyFor = (project: string): string => `fretboard.rescue.${project}`;

/** A closing page cannot wait for a database, so it leaves its unsaved work here. Each tab has a record of its own. */
export function rescueRecord(local: LocalStorage, project: string, tab: string): LocalRecord<Rescue> {
  return localRecord(local, `${keyFor(project)}.${tab}`, RESCUE);
}

/** What any tab, of any release, has left of a project. */
export function findRescues(local: LocalStorage, project: string): LocalRecord<Rescue>[] {
  try {
    const keys = local.keys().filter((key) => `${key}.`.startsWith(`${keyFor(project)}.`));
    return keys.sort().map((key) => localRecord(local, key, RESCUE));
  } catch {
    return [];
  }
}
