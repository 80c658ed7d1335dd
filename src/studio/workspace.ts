import { boolean, picklist, string } from 'valibot';
import { definePreference, type Preference } from './preferences';

export type MiddleMode = 'graph' | 'split' | 'source';
export type SidePanel = 'left' | 'bottom' | 'right';

export const activeView: Preference<string> = definePreference('view', string(), 'world');
export const activeTab: Preference<string> = definePreference('tab', string(), 'problems');
export const middleMode: Preference<MiddleMode> = definePreference(
  'middle',
  picklist(['graph', 'split', 'source']),
  'graph',
);

export const panelOpen: Readonly<Record<SidePanel, Preference<boolean>>> = {
  left: definePreference('open.left', boolean(), true),
  bottom: definePreference('open.bottom', boolean(), false),
  right: definePreference('open.right', boolean(), true),
};

export function showView(id: string): void {
  activeView.set(id);
  if (middleMode.get() === 'source') middleMode.set('graph');
}

export function showSource(): void {
  if (middleMode.get() === 'graph') middleMode.set('split');
}

export function showTab(id: string): void {
  activeTab.set(id);
  panelOpen.bottom.set(true);
}

export function showPlay(): void {
  panelOpen.right.set(true);
}
