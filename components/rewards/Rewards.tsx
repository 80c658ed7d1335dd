import type { JSX } from 'react';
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
import { Button } from '../ui/Button';
import { ScoreCard } from './ScoreCard';

export function RouteCollection({
  plan,
  best,
}: {
  readonly plan: RewardPlan;
  readonly best: Best | undefined;
}): JSX.Element | null {
  const found = stillFound(plan.routes, plan.routesComplete, best?.routes);
  const routes = collectionOf(plan.routes, found);
  if (!plan.settings.routes || routes.length === 0) return null;
  return (
    <div className="routes stack" role="group" aria-label="Routes">
      <strong>
        Routes: {found.length} of {plan.routesComplete ? '' : 'at least '}
        {routes.length} found{plan.routes.length >= MOST_ROUTES && ` (up to ${MOST_ROUTES} are listed)`}
      </strong>
      <ul className="row wrap">
        {routes.map((route, at) =>
          found.includes(routeKey(route)) ? (
            <li key={at} className="chip tone-score">
              ✓ {route.name}
            </li>
          ) : (
            <li key={at} className="chip tone-neutral" aria-label="A route not found yet">
              ? ? ?
            </li>
          ),
        )}
      </ul>
      {found.length < routes.length && <span className="muted">Each “? ? ?” is a three-star win still to find.</span>}
    </div>
  );
}

export function PersonalBest({
  plan,
  best,
}: {
  readonly plan: RewardPlan;
  readonly best: Best | undefined;
}): JSX.Element | null {
  return plan.settings.bests && best ? (
    <p className="muted">
      Your best: {best.score}{' '}
      <span role="img" aria-label={`${best.stars} of 3 stars`}>
        {'★'.repeat(best.stars)}
        {'☆'.repeat(3 - best.stars)}
      </span>
    </p>
  ) : null;
}

interface Props {
  /** There are none in a story without scores. */
  readonly bars: readonly Bar[];
  readonly plan: RewardPlan;
  readonly result: Result;
  readonly best: Best | undefined;
  /** The ghost or the audit played this, so it counts for nothing. */
  readonly isShown: boolean;
  readonly isHinted: boolean;
  readonly onAgain: () => void;
  readonly onGhost: (route: Route, which: string) => void;
}

const ENDED = { win: 'Won', lose: 'Lost', death: 'Died' } as const;

/** What follows an ending, in the play pane and in a published game. */
export function Rewards({ bars, plan, result, best, isShown, isHinted, onAgain, onGhost }: Props): JSX.Element {
  const { settings } = plan;
  const isScored = bars.length > 0;
  const ghost =
    isScored && settings.ghost
      ? ghostRoute(plan.routes, best?.routes ?? [], { ending: result.phrase, scores: result.scores })
      : undefined;
  const found = stillFound(plan.routes, plan.routesComplete, best?.routes);
  const which = oneOfThe(collectionOf(plan.routes, found).length, plan.routesComplete);
  const heading = `${ENDED[result.ending ?? 'death']} on turn ${result.turn}${result.rank ? ` · ${result.rank}` : ''}${isHinted ? ' · with hints' : ''}`;
  const rest = (
    <>
      {settings.card && plan.best < result.maxScore && (
        <p className="muted">{`No play earns more than ${plan.best} of the ${result.maxScore} points.`}</p>
      )}
      {isShown && <p className="muted">This run was shown to you. It counts once you play it yourself.</p>}
      {isScored && (
        <>
          <PersonalBest plan={plan} best={best} />
          <RouteCollection plan={plan} best={best} />
        </>
      )}
      <div className="row wrap what-next">
        <Button look="primary" onClick={onAgain}>
          Play again
        </Button>
        {ghost && <Button onClick={() => onGhost(ghost, which)}>Show me {which}</Button>}
      </div>
    </>
  );
  if (!isScored || !settings.card)
    return (
      <section className="score-card" aria-label="The end">
        <p className="eyebrow">{heading}</p>
        <div className="after-count shown stack">{rest}</div>
      </section>
    );
  return (
    <ScoreCard heading={heading} score={result.score} best={plan.best} thresholds={settings.thresholds} bars={bars}>
      {rest}
    </ScoreCard>
  );
}
