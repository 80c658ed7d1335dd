import { type JSX, useState } from 'react';
import { pageSays } from '../../engine/wordings/page';
import { PersonalBest, RouteCollection } from '../rewards/Rewards';
import { Button } from '../ui/Button';
import type { Host, Start } from './host';
import { TitleHeader } from './TitleHeader';

export function TitleScreen({ host, start }: { readonly host: Host; readonly start: Start }): JSX.Element {
  const { program, plan, presentation } = host.publication;
  const { about, locale } = program;
  const [isAsking, setAsking] = useState(false);
  return (
    <main className="title-screen">
      <TitleHeader about={about} locale={locale} cover={host.locate(presentation.cover ?? '')} />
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
