import { Fragment, type JSX, useMemo } from 'react';
import { directionOf } from '../../engine/script/locale';
import { stretchesOf } from './difference-parts';

interface Props {
  readonly before: string;
  readonly after: string;
  readonly locale?: string;
}

/** A line through a comma makes a semicolon of it, and a lone space is easy to miss. */
const small = (text: string): true | undefined => /^[\p{P} ]{1,3}$/u.test(text) || undefined;

/** A text with the words that went struck through, and those that came underlined. */
export function Difference({ before, after, locale = 'en' }: Props): JSX.Element {
  const stretches = useMemo(() => stretchesOf(before, after), [before, after]);
  return (
    <p className="prose script-difference" lang={locale} dir={directionOf(locale)}>
      {stretches.map(([went, came], at) =>
        went === came ? (
          went
        ) : (
          <Fragment key={at}>
            {went && (
              <del className="tone-danger" data-small={small(went)}>
                {went}
              </del>
            )}
            {came && (
              <ins className="tone-success" data-small={small(came)}>
                {came}
              </ins>
            )}
          </Fragment>
        ),
      )}
    </p>
  );
}
