import { ChevronDown, ChevronUp, PanelLeftOpen, PanelRightOpen } from 'lucide-react';
import type { JSX } from 'react';
import { useStudio } from '../studio/context';
import { useIsShared } from '../studio/together';
import { Guarded } from '../ui/Guarded';
import { IconButton, Tabs } from '../ui/parts';
import { BOTTOM_TABS } from './bottom-tabs';

export function BottomPanel({ isOpen }: { readonly isOpen: boolean }): JSX.Element {
  const { activeTab, panelOpen, showTab } = useStudio().workspace;
  const [id, hasLeft, hasRight] = [activeTab.use(), panelOpen.left.use(), panelOpen.right.use()];
  const isShared = useIsShared();
  const tabs = BOTTOM_TABS.filter(({ isTeams }) => isShared || !isTeams);
  const tab = tabs.find((candidate) => candidate.id === id) ?? BOTTOM_TABS[0];
  return (
    <section className={`checks nokey${isOpen ? ' fill' : ''}`} aria-label="Checks">
      <div className="row">
        {!hasLeft && (
          <IconButton icon={PanelLeftOpen} label="Show the left panel" onClick={() => panelOpen.left.set(true)} />
        )}
        <div className="grow">
          <Tabs
            label="Checks"
            items={tabs.map(({ id: key, label, Badge }) => [
              key,
              <>
                {label} <Badge />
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
