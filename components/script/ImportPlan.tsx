import { type JSX, useMemo, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { planCorrections, planTranslation, type RowChange } from '../../engine/script/importing';
import type { KeyedRow } from '../../engine/script/listed-row';
import { languageName } from '../../engine/script/locale';
import type { Translated, Translation } from '../../engine/script/translation';
import { rewordRows } from '../../src/studio/script';
import type { OpenedTable } from '../../src/studio/script-files';
import { translateRows } from '../../src/studio/script-languages';
import { useProject } from '../studio/context';
import { Check } from '../ui/fields';
import { LongList } from '../ui/LongList';
import { Button, Chip, Tabs } from '../ui/parts';
import { amount } from './amount';
import { ChangeFooter } from './ChangeFooter';
import { Difference } from './Difference';
import { viewpointOf } from './viewpoint';

type Change = RowChange & { readonly entry?: Translated };
type Side = 'keep' | 'take';

/** A choice was made about the texts that were on screen, and lapses if one of them changes. */
const keyOf = ({ at, before, conflict }: Change): string => JSON.stringify([at, before, conflict?.reason]);

interface ItemProps {
  readonly change: Change;
  readonly locale: string | undefined;
  readonly side: Side | undefined;
  readonly onChoose: (side: Side) => void;
}

function ChangeItem({ change, locale, side, onChoose }: ItemProps): JSX.Element {
  const { at, id, where, before, after, conflict, warnings } = change;
  const label = `${at}: ${where || id}`;
  const sides = [
    ['keep', 'Keep the project’s'],
    ['take', 'Take the table’s'],
  ] as const;
  return (
    <>
      {conflict ? (
        <div className="row">
          <Chip tone="warning">Conflict</Chip>
          {label}
        </div>
      ) : (
        <Check label={label} checked={side === 'take'} onChange={(isOn) => onChoose(isOn ? 'take' : 'keep')} />
      )}
      {change.entry?.source && <p className="prose script-source">{change.entry.source}</p>}
      {before === after ? (
        <p className="muted">{change.entry?.needsCheck ? 'It is marked stale.' : 'It is confirmed as it is.'}</p>
      ) : (
        <Difference before={before} after={after} locale={locale} />
      )}
      {warnings.map((warning) => (
        <p key={warning} className="tone-warning toned">
          {warning}
        </p>
      ))}
      {conflict && (
        <div className="row script-conflict">
          <p className="grow tone-warning toned">{conflict.reason}</p>
          <Tabs
            label={`Settle ${at}`}
            items={sides.slice(0, conflict.canTake ? 2 : 1)}
            value={side}
            onChange={onChoose}
          />
        </div>
      )}
    </>
  );
}

interface Props {
  readonly rows: readonly KeyedRow[];
  readonly table: OpenedTable;
  /** What the table goes into, unless it corrects the story. */
  readonly translation: Translation | undefined;
  readonly onDone: () => void;
}

/** What a table would change in the project as it is now, with its conflicts first. */
export function ImportPlan({ rows, table, translation, onDone }: Props): JSX.Element {
  const project = useProject();
  const locale = translation?.locale;
  const changes = useMemo((): Change[] => {
    const all = translation ? planTranslation(rows, table.rows, translation) : planCorrections(rows, table.corrections);
    return all.toSorted((a, b) => Number(!a.conflict) - Number(!b.conflict));
  }, [rows, table, translation]);
  const [choices, setChoices] = useState<ReadonlyMap<string, Side>>(new Map());
  const sideOf = (change: Change): Side | undefined =>
    choices.get(keyOf(change)) ?? (change.conflict ? undefined : 'take');
  const choose = (some: readonly Change[], side: Side): void =>
    setChoices(new Map([...choices, ...some.map((change) => [keyOf(change), side] as const)]));
  const [taken, open] = [changes.filter((one) => sideOf(one) === 'take'), changes.filter((one) => !sideOf(one))];
  const takeable = open.filter(({ conflict }) => conflict?.canTake);
  const what = amount(taken.length, locale ? 'translation' : 'correction');

  async function apply(): Promise<Refusal | undefined> {
    if (taken.length === 0) return undefined;
    const label = locale ? `Import ${languageName(locale)}` : 'Import corrections';
    const entries = taken.flatMap(({ id, entry }) => (entry ? [[id, entry] as const] : []));
    const edits = taken.map(({ id, at, before, after }) => ({ id, at, base: before, text: after }));
    const refusal = locale
      ? translateRows(project, rows, locale, new Map(entries), { label })
      : await rewordRows(project, edits, label);
    if (refusal) return refusal;
    if (locale) viewpointOf(project).setState({ locale });
    project.history.toast(`Imported ${what}.`, 'success');
    return undefined;
  }

  const summary = changes.length === 0 ? 'The table changes nothing.' : amount(changes.length, 'change');
  return (
    <>
      {changes.some(({ before, after }) => before !== '' && before !== after) && (
        <p className="muted script-legend">
          <del className="tone-danger">Struck through</del> is only in the project, and{' '}
          <ins className="tone-success">underlined</ins> only in the table.
        </p>
      )}
      {changes.length > 0 && (
        <div className="script-changes">
          <LongList label="Changes" items={changes} className="script-change-list">
            {(change) => (
              <ChangeItem
                change={change}
                locale={locale}
                side={sideOf(change)}
                onChoose={(side) => choose([change], side)}
              />
            )}
          </LongList>
        </div>
      )}
      <ChangeFooter
        verb={taken.length + open.length > 0 ? `Import ${what}` : 'Done'}
        isReady={open.length === 0}
        onApply={apply}
        onClose={onDone}
      >
        <span className="muted" role="status">
          {open.length > 0 ? `${amount(open.length, 'conflict')} to settle` : summary}
        </span>
        {open.length > 1 && (
          <Button look="small" onClick={() => choose(open, 'keep')}>
            Keep the project’s in all
          </Button>
        )}
        {takeable.length > 1 && (
          <Button look="small" onClick={() => choose(takeable, 'take')}>
            {`Take the table’s in ${takeable.length === open.length ? 'all' : takeable.length}`}
          </Button>
        )}
      </ChangeFooter>
    </>
  );
}
