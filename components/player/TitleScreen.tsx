import { type JSX, useState } from 'react';
import { PersonalBest, RouteCollection } from '../rewards/Rewards';
import { Button } from '../ui/Button';
import type { Host, Start } from './host';

export const START_AGAIN = 'Start again, and lose the place where you left off?';

export function TitleScreen({ host, start }: { readonly host: Host; readonly start: Start }): JSX.Element {
  const { program, plan, presentation } = host.publication;
  const { title, authors, description } = program.about;
  const [isAsking, setAsking] = useState(false);
  const cover = host.locate(presentation.cover ?? '');
  return (
    <main className="title-screen">
      {cover && <img src={cover} alt="Cover" />}
      <h1 className="prose">{title}</h1>
      {authors.length > 0 && <p className="muted">by {authors.join(', ')}</p>}
      {description && !description.text.startsWith('{') && <p className="prose">{description.text}</p>}
      {isAsking && <strong role="alert">{START_AGAIN}</strong>}
      {host.canResume() ? (
        <div className="row wrap">
          <Button look="primary" onClick={() => start('resumed')}>
            Continue
          </Button>
          <Button onClick={() => setAsking(!isAsking)}>{isAsking ? 'Keep my place' : 'Start again'}</Button>
          {isAsking && <Button onClick={() => start('new')}>Yes, start again</Button>}
        </div>
      ) : (
        <Button look="primary" onClick={() => start('new')}>
          Begin
        </Button>
      )}
      {program.scores.length > 0 && (
        <>
          <PersonalBest plan={plan} best={host.best()} />
          <RouteCollection plan={plan} best={host.best()} />
        </>
      )}
    </main>
  );
}
