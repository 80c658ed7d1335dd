import { boolean, number, picklist, string } from 'valibot';
import type { LocalStorage } from '../storage/local';
import { createPreference, type Preference } from './preferences';

export type Theme = 'light' | 'dark';
export const MIDDLE_MODES = ['graph', 'split', 'source'] as const;
export type MiddleMode = (typeof MIDDLE_MODES)[number];
export type Panel = 'left' | 'bottom' | 'right';

/** How the designer has arranged the screen, whatever the project. */
export interface Workspace {
  readonly activeView: Preference<string>;
  readonly activeTab: Preference<string>;
  readonly middleMode: Preference<MiddleMode>;
  readonly panelOpen: Readonly<Record<Panel, Preference<boolean>>>;
  readonly panelSize: Readonly<Record<Panel | 'source', Preference<number>>>;
  readonly themeChoice: Preference<Theme | 'system'>;
  /** Reduces motion even where the system does not ask for that. */
  readonly lessMotion: Preference<boolean>;
  /** The play pane plays no sound. */
  readonly isMuted: Preference<boolean>;
  readonly showsGuide: Preference<boolean>;
  readonly shadesUntested: Preference<boolean>;
  readonly lastProject: Preference<string>;
  /** What comments are signed with, and what a team knows this designer as. */
  readonly authorName: Preference<string>;
  showView(id: string): void;
  showSource(): void;
  showTab(id: string): void;
  showPlay(): void;
}

export function createWorkspace(local: LocalStorage): Workspace {
  const flag = (name: string, fallback: boolean): Preference<boolean> =>
    createPreference(local, name, boolean(), fallback);
  const size = (name: string, pixels: number): Preference<number> =>
    createPreference(local, `size.${name}`, number(), pixels);
  const activeView = createPreference(local, 'view', string(), 'world');
  const activeTab = createPreference(local, 'tab', string(), 'problems');
  const middleMode = createPreference<MiddleMode>(local, 'middle', picklist(MIDDLE_MODES), 'graph');
  const panelOpen = {
    left: flag('open.left', true),
    bottom: flag('open.bottom', false),
    right: flag('open.right', true),
  };
  return {
    activeView,
    activeTab,
    middleMode,
    panelOpen,
    panelSize: {
      left: size('left', 296),
      right: size('right', 380),
      bottom: size('bottom', 200),
      source: size('source', 280),
    },
    themeChoice: createPreference<Theme | 'system'>(local, 'theme', picklist(['system', 'light', 'dark']), 'system'),
    lessMotion: flag('less-motion', false),
    isMuted: flag('muted', false),
    showsGuide: flag('guide', true),
    shadesUntested: flag('shade-untested', false),
    lastProject: createPreference(local, 'project', string(), ''),
    authorName: createPreference(local, 'author', string(), ''),
    showView(id) {
      activeView.set(id);
      if (middleMode.get() === 'source') middleMode.set('graph');
    },
    showSource() {
      if (middleMode.get() === 'graph') middleMode.set('split');
    },
    showTab(id) {
      activeTab.set(id);
      panelOpen.bottom.set(true);
    },
    showPlay: () => panelOpen.right.set(true),
  };
}
