import { Ellipsis, Replace } from 'lucide-react';
import type { JSX, Ref } from 'react';
import type { Filter, Order } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { languageName } from '../../engine/script/locale';
import { setStatus } from '../../src/studio/script';
import { removeLanguage } from '../../src/studio/script-languages';
import { useProject } from '../studio/context';
import { useLanguages } from '../studio/languages';
import { Select } from '../ui/fields';
import { Menu, type MenuItem } from '../ui/Menu';
import { Button, IconButton } from '../ui/parts';
import { amount } from './amount';
import { askExport, askImport, askLanguage, askReplace } from './commands';
import type { Shown } from './use-shown';
import { viewpointOf } from './viewpoint';

const ORDERS: Record<Order, string> = { place: 'By place', speaker: 'By speaker', run: 'By best run' };
const KINDS: Record<Filter['kind'], string> = {
  all: 'All kinds',
  own: 'All but stock',
  story: 'Title page',
  name: 'Names',
  description: 'Descriptions',
  phrase: 'Phrases',
  topic: 'Topics',
  progress: 'Progress',
  hint: 'Hints',
  stock: 'Stock texts',
};
const CONCERNS = { any: 'Any text', placeholder: 'Placeholders', unsaid: 'Never said', untested: 'No test reaches' };
const WITH_LANGUAGE: Record<Filter['concern'], string> = {
  ...CONCERNS,
  missing: 'Not translated',
  stale: 'Stale',
  markers: 'Marker problems',
};
const STATUSES: Record<Filter['status'], string> = { any: 'Any status', draft: 'Draft', final: 'Final' };

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly options: Readonly<Partial<Record<T, string>>>;
  readonly onChange: (value: T) => void;
}

function Choice<T extends string>({ options, onChange, ...rest }: ChoiceProps<T>): JSX.Element {
  const entries = Object.entries(options) as [T, string][];
  return (
    <div className={rest.value === entries[0]?.[0] ? undefined : 'is-set'}>
      <Select bare {...rest} options={entries} onChange={(value) => onChange(value as T)} />
    </div>
  );
}

interface Props {
  readonly rows: readonly KeyedRow[];
  readonly shown: Shown;
  readonly searchRef: Ref<HTMLInputElement>;
}

export function Toolbar({ rows, shown, searchRef }: Props): JSX.Element {
  const project = useProject();
  const { usable } = useLanguages();
  const { setState: change } = viewpointOf(project);
  const { order, filter, locale, groups } = shown;
  const narrow = (part: Partial<Filter>): void => change({ filter: { ...filter, ...part } });
  const shownRows = (): KeyedRow[] => groups.flatMap((group) => group.rows);
  const scope = (): Parameters<typeof askExport>[1] => ({ locale, keys: shownRows().map(({ key }) => key) });
  const marking = (status: string): MenuItem => ({
    label: `Mark the texts shown ${status}`,
    run() {
      const chosen = shownRows();
      if (chosen.every(({ id }) => shown.final.has(id) === (status === 'final')))
        project.notices.toast(`The texts shown are ${status} already.`);
      else if (setStatus(project, rows, chosen, status === 'final'))
        project.history.toast(`${amount(chosen.length, 'text')} marked ${status}.`);
    },
  });
  const removing = (tag: string): MenuItem => ({
    label: `Remove ${languageName(tag)}`,
    run: () => removeLanguage(project, tag),
  });
  const more = [
    [
      { label: 'Export as CSV or PO…', run: () => askExport(project, scope()) },
      { label: 'Import a table…', run: () => askImport(project) },
    ],
    [marking('final'), marking('draft')],
    [{ label: 'Add a language…', run: () => askLanguage(project) }, ...(locale ? [removing(locale)] : [])],
  ];
  const languages = Object.fromEntries([...usable.keys()].map((tag) => [tag, languageName(tag)]));
  return (
    <div className="script-toolbar">
      <div className="row">
        <input
          ref={searchRef}
          className="input grow"
          type="search"
          aria-label="Search the script"
          placeholder="Search the script"
          value={filter.search}
          onChange={({ target }) => narrow({ search: target.value })}
        />
        <Button aria-label="Replace" onClick={() => askReplace(project, { ...scope(), find: filter.search })}>
          <Replace size={14} aria-hidden />
          <span>Replace</span>
        </Button>
        <Menu groups={more}>
          <IconButton icon={Ellipsis} look="" label="Export, import and more" />
        </Menu>
      </div>
      <div className="script-choices">
        <Choice label="Order" value={order} options={ORDERS} onChange={(value) => change({ order: value })} />
        <Choice label="Kind" value={filter.kind} options={KINDS} onChange={(kind) => narrow({ kind })} />
        <Choice
          label="Show only"
          value={filter.concern}
          options={locale ? WITH_LANGUAGE : CONCERNS}
          onChange={(concern) => narrow({ concern })}
        />
        <Choice label="Status" value={filter.status} options={STATUSES} onChange={(status) => narrow({ status })} />
        {usable.size === 0 ? (
          <Button onClick={() => askLanguage(project)}>Translate…</Button>
        ) : (
          <Choice
            label="Translation"
            value={locale ?? ''}
            options={{ '': 'Original', ...languages }}
            onChange={(tag: string) => change({ locale: tag || undefined })}
          />
        )}
      </div>
    </div>
  );
}
