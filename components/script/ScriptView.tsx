import { type JSX, useRef, useState } from 'react';
import { useLanguages } from '../studio/languages';
import { Button } from '../ui/parts';
import { TranslationProgress, WordCounts } from './Counts';
import { NoRows } from './NoRows';
import { RowItem } from './RowItem';
import { RowList } from './RowList';
import { Toolbar } from './Toolbar';
import { usePlayToRow } from './use-reach';
import { type Script, useScript } from './use-script';
import { type Shown, useShown } from './use-shown';
import './script.css';

function Notes({ script, shown }: { readonly script: Script; readonly shown: Shown }): JSX.Element {
  const { faults } = useLanguages();
  return (
    <div className="script-notes" role="status">
      {script.hasErrors && <p className="tone-warning">The story has errors, so some texts may be missing.</p>}
      {[...faults].map(([path, reason]) => (
        <p key={path} className="tone-danger">{`“${path}” ${reason}. It is left as it is.`}</p>
      ))}
      {shown.sources.map(
        ({ note, act }, at) =>
          (note ?? act) && (
            <p key={at} className="tone-neutral">
              {note}
              {act && (
                <Button look="small" onClick={act.run}>
                  {act.label}
                </Button>
              )}
            </p>
          ),
      )}
    </div>
  );
}

function Table({ script }: { readonly script: Script }): JSX.Element {
  const { rows } = script;
  const search = useRef<HTMLInputElement>(null);
  const [focused, setFocused] = useState<string>();
  // A row that is deleted elsewhere takes the focus with it, and no event tells of that.
  if (focused !== undefined && !rows.some(({ key }) => key === focused)) setFocused(undefined);
  const shown = useShown(rows, focused !== undefined);
  const playing = usePlayToRow();
  const { groups, locale, translations, final } = shown;
  return (
    <>
      <Toolbar rows={rows} shown={shown} searchRef={search} />
      {locale && translations && <TranslationProgress rows={rows} locale={locale} translations={translations} />}
      <Notes script={script} shown={shown} />
      {groups.length > 0 ? (
        <RowList groups={groups} focused={focused} onFocused={setFocused} onEscape={() => search.current?.focus()}>
          {(row, heading) => (
            <RowItem
              row={row}
              script={script}
              heading={heading}
              isFinal={final.has(row.id)}
              locale={locale}
              translation={translations?.get(row.id)}
              playing={playing}
            />
          )}
        </RowList>
      ) : (
        <NoRows shown={shown} />
      )}
      <WordCounts rows={rows} groups={groups} />
    </>
  );
}

/** Every text that a player can read, in one table. */
export default function ScriptView(): JSX.Element {
  const script = useScript();
  return (
    <section className="script fill nokey" aria-label="Script" aria-busy={!script}>
      {script && <Table script={script} />}
    </section>
  );
}
