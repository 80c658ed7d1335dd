import { type JSX, useMemo, useState } from 'react';
import { grouped } from '../../engine/compiler/text/wording';
import type { Refusal } from '../../engine/editing/gesture';
import { isStock } from '../../engine/script/arranging';
import { languageName } from '../../engine/script/locale';
import { type Replacement, replacementsIn, type Search } from '../../engine/script/replacing';
import { whereOf } from '../../engine/script/row';
import { translationsOf } from '../../engine/script/translation';
import { rewordRows } from '../../src/studio/script';
import { rowsWithKeys } from '../../src/studio/script-files';
import { translateRows } from '../../src/studio/script-languages';
import { useProject } from '../studio/context';
import { useLanguages } from '../studio/languages';
import { Dialog } from '../ui/Dialog';
import { Check, Select } from '../ui/fields';
import { LongList } from '../ui/LongList';
import { Button, Chip } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { amount } from './amount';
import { ChangeFooter } from './ChangeFooter';
import { Difference } from './Difference';
import type { Scope } from './scope';
import { useScript } from './use-script';
import './script.css';

const OPTIONS = [
  ['matchesCase', 'Match case'],
  ['isWholeWord', 'Whole words'],
  ['entersMarkers', 'Also within {markers}'],
] as const;

const NO_SEARCH = { replacement: '', matchesCase: false, isWholeWord: false, entersMarkers: false };
const LABEL = 'Find and replace';

export default function FindAndReplace(props: Scope & { readonly find?: string }): JSX.Element {
  const { keys, find = '' } = props;
  const project = useProject();
  const [rows, { usable }] = [useScript()?.rows, useLanguages()];
  const [search, setSearch] = useState<Search>({ ...NO_SEARCH, find });
  const [tag, setTag] = useState(props.locale ?? '');
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const translation = usable.get(tag)?.translation;
  const locale = translation?.locale;
  const translations = useMemo(() => rows && translation && translationsOf(rows, translation), [rows, translation]);
  const found = useMemo(
    () => replacementsIn(rowsWithKeys(rows ?? [], keys), search, translations),
    [rows, keys, search, translations],
  );
  // Replacing in a stock reply writes an override into the story, which has to be asked for.
  const isTicked = ({ row }: Replacement): boolean => ticks.get(row.key) ?? (locale !== undefined || !isStock(row));
  const tick = (some: readonly Replacement[], isOn: boolean): void =>
    setTicks(new Map([...ticks, ...some.map(({ row }) => [row.key, isOn] as const)]));
  const chosen = found.filter(isTicked);

  async function apply(): Promise<Refusal | undefined> {
    const entries = chosen.flatMap(({ row, entry }) => (entry ? [[row.id, entry] as const] : []));
    const edits = chosen.map(({ row, before, after }) => ({ id: row.id, base: before, text: after, at: whereOf(row) }));
    const refusal = locale
      ? translateRows(project, rows ?? [], locale, new Map(entries), { label: LABEL })
      : await rewordRows(project, edits, LABEL);
    if (!refusal) project.history.toast(`Replaced in ${amount(chosen.length, 'text')}.`, 'success');
    return refusal;
  }

  const change = (part: Partial<Search>): void => setSearch({ ...search, ...part });
  const isNarrowed = keys !== undefined && keys.length !== rows?.length;
  const about = isNarrowed ? `In the ${amount(keys.length, 'text')} shown.` : 'In every text.';
  return (
    <Dialog wide title={LABEL} about={about} onClose={project.dialogs.close}>
      <div className="script-fields">
        <TextField live label="Find" value={search.find} onCommit={(text) => change({ find: text })} />
        <TextField
          live
          label="Replace with"
          value={search.replacement}
          onCommit={(replacement) => change({ replacement })}
        />
        {usable.size > 0 && (
          <Select
            label="In"
            value={locale ?? ''}
            options={[['', 'The original'], ...[...usable.keys()].map((one) => [one, languageName(one)] as const)]}
            onChange={setTag}
          />
        )}
      </div>
      <div className="script-options">
        {OPTIONS.map(([name, label]) => (
          <Check key={name} label={label} checked={search[name]} onChange={(isOn) => change({ [name]: isOn })} />
        ))}
      </div>
      {found.length > 0 && (
        <div className="script-changes">
          <LongList label="Replacements" items={found} className="script-change-list">
            {(one) => (
              <>
                <div className="row">
                  <Check label={whereOf(one.row)} checked={isTicked(one)} onChange={(isOn) => tick([one], isOn)} />
                  {!locale && one.row.kind === 'name' && <Chip tone="world">Renames it</Chip>}
                  {!locale && isStock(one.row) && <Chip tone="neutral">Overrides a stock reply</Chip>}
                </div>
                <Difference before={one.before} after={one.after} locale={locale} />
              </>
            )}
          </LongList>
        </div>
      )}
      <ChangeFooter
        verb={chosen.length > 0 ? `Replace in ${amount(chosen.length, 'text')}` : 'Replace'}
        isReady={chosen.length > 0}
        onApply={apply}
        onClose={project.dialogs.close}
      >
        <span className="muted" role="status">
          {found.length > 0 && `${grouped(chosen.length)} of ${grouped(found.length)} ticked`}
          {found.length === 0 && rows && search.find !== '' && 'No text would change.'}
        </span>
        {found.length > 1 && (
          <Button look="small" onClick={() => tick(found, chosen.length < found.length)}>
            {chosen.length < found.length ? 'Tick all' : 'Tick none'}
          </Button>
        )}
      </ChangeFooter>
    </Dialog>
  );
}
