import type { JSX } from 'react';
import type { Program } from '../../engine/compiler/program/program';
import { pageSays } from '../../engine/wordings/page';

interface Props extends Pick<Program, 'about' | 'locale'> {
  /** The address of the picture. */
  readonly cover: string | undefined;
}

/** What a title screen and a party's door begin with. */
export function TitleHeader({ about: { title, authors, description }, locale, cover }: Props): JSX.Element {
  return (
    <>
      {cover && <img src={cover} alt={pageSays(locale, 'cover')} />}
      <h1 className="prose">{title}</h1>
      {authors.length > 0 && <p className="muted">{pageSays(locale, 'by', { authors: authors.join(', ') })}</p>}
      {description && !description.text.startsWith('{') && <p className="prose">{description.text}</p>}
    </>
  );
}
