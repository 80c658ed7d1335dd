import { type JSX, useMemo } from 'react';
import { grouped } from '../../engine/compiler/text/wording';
import { type Concern, type Group, isStock, NO_FILTER } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { languageName } from '../../engine/script/locale';
import { formsIn } from '../../engine/script/row';
import type { RowTranslation } from '../../engine/script/translation';
import { wordCounter } from '../../engine/script/words';
import { useProject } from '../studio/context';
import { amount } from './amount';
import { viewpointOf } from './viewpoint';

interface Props {
  readonly rows: readonly KeyedRow[];
}

const wordsIn = (rows: readonly KeyedRow[]): number => rows.reduce((sum, { words }) => sum + words, 0);

export function WordCounts({ rows, groups }: Props & { readonly groups: readonly Group[] }): JSX.Element {
  const shown = groups.flatMap((group) => group.rows);
  const stock = wordsIn(rows.filter(isStock));
  const texts = amount(rows.length, 'text');
  return (
    <div className="script-counts muted">
      <span role="status">
        {shown.length === rows.length
          ? texts
          : `${grouped(shown.length)} of ${texts}, with ${amount(wordsIn(shown), 'word')}`}
      </span>
      <span>{`In all: ${amount(wordsIn(rows) - stock, 'word')} of your own, ${grouped(stock)} stock`}</span>
    </div>
  );
}

interface TallyProps {
  readonly concern: Concern;
  readonly tone: 'warning' | 'danger';
  readonly children: string;
}

/** A count that shows the rows which it counts. */
function Tally({ concern, tone, children }: TallyProps): JSX.Element {
  const { setState: change } = viewpointOf(useProject());
  return (
    <button
      type="button"
      className={`chip tone-${tone} script-tally`}
      title="Show only these"
      onClick={() => change({ filter: { ...NO_FILTER, concern } })}
    >
      {children}
    </button>
  );
}

interface ProgressProps extends Props {
  readonly locale: string;
  readonly translations: ReadonlyMap<string, RowTranslation>;
}

export function TranslationProgress({ rows, locale, translations }: ProgressProps): JSX.Element {
  const count = useMemo(() => wordCounter(locale), [locale]);
  const { words, stale, faulty } = useMemo(() => {
    const sums = { words: 0, stale: 0, faulty: 0 };
    for (const { id, kind, isLiteral } of rows) {
      const own = translations.get(id);
      if (!own) continue;
      // A name's other forms say the same again.
      sums.words += count(kind === 'name' ? (formsIn(own.text)[0] ?? '') : own.text, isLiteral);
      sums.stale += Number(own.isStale);
      sums.faulty += Number(own.faults.length > 0);
    }
    return sums;
  }, [rows, translations, count]);
  return (
    <div className="script-progress row">
      <strong>{languageName(locale)}</strong>
      <span className="meter tone-success grow" aria-hidden>
        <span style={{ width: `${(100 * (translations.size - stale)) / Math.max(1, rows.length)}%` }} />
      </span>
      <span className="muted">
        {`${grouped(translations.size)} of ${grouped(rows.length)} translated · ${amount(words, 'word')}`}
      </span>
      {stale > 0 && <Tally concern="stale" tone="warning">{`${grouped(stale)} stale`}</Tally>}
      {faulty > 0 && (
        <Tally concern="markers" tone="danger">
          {amount(faulty, 'marker problem')}
        </Tally>
      )}
    </div>
  );
}
