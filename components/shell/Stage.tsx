import { type JSX, useEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { fetchTheRest } from '../../src/studio/later';
import { activeView, middleMode } from '../../src/studio/workspace';

import { Guarded } from '../ui/Guarded';
import { Tabs } from '../ui/parts';
import { views } from './registry';
import { Slots } from './TopBar';
import { Sized } from './Sized';

/** Mounts with the first view, which is the last thing that the first screen waits for. */
function FetchTheRest(): null {
  useEffect(() => void requestAnimationFrame(() => setTimeout(fetchTheRest)), []);
  return null;
}

export function Stage(): JSX.Element {
  const [mode, id] = [middleMode.use(), activeView.use()];
  const view = views().find((candidate) => candidate.id === id) ?? views()[0]!;
  const source = (
    <section className="nokey fill" aria-label="Source">
      <Slots place="source" />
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
