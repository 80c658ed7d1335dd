import { type JSX, useState } from 'react';
import { pageSays } from '../../engine/wordings/page';
import { PersonalBest, RouteCollection } from '../rewards/Rewards';
import { Button } from '../ui/Button';
import type { Host, Start } from './host';

export function TitleScreen({ host, start }: { readonly host: Host; readonly start: Start }): JSX.Element {
  const { program, plan, presentation } = host.publication;
  const {
    about: { title, authors, description },
    locale,
  } = program;
  const [isAsking, setAsking] = useState(false);
  const cover = host.locate(presentation.cover ?? '');
  return (
    <main className="title-screen">
      {cover && <img src={cover} alt={pageSays(locale, 'cover')} />}
      <h1 className="prose">{title}</h1>
      {authors.length > 0 && <p className="muted">{pageSays(locale, 'by', { authors: authors.join(', ') })}</p>}
      {description && !description.text.startsWith('{') && <p className="prose">{description.text}</p>}
      {isAsking && <strong role="alert">{pageSays(locale, 'sure')}</strong>}
      {host.canResume() ? (
        <div className="row wrap">
          <Button look="primary" onClick={() => start('resumed')}>
            {pageSays(locale, 'continue')}
          </Button>
          <Button onClick={() => setAsking(!isAsking)}>{pageSays(locale, isAsking ? 'keep' : 'start-again')}</Button>
          {isAsking && <Button onClick={() => start('new')}>{pageSays(locale, 'yes')}</Button>}
        </div>
      ) : (
        <Button look="primary" onClick={() => start('new')}>
          {pageSays(locale, 'begin')}
        </Button>
      )}
      {program.scores.length > 0 && (
        <>
          <PersonalBest plan={plan} best={host.best()} locale={locale} />
          <RouteCollection plan={plan} best={host.best()} locale={locale} />
        </>
      )}
    </main>
  );
}
