import * as v from 'valibot';
import { SIDE_FILE } from './bundle';
import { type Format, readJson, stamp } from './format';

const Rescue = v.object({
  follows: v.optional(v.string()),
  texts: v.array(v.tuple([v.string(), v.string()])),
  /** Card positions and settings. */
  side: v.optional(SIDE_FILE.schema),
});
export type Rescue = v.InferOutput<typeof Rescue>;
export const RESCUE: Format<Rescue> = { schema: Rescue, migrations: [] };

const keyFor = (project: string): string => `fretboard.rescue.${project}`;

/** A closing page cannot wait for a database, so its last words go to the one store that writes at once. */
export function leaveRescue(project: string, rescue: Rescue | undefined): boolean {
  try {
    if (rescue) localStorage.setItem(keyFor(project), JSON.stringify(stamp(RESCUE, rescue)));
    else if (findRescue(project)) localStorage.removeItem(keyFor(project));
    return true;
  } catch {
    return false;
  }
}

export function findRescue(project: string): Rescue | undefined {
  try {
    const reading = readJson(RESCUE, localStorage.getItem(keyFor(project)) ?? '');
    return reading.fault ? undefined : reading.value;
  } catch {
    return undefined;
  }
}
