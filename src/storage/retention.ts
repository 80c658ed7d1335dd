import { MB } from './limits';
import type { VersionRecord } from './records';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const ROUTINE_INTERVAL = 5 * MINUTE;
const MOST_ROUTINE = 60;
const MOST_SAFEGUARDS = 30;
/** What automatic versions may hold beyond the project's present files. */
const MOST_BYTES = 50 * MB;
/** This many of the latest stay whatever their size. */
const FEWEST = 3;

/** Versions that fall in one period are thinned to the latest. Periods lengthen with age. */
function periodOf(time: number, now: number): string {
  const age = now - time;
  const length = [14 * DAY, DAY, HOUR].find((period) => age >= period) ?? 1;
  return `${length}:${Math.floor(time / length)}`;
}

/** Those of `versions`, given latest first, that can go. The oldest stays: it is the project as it began. */
export function expiredVersions(
  versions: readonly VersionRecord[],
  present: VersionRecord['files'],
  now: number,
): VersionRecord[] {
  const counted = new Set(present.map(([, print]) => print));
  const periods = new Set<string>();
  let safeguards = 0;
  let bytes = 0;

  return versions.slice(0, -1).filter((version, index) => {
    if (version.kind === 'named') return false;
    const period = periodOf(version.time, now);
    const surplus =
      version.kind === 'routine' ? periods.has(period) || periods.size >= MOST_ROUTINE : safeguards >= MOST_SAFEGUARDS;
    const own = version.files.map(([, print]) => print).filter((print) => !counted.has(print));
    // A fingerprint begins with the content's length.
    const size = own.reduce((sum, print) => sum + parseInt(print, 36), 0);
    if (index >= FEWEST && (surplus || bytes + size > MOST_BYTES)) return true;
    if (version.kind === 'routine') periods.add(period);
    else safeguards++;
    for (const print of own) counted.add(print);
    bytes += size;
    return false;
  });
}
