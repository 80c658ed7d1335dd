import type { Refusal } from '../../engine/editing/gesture';
import { isStock } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { tableOf } from '../../engine/script/table';
import { translationsOf } from '../../engine/script/translation';
import { download } from '../storage/download';
import { explain } from '../storage/format';
import { checkLimits } from '../storage/limits';
import { baseName, withoutExtension } from '../storage/paths';
import type * as Tables from '../storage/script-tables';
import { emptyTranslation } from '../storage/translations';
import type { Project } from './project';
import { languagesIn } from './script-languages';
import { currentRows } from './script-rows';

// The script as a table in a file. The libraries for both formats load only when one is written or read.

export interface TableRequest {
  readonly format: Tables.TableFormat;
  /** Left out, it is a table for proofreading. */
  readonly locale?: string;
  /** Left out, it has every row. */
  readonly keys?: readonly string[];
  readonly omitsStock?: boolean;
}

export function rowsWithKeys(rows: readonly KeyedRow[], keys: readonly string[] | undefined): readonly KeyedRow[] {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return keys?.flatMap((key) => byKey.get(key) ?? []) ?? rows;
}

export async function downloadTable(
  project: Project,
  { format, locale, keys, omitsStock }: TableRequest,
): Promise<void> {
  const [{ writeTable }, rows] = await Promise.all([import('../storage/script-tables'), currentRows(project)]);
  if (!rows) return;
  const { sources, others } = project.document.getState();
  const translation = locale && (languagesIn(others).usable.get(locale)?.translation ?? emptyTranslation(locale));
  const chosen = rowsWithKeys(rows, keys).filter((row) => !(omitsStock && isStock(row)));
  const table = tableOf(chosen, translation ? translationsOf(rows, translation) : undefined);
  const name = [withoutExtension(baseName(sources.main)), locale, format].filter(Boolean).join('.');
  download(name, writeTable(format, table, project.story.getState().listing.title, locale));
}

export interface OpenedTable extends Tables.Table {
  readonly corrections: Tables.Table['rows'];
  readonly whyNotIn: (locale: string) => string | undefined;
}

/** A refusal names the row and the cause. */
export async function openTable(file: File): Promise<OpenedTable | Refusal> {
  try {
    checkLimits('It', [file.size]);
    const { readTable, correctionsIn, whyNotIn } = await import('../storage/script-tables');
    const table = readTable(file.name, new Uint8Array(await file.arrayBuffer()));
    return { ...table, corrections: correctionsIn(table), whyNotIn: (locale) => whyNotIn(table, locale) };
  } catch (error) {
    return { refused: explain(error) };
  }
}
