import { type JSX, useState } from 'react';
import { grouped } from '../../engine/compiler/text/wording';
import { isStock } from '../../engine/script/arranging';
import { languageName } from '../../engine/script/locale';
import { downloadTable, type TableRequest } from '../../src/studio/script-files';
import { FormDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { useLanguages } from '../studio/languages';
import { Select } from '../ui/fields';
import { amount } from './amount';
import type { Scope } from './scope';
import { useScript } from './use-script';

export default function ExportTable({ keys, locale: shownLocale }: Scope): JSX.Element {
  const project = useProject();
  const { usable } = useLanguages();
  const [format, setFormat] = useState<TableRequest['format']>('csv');
  const [locale, setLocale] = useState(shownLocale ?? '');
  const rows = useScript()?.rows;
  const [chosen, setExtent] = useState<string>();
  // Stock texts far outnumber a small game's own. A translator needs them, and a proofreader does not.
  const extent = chosen ?? (locale ? 'all' : 'own');
  const request = {
    format,
    locale: locale || undefined,
    keys: extent === 'shown' ? keys : undefined,
    omitsStock: extent === 'own',
  };
  const own = rows ? ` (${grouped(rows.filter((row) => !isStock(row)).length)})` : '';
  const all = rows ? ` (${grouped(rows.length)})` : '';
  return (
    <FormDialog
      title="Export the script"
      about="Drop the file on the studio when it comes back. You see what it changes first."
      verb="Export"
      onSubmit={() => project.notices.reportErrors(() => downloadTable(project, request))}
    >
      <Select
        label="For"
        value={locale}
        options={[
          ['', 'Proofreading'],
          ...[...usable.keys()].map((tag) => [tag, `Translating into ${languageName(tag)}`] as const),
        ]}
        onChange={setLocale}
      />
      <Select
        label="Format"
        value={format}
        options={[
          ['csv', 'CSV, for spreadsheets'],
          ['po', 'PO, for translators’ tools'],
        ]}
        onChange={(value) => setFormat(value === 'po' ? 'po' : 'csv')}
      />
      <Select
        label="Texts"
        value={extent}
        options={[
          ['own', `Your own texts${own}`],
          ['all', `Every text, with the stock ones${all}`],
          ...(keys?.length ? [['shown', `The ${amount(keys.length, 'text')} shown, in that order`] as const] : []),
        ]}
        onChange={setExtent}
      />
    </FormDialog>
  );
}
