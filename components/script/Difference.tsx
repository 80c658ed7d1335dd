import { diffWordsWithSpace } from 'diff';
import { type JSX, useMemo } from 'react';
import { directionOf } from '../../engine/script/locale';

interface Props {
  readonly before: string;
  readonly after: string;
  readonly locale?: string;
}

/** Past this many changed words, a text is shown as replaced whole. */
const MOST_CHANGES = 300;

/** A line through a comma makes a semicolon of it, and a lone space is easy to miss. */
const SMALL = /^[\p{P} ]{1,3}$/u;

/** A text with the words that went struck through, and those that came underlined. */
export function Difference({ before, after, locale = 'en' }: Props): JSX.Element {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGES }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  return (
    <p className="prose script-difference" lang={locale} dir={directionOf(locale)}>
      {parts.map(({ value, added, removed }, at) => {
        const Part = added ? 'ins' : 'del';
        if (!added && !removed) return value;
        return (
          <Part key={at} className={added ? 'tone-success' : 'tone-danger'} data-small={SMALL.test(value) || undefined}>
            {value}
          </Part>
        );
      })}
    </p>
  );
}
