import { type JSX, type MouseEvent, useState } from 'react';
import type { KeyedRow } from '../../engine/script/listed-row';
import { directionOf, languageName } from '../../engine/script/locale';
import { NAME_FORMS } from '../../engine/script/row';
import { type RowTranslation, settledTranslation } from '../../engine/script/translation';
import { WRITTEN } from '../../src/studio/script';
import { translateRows, typeTranslation } from '../../src/studio/script-languages';
import { useProject } from '../studio/context';
import { Button, Chip } from '../ui/parts';
import { ProseField } from '../ui/ProseField';
import { Difference } from './Difference';

interface Props {
  readonly row: KeyedRow;
  readonly rows: readonly KeyedRow[];
  readonly label: string;
  readonly locale: string;
  readonly own: RowTranslation | undefined;
}

export function TranslationField({ row, rows, label, locale, own }: Props): JSX.Element {
  const project = useProject();
  // The first key that is typed makes it no longer stale, and the translator still needs to see what changed.
  const [was, setWas] = useState<string>();
  if (own?.isStale && own.source !== was) setWas(own.source);

  function confirm({ currentTarget }: MouseEvent<HTMLElement>): void {
    if (!own) return;
    currentTarget.closest('[data-column]')?.querySelector('textarea')?.focus();
    const changes = new Map([[row.id, { source: row.text, text: own.text }]]);
    translateRows(project, rows, locale, changes, { label: 'Confirm a translation' });
    setWas(undefined);
  }

  return (
    <>
      <ProseField
        bare
        waitsForPause
        label={`${languageName(locale)} for ${label}`}
        lang={locale}
        dir={directionOf(locale)}
        value={own?.text ?? ''}
        placeholder="Not translated"
        revision={Infinity}
        settle={(typed) => settledTranslation(typed, row.isVerbatim === true)}
        onWrite={async (text, base) => typeTranslation(project, rows, locale, { row, text, base }) ?? WRITTEN}
      />
      {row.kind === 'name' && (
        <p
          className="script-remark muted"
          dir={directionOf(locale)}
          title="Only the name is needed. The other words are what players may type."
        >
          {/* The parts run the way that they do in the field. */}
          {NAME_FORMS.flatMap((form, at) => [at > 0 && ' | ', <bdi key={form}>{form}</bdi>])}
        </p>
      )}
      {own?.faults.map(({ kind, message }) => (
        <p key={message} className="script-remark problem">
          {kind === 'unknown' ? `${message} Until that is mended, players read the original.` : message}
        </p>
      ))}
      {was !== undefined && was !== row.text && (
        <div className="script-was">
          <span className="muted">The original has changed:</span>
          <Difference before={was} after={row.text} />
        </div>
      )}
      {own?.isStale && (
        <div className="script-remark row">
          <Chip tone="warning">Stale</Chip>
          <Button look="small" onClick={confirm}>
            It is still right
          </Button>
        </div>
      )}
    </>
  );
}
