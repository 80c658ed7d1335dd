import type { Site } from '../../compiler/program/ids';
import type { Slot } from '../../runtime/state/slots';
import type { ValidRevision } from '../../service/context';
import type { Playing } from '../replayer';
import type { Turn } from '../run';

export interface SitedRow {
  readonly site?: Site | undefined;
}

/** A stretch of a list that may be too long to send whole. */
export interface Rows<Row extends SitedRow> {
  /** The valid revision that the sites belong to. */
  readonly revision: number;
  readonly total: number;
  readonly from: number;
  readonly rows: readonly Row[];
}

export interface RowsWanted {
  /** The number of a row that is in sight. */
  readonly around: number;
}

/** Several screens' worth, each way. */
const REACH = 120;

export function rowsOf<Item, Row extends SitedRow>(
  { revision }: ValidRevision,
  items: readonly Item[],
  { around }: RowsWanted,
  describe: (item: Item) => Row,
): Rows<Row> {
  const from = Math.max(0, Math.min(around, items.length) - REACH);
  return { revision, total: items.length, from, rows: items.slice(from, from + 2 * REACH).map(describe) };
}

export function lastTurn({ run, seat }: Playing): Turn | undefined {
  return run.turns.findLast((turn) => turn.seat === seat);
}

/** The slots that the seat's last turn left changed, each with the value that it had. */
export function lastChanges(playing: Playing): Map<Slot, number> {
  return new Map([...(lastTurn(playing)?.changes ?? [])].filter(([slot, old]) => old !== playing.world.get(slot)));
}
