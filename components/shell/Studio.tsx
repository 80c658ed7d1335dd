import { ChevronDown, ChevronLeft, ChevronUp, PanelLeftOpen, PanelRightOpen } from 'lucide-react';
import { type JSX, type ReactNode, Suspense, useEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { number } from 'valibot';
import { idOf } from '../../engine/graphs/naming';
import { useDocument, useStory } from '../../src/store/document';
import { fetchTheRest } from '../../src/store/later';
import { definePreference, type Preference } from '../../src/store/preferences';
import { clearSelection, useSelectedNode } from '../../src/store/selection';
import { activeTab, activeView, middleMode, panelOpen, showTab } from '../../src/store/workspace';

import { Guarded } from '../ui/Guarded';
import { Button, IconButton, Tabs } from '../ui/parts';
import { useDialog } from './dialogs';
import { Guide } from './Guide';
import { Notices } from './Notices';
import { Outline } from './Outline';
import { bottomTabs, inspectorFor, views } from './registry';
import { Slots, TopBar } from './TopBar';

const SIZES = {
  left: definePreference('size.left', number(), 296),
  right: definePreference('size.right', number(), 380),
  bottom: definePreference('size.bottom', number(), 200),
  source: definePreference('size.source', number(), 280),
};

/** A panel that remembers its size. Dragged shut, a side panel closes. */
function Sized({
  id,
  least,
  open,
  children,
}: {
  readonly id: keyof typeof SIZES;
  readonly least: number;
  readonly open?: Preference<boolean>;
  readonly children: ReactNode;
}): JSX.Element {
  return (
    <Panel
      id={id}
      defaultSize={SIZES[id].get()}
      minSize={least}
      maxSize="70%"
      collapsible={open !== undefined}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }, _, previous) =>
        previous && (inPixels < 1 ? open?.set(false) : SIZES[id].set(Math.round(inPixels)))
      }
    >
      {children}
    </Panel>
  );
}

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

/** Mounts with the first view, which is the last thing that the first screen waits for. */
function FetchTheRest(): null {
  useEffect(() => void requestAnimationFrame(() => setTimeout(fetchTheRest)), []);
  return null;
}

function Stage(): JSX.Element {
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
      {mode === 'graph' && <Guide />}
    </div>
  );
}

function BottomPanel({ isOpen }: { readonly isOpen: boolean }): JSX.Element {
  const [id, hasLeft, hasRight] = [activeTab.use(), panelOpen.left.use(), panelOpen.right.use()];
  const tab = bottomTabs().find((candidate) => candidate.id === id) ?? bottomTabs()[0]!;
  return (
    <section className={`checks nokey${isOpen ? ' fill' : ''}`} aria-label="Checks">
      <div className="row">
        {!hasLeft && (
          <IconButton icon={PanelLeftOpen} label="Show the left panel" onClick={() => panelOpen.left.set(true)} />
        )}
        <div className="grow">
          <Tabs
            label="Checks"
            items={bottomTabs().map(({ id: key, label, Badge }) => [
              key,
              <>
                {label} <Suspense>{Badge && <Badge />}</Suspense>
              </>,
            ])}
            value={isOpen ? tab.id : undefined}
            onChange={showTab}
          />
        </div>
        <IconButton
          icon={isOpen ? ChevronDown : ChevronUp}
          label={isOpen ? 'Collapse' : 'Expand'}
          onClick={() => panelOpen.bottom.set(!isOpen)}
        />
        {!hasRight && (
          <IconButton icon={PanelRightOpen} label="Show the play pane" onClick={() => panelOpen.right.set(true)} />
        )}
      </div>
      {isOpen && (
        <Guarded key={tab.id} name={tab.label}>
          <tab.Component />
        </Guarded>
      )}
    </section>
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
          <Suspense>{dialog}</Suspense>
        </Guarded>
      )}
    </div>
  );
}
