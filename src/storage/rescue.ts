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
});
export type Rescue = v.InferOutput<typeof Rescue>;
export const RESCUE: Format<Rescue> = { schema: Rescue, migrations: [] };

/** A closing page cannot wait for a database, so it leaves its unsaved work here. */
export function rescueRecord(local: LocalStorage, project: string): LocalRecord<Rescue> {
  return localRecord(local, `fretboard.rescue.${project}`, RESCUE);
}
