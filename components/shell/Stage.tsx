import { type JSX, lazy, useEffect } from 'react';
import { remembering } from '../../engine/compiler/text/remembering';
import { fetchTheRest } from '../../src/studio/lazy';
import type { Project } from '../../src/studio/project';
import { VIEWS } from '../graphs/views';
import { useProject } from '../studio/context';
import { Together } from '../studio/together';
import { Guarded } from '../ui/Guarded';
import { Tabs } from '../ui/parts';
import { atFirstLull } from './lull';
import { Sized } from './Sized';

/** Monaco is too large to fetch unasked. */
const SourcePane = lazy(() => import('../source/SourcePane'));

/** Does ahead of time what other views would wait for. It would hold up a first edit, and so waits for a lull. */
const warmUp = remembering((project: Project): boolean => {
  atFirstLull(project.signal, () => {
    void project.story.ask('warmUp', undefined);
    import('../../src/studio/layout').then(
      ({ warmUpLayout }) => project.signal.aborted || warmUpLayout(project),
      () => undefined,
    );
  });
  return true;
});

/** Mounts with the first view, which is the last thing that the first screen waits for. */
function FetchTheRest(): null {
  const project = useProject();
  useEffect(() => {
    const { story, tests } = project;
    const goOn = (): void => {
      fetchTheRest();
      tests.start();
      warmUp(project);
    };
    void story.settled().then(() => requestAnimationFrame(() => setTimeout(goOn)));
  }, [project]);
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
      <div className="stage-view" tabIndex={-1}>
        {mode === 'source' ? (
          source
        ) : (
          <Guarded key={view.id} name={`The ${view.label} view`}>
            <view.Component />
            <FetchTheRest />
          </Guarded>
        )}
      </div>
      {mode === 'split' && (
        <Sized id="source" edge="bottom" label="Resize the source" least={100}>
          {source}
        </Sized>
      )}
      <Together part="following" />
      <div className="corner nokey">
        <Tabs
          label="Layout"
          items={[
            ['graph', view.shape ?? 'Graph'],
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
