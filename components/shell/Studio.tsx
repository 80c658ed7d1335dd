import { ChevronLeft } from 'lucide-react';
import { type JSX, Suspense } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { idOf } from '../../engine/graphs/naming';
import { useDocument, useStory } from '../../src/studio/document';
import { clearSelection, useSelectedNode } from '../../src/studio/selection';
import { panelOpen } from '../../src/studio/workspace';

import { Guarded } from '../ui/Guarded';
import { Button } from '../ui/parts';
import { useDialog } from './dialogs';
import { Guide } from './Guide';
import { Notices } from './Notices';
import { Outline } from './Outline';
import { inspectorFor } from './registry';
import { Slots, TopBar } from './TopBar';
import { Sized } from './Sized';
import { Stage } from './Stage';
import { BottomPanel } from './BottomPanel';

function LeftPanel(): JSX.Element {
  const [story, selected] = [useStory(), useSelectedNode()];
  const found = selected && inspectorFor(selected, story);
  if (!found)
    return (
      <Guarded name="The outline">
        <Outline />
      </Guarded>
    );
  const {
    inspector: { Component },
    node,
  } = found;
  return (
    <div className="inspector scroller">
      <div>
        <Button look="quiet small" onClick={clearSelection}>
          <ChevronLeft size={14} aria-hidden />
          Outline
        </Button>
      </div>
      <Guarded key={`${idOf(story.model, node)}:${node.form}`} name="The inspector">
        <Component node={node} story={story} />
      </Guarded>
    </div>
  );
}

function Workspace(): JSX.Element {
  const [left, bottom, right] = [panelOpen.left.use(), panelOpen.bottom.use(), panelOpen.right.use()];
  return (
    <main className="grow">
      <Group>
        {left && (
          <>
            <Sized id="left" least={230} open={panelOpen.left}>
              <section className="nokey fill" aria-label="Outline and inspector">
                <LeftPanel />
                <Guide />
              </section>
            </Sized>
            <Separator className="divider" aria-label="Resize the left panel" />
          </>
        )}
        <Panel id="middle" minSize={380}>
          <div className="fill">
            <Group orientation="vertical" className="grow">
              <Panel id="stage" minSize={180}>
                <Stage />
              </Panel>
              {bottom && (
                <>
                  <Separator className="divider" aria-label="Resize the checks" />
                  <Sized id="bottom" least={110} open={panelOpen.bottom}>
                    <BottomPanel isOpen />
                  </Sized>
                </>
              )}
            </Group>
            {!bottom && <BottomPanel isOpen={false} />}
          </div>
        </Panel>
        {right && (
          <>
            <Separator className="divider" aria-label="Resize the play pane" />
            <Sized id="right" least={300} open={panelOpen.right}>
              <section className="nokey fill" aria-label="Play">
                <Slots place="play" />
              </section>
            </Sized>
          </>
        )}
      </Group>
    </main>
  );
}

export function Studio(): JSX.Element {
  const hasStory = useDocument(({ id }) => id !== undefined);
  const { dialog, serial } = useDialog();
  return (
    <div className="studio">
      {hasStory && <TopBar />}
      <Notices />
      {hasStory ? <Workspace /> : <div className="empty muted">Opening…</div>}
      <Slots place="overlay" />
      {dialog && (
        <Guarded key={serial} name="This dialog">
          <Suspense fallback={<div className="scrim" role="progressbar" aria-label="Loading" />}>{dialog}</Suspense>
        </Guarded>
      )}
    </div>
  );
}
