import { markOf } from './marks';
import { FORM_SEPARATOR, NAME_FORMS, type ScriptRow, whereOf } from './row';
import type { RowTranslation } from './translation';

/** A row as it goes out to a spreadsheet or a translator's tool, and comes back. */
export interface TableRow {
  readonly id: string;
  readonly text: string;
  readonly translation?: string;
  /** Of the text and of the translation, as they were exported. */
  readonly mark?: string;
  readonly translationMark?: string;
  /** Only a PO file can tell. */
  readonly needsCheck?: boolean;
}

export interface OutgoingRow extends TableRow {
  readonly where: string;
  readonly speaker: string;
  /** For a translator. */
  readonly notes: readonly string[];
}

export interface IncomingRow extends TableRow {
  /** "Row 12" or "Line 40", as the file's own tool counts. */
  readonly at: string;
}

function notesOn({ kind }: ScriptRow, own: RowTranslation | undefined): string[] {
  return [
    ...(own?.isStale ? ['Stale: check the translation'] : []),
    ...(kind === 'name' ? [`Translate as: ${NAME_FORMS.join(FORM_SEPARATOR)}`] : []),
  ];
}

/** With `translations`, a table for a translator. Otherwise one for a proofreader. */
export function tableOf(rows: readonly ScriptRow[], translations?: ReadonlyMap<string, RowTranslation>): OutgoingRow[] {
  return rows.map((row) => {
    const { id, text, speaker } = row;
    const own = translations?.get(id);
    const common = { id, text, speaker, where: whereOf(row), mark: markOf(text) };
    if (!translations) return { ...common, notes: row.fixed ? [row.fixed] : [] };
    const translation = own?.text ?? '';
    return {
      ...common,
      notes: notesOn(row, own),
      translation,
      translationMark: own && markOf(translation),
      needsCheck: own?.isStale,
    };
  });
}

/** The marks travel in a row's context, since a table has no column for them: `[#1k3f9a]` or `[#1k3f9a/z04m]`. */
export function writtenMarks({ mark, translationMark }: TableRow): string {
  return `[#${[mark, translationMark].filter(Boolean).join('/')}]`;
}

export function marksIn(context: string): Pick<TableRow, 'mark' | 'translationMark'> {
  const [, mark, translationMark] = [...context.matchAll(/\[#([a-z\d]+)(?:\/([a-z\d]+))?\]/g)].at(-1) ?? [];
  return { mark, translationMark };
}
