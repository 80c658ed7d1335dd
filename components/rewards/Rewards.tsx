import type { JSX } from 'react';
import type { Locale } from '../../engine/compiler/program/program';
import type { Best } from '../../engine/rewards/bests';
import type { Result, RewardPlan } from '../../engine/rewards/plan';
import {
  collectionOf,
  stillFound,
  ghostRoute,
  MOST_ROUTES,
  oneOfThe,
  type Route,
  routeKey,
} from '../../engine/rewards/routes';
import type { Bar } from '../../engine/rewards/stars';
import { endingSays, rewardSays } from '../../engine/wordings/rewards';
import { Button } from '../ui/Button';
import { ScoreCard } from './ScoreCard';

interface Standing {
  readonly plan: RewardPlan;
  readonly best: Best | undefined;
  readonly locale?: Locale | undefined;
}

export function RouteCollection({ plan, best, locale }: Standing): JSX.Element | null {
  const found = stillFound(plan.routes, plan.routesComplete, best?.routes);
  const routes = collectionOf(plan.routes, found, locale);
  if (!plan.settings.routes || routes.length === 0) return null;
  return (
    <div className="routes stack" role="group" aria-label={rewardSays(locale, 'routes')}>
      <strong>
        {rewardSays(locale, plan.routesComplete ? 'found' : 'found-of-some', {
          found: found.length,
          count: routes.length,
        })}
        {plan.routes.length >= MOST_ROUTES && ` ${rewardSays(locale, 'listed', { count: MOST_ROUTES })}`}
      </strong>
      <ul className="row wrap">
        {routes.map((route, at) =>
          found.includes(routeKey(route)) ? (
            <li key={at} className="chip tone-score">
              ✓ {route.name}
            </li>
          ) : (
            <li key={at} className="chip tone-neutral" aria-label={rewardSays(locale, 'unfound')}>
              ? ? ?
            </li>
          ),
        )}
      </ul>
      {found.length < routes.length && <span className="muted">{rewardSays(locale, 'to-find')}</span>}
    </div>
  );
}

export function PersonalBest({ plan, best, locale }: Standing): JSX.Element | null {
  return plan.settings.bests && best ? (
    <p className="muted">
      {rewardSays(locale, 'best', { score: best.score })}{' '}
      <span role="img" aria-label={rewardSays(locale, 'stars', { stars: best.stars })}>
        {'★'.repeat(best.stars)}
        {'☆'.repeat(3 - best.stars)}
      </span>
    </p>
  ) : null;
}

interface Props extends Standing {
  /** There are none in a story without scores. */
  readonly bars: readonly Bar[];
  readonly result: Result;
  /** The ghost or the audit played this, so it counts for nothing. */
  readonly isShown: boolean;
  readonly isHinted: boolean;
  readonly onAgain: () => void;
  readonly onGhost: (route: Route, which: string) => void;
}

/** What follows an ending, in the play pane and in a published game. */
export function Rewards({ bars, plan, result, best, locale, isShown, isHinted, onAgain, onGhost }: Props): JSX.Element {
  const { settings } = plan;
  const isScored = bars.length > 0;
  const ghost =
    isScored && settings.ghost
      ? ghostRoute(plan.routes, best?.routes ?? [], { ending: result.phrase, scores: result.scores })
      : undefined;
  const found = stillFound(plan.routes, plan.routesComplete, best?.routes);
  const which = oneOfThe(collectionOf(plan.routes, found).length, plan.routesComplete, locale);
  const heading = [
    endingSays(locale, result.ending ?? 'death', { turn: result.turn }),
    result.rank,
    isHinted && endingSays(locale, 'hinted'),
  ]
    .filter(Boolean)
    .join(' · ');
  const rest = (
    <>
      {settings.card && plan.best < result.maxScore && (
        <p className="muted">{rewardSays(locale, 'most', { best: plan.best, most: result.maxScore })}</p>
      )}
      {isShown && <p className="muted">{rewardSays(locale, 'shown')}</p>}
      {isScored && (
        <>
          <PersonalBest plan={plan} best={best} locale={locale} />
          <RouteCollection plan={plan} best={best} locale={locale} />
        </>
      )}
      <div className="row wrap what-next">
        <Button look="primary" onClick={onAgain}>
          {endingSays(locale, 'again')}
        </Button>
        {ghost && <Button onClick={() => onGhost(ghost, which)}>{rewardSays(locale, 'show', { route: which })}</Button>}
      </div>
    </>
  );
  if (!isScored || !settings.card)
    return (
      <section className="score-card" aria-label={endingSays(locale, 'end')} lang={locale?.tag} dir={locale?.direction}>
        <p className="eyebrow">{heading}</p>
        <div className="after-count shown stack">{rest}</div>
      </section>
    );
  return (
    <ScoreCard
      locale={locale}
      heading={heading}
      score={result.score}
      best={plan.best}
      thresholds={settings.thresholds}
      bars={bars}
    >
      {rest}
    </ScoreCard>
  );
}
