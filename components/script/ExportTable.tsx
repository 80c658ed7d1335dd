import { type JSX, useState } from 'react';
import { languageName } from '../../engine/script/locale';
import { downloadTable, type TableRequest } from '../../src/studio/script-files';
import { FormDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { Select } from '../ui/fields';
import { amount } from './amount';
import type { Scope } from './scope';
import { useLanguages } from './use-script';

export default function ExportTable({ keys, locale: shownLocale }: Scope): JSX.Element {
  const project = useProject();
  const { usable } = useLanguages();
  const [format, setFormat] = useState<TableRequest['format']>('csv');
  const [locale, setLocale] = useState(shownLocale ?? '');
  const [extent, setExtent] = useState('all');
  const request = { format, locale: locale || undefined, keys: extent === 'all' ? undefined : keys };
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
      {keys && keys.length > 0 && (
        <Select
          label="Texts"
          value={extent}
          options={[
            ['all', 'Every text'],
            ['shown', `The ${amount(keys.length, 'text')} shown, in that order`],
          ]}
          onChange={setExtent}
        />
      )}
    </FormDialog>
  );
}
