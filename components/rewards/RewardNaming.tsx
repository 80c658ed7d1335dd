import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { nameRoutes, NO_NAMES, type RewardTerms, routeNameKey } from '../../engine/rewards/naming';
import { routeDifferences } from '../../engine/rewards/routes';
import { nameReward } from '../../src/studio/presentation';
import { useProject, useSummary } from '../studio/context';
import { Button, Section } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { useRewardNames } from './settings';

interface Props {
  readonly terms: RewardTerms;
}

function RouteNames({ terms }: Props): JSX.Element {
  const project = useProject();
  const { audit } = project;
  const names = useRewardNames();
  const revision = useSummary(({ validRevision }) => validRevision);
  const routes = useStore(audit, () => audit.reportOn(revision))?.routes ?? [];
  const isRunning = useStore(audit, (state) => state.isRunning);
  useEffect(() => audit.watch(), [audit]);
  const differences = routeDifferences(routes);
  const none = routes.length === 0 && 'No route that earns three stars has been found.';
  return (
    <>
      {nameRoutes(routes, terms, NO_NAMES).map((route, at) => {
        const key = routeNameKey(route, terms);
        return (
          <TextField
            key={key}
            label={`Route: ${route.name}${differences[at] ? ` (${differences[at]})` : ''}`}
            value={names.routes[key] ?? ''}
            placeholder={route.name}
            onCommit={(name) => nameReward(project, 'routes', key, name)}
          />
        );
      })}
      <p className="muted" role="status">
        {isRunning ? 'Looking for routes…' : none}
      </p>
    </>
  );
}

/** Routes take a search, so they are listed only when asked for. */
export function RewardNaming({ terms }: Props): JSX.Element {
  const project = useProject();
  const names = useRewardNames();
  const [showsRoutes, setShowsRoutes] = useState(false);
  return (
    <Section title="Names that players see">
      {terms.bars.map(({ key, label }) => (
        <TextField
          key={key}
          label={`Bar: ${label}`}
          value={names.bars[key] ?? ''}
          placeholder={label}
          onCommit={(name) => nameReward(project, 'bars', key, name)}
        />
      ))}
      <div>
        <Button look="small" aria-expanded={showsRoutes} onClick={() => setShowsRoutes(!showsRoutes)}>
          Name the routes
        </Button>
      </div>
      {showsRoutes && <RouteNames terms={terms} />}
    </Section>
  );
}
