import { type JSX, lazy, useEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { fetchTheRest } from '../../src/studio/lazy';
import { VIEWS } from '../graphs/views';
import { useProject } from '../studio/context';
import { Guarded } from '../ui/Guarded';
import { Tabs } from '../ui/parts';
import { Sized } from './Sized';

/** Monaco is too large to fetch unasked. */
const SourcePane = lazy(() => import('../source/SourcePane'));

/** Mounts with the first view, which is the last thing that the first screen waits for. */
function FetchTheRest(): null {
  const { story } = useProject();
  useEffect(() => void story.settled().then(() => requestAnimationFrame(() => setTimeout(fetchTheRest))), [story]);
  return null;
}

export function Stage(): JSX.Element {
  const { middleMode, activeView } = useProject().workspace;
  const [mode, id] = [middleMode.use(), activeView.use()];
  const view = VIEWS.find((candidate) => candidate.id === id) ?? VIEWS[0];
  const source = (
    <section className="nokey fill" aria-label="Source">
      <Guarded name="The source">
        <SourcePane />
      </Guarded>
      {mode === 'source' && <FetchTheRest />}
    </section>
  );
  return (
    <div className="stage">
      <Group orientation="vertical">
        <Panel id="view" minSize={120}>
          {mode === 'source' ? (
            source
          ) : (
            <Guarded key={view.id} name={`The ${view.label} view`}>
              <view.Component />
              <FetchTheRest />
            </Guarded>
          )}
        </Panel>
        {mode === 'split' && (
          <>
            <Separator className="divider" aria-label="Resize the source" />
            <Sized id="source" least={100}>
              {source}
            </Sized>
          </>
        )}
      </Group>
      <div className="corner nokey">
        <Tabs
          label="Layout"
          items={[
            ['graph', 'Graph'],
            ['split', 'Split'],
            ['source', 'Source'],
          ]}
          value={mode}
          onChange={middleMode.set}
        />
      </div>
    </div>
  );
}
