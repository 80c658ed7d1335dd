import { byId, type Site } from '../../compiler/program/ids';
import { titleOf } from '../../graphs/naming';
import type { QueryContext, ValidRevision } from '../../service/context';
import { type LedgerLine, ledgerOf } from '../ledger';
import { scoreNameOf } from '../score-names';
import { type Rows, rowsOf, type RowsWanted } from './rows';

export interface LedgerRow {
  readonly kind: LedgerLine['kind'];
  readonly site: Site | undefined;
  /** The score's or the rank's. */
  readonly name: string;
  readonly turn?: number;
  readonly worth?: number;
  readonly owner?: string;
  /** The rule that made the award. */
  readonly rule?: string;
}

function describe(story: ValidRevision, line: LedgerLine): LedgerRow {
  if (line.kind === 'rank') return line;
  const { sites } = story.model;
  const { worth } = byId(story.program.scores, line.score);
  const row = { kind: line.kind, site: line.site, worth, ...scoreNameOf(story.program, line.score) };
  if (line.kind === 'open') return row;
  const rule = line.rule === undefined ? undefined : sites[line.rule];
  return { ...row, turn: line.turn, rule: rule && titleOf(story, rule).toLowerCase() };
}

export function playLedger(context: QueryContext, wanted: RowsWanted): Rows<LedgerRow> | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const lines = lastValid.program.scores.length > 0 ? ledgerOf(playing.world, playing.run.turnsOf(playing.seat)) : [];
  return rowsOf(lastValid, lines, wanted, (line) => describe(lastValid, line));
}
