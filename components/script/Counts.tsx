import { type JSX, useMemo } from 'react';
import { grouped } from '../../engine/compiler/text/wording';
import { type Group, isStock } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { languageName } from '../../engine/script/locale';
import { formsIn } from '../../engine/script/row';
import type { RowTranslation } from '../../engine/script/translation';
import { wordCounter } from '../../engine/script/words';
import { Chip } from '../ui/parts';
import { amount } from './amount';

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
      {stale > 0 && <Chip tone="warning">{`${grouped(stale)} stale`}</Chip>}
      {faulty > 0 && <Chip tone="danger">{amount(faulty, 'marker problem')}</Chip>}
    </div>
  );
}
