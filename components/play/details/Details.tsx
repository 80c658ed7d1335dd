import { type ComponentType, type JSX, Suspense, useState } from 'react';
import { lazyComponent } from '../../ui/lazy';
import { Tabs } from '../../ui/parts';
import { Ledger } from './Ledger';

const DETAILS = new Map<string, ComponentType>([
  ['Ledger', Ledger],
  ['Arc', lazyComponent(() => import('./ArcDetails'))],
  ['State', lazyComponent(() => import('./State'))],
  ['Why', lazyComponent(() => import('./Why'))],
  ['Branches', lazyComponent(() => import('./BranchList'))],
]);

export function Details(): JSX.Element {
  const [shown, setShown] = useState('Ledger');
  return (
    <div className="play-details stack">
      <Tabs
        label="Play details"
        items={[...DETAILS.keys()].map((name) => [name, name])}
        value={shown}
        onChange={setShown}
      />
      <Suspense>{[...DETAILS].map(([name, Detail]) => name === shown && <Detail key={name} />)}</Suspense>
    </div>
  );
}
