import { withEditing } from './with-editing';
import { currentTheme, lessMotion, themeChoice } from '../../src/studio/appearance';
import { redo, undo } from '../../src/studio/history';
import { clearSelection, selectedNode, selectedSymbol } from '../../src/studio/selection';
import { middleMode, panelOpen, showTab, showView } from '../../src/studio/workspace';
import { deferred } from '../ui/deferred';
import type { Command } from './contributions';
import { openDialog } from './dialogs';

import { showsGuide } from './Guide';

const Palette = deferred(() => import('./Palette'));
const Help = deferred(() => import('./Help'));
const hasSelection = (): boolean => selectedNode() !== undefined;
const VIEWS = ['World', 'Rules', 'Scores', 'Phrases', 'Arcs', 'Puzzles'];

function focusOn(selector: string): void {
  setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus(), 50);
}

export const openPalette = (): void => openDialog(<Palette />);

export default [
  { id: 'find', label: 'Find anything', group: 'Go', shortcut: 'Mod+K', whileTyping: true, run: openPalette },
  ...VIEWS.map((label, at) => ({
    id: `view.${label}`,
    label: `Show ${label}`,
    group: 'Go',
    shortcut: `Alt+${at + 1}`,
    whileTyping: true,
    run: () => showView(label.toLowerCase()),
  })),
  {
    id: 'source',
    label: 'Show or hide the source',
    group: 'Go',
    shortcut: 'Alt+S',
    whileTyping: true,
    run: () => middleMode.set(middleMode.get() === 'graph' ? 'split' : 'graph'),
  },
  {
    id: 'outline',
    label: 'Go to the outline',
    group: 'Go',
    shortcut: 'Alt+O',
    whileTyping: true,
    run: () => {
      panelOpen.left.set(true);
      clearSelection();
      focusOn('#outline-filter');
    },
  },
  {
    id: 'inspector',
    label: 'Go to the inspector',
    group: 'Go',
    shortcut: 'Alt+I',
    whileTyping: true,
    run: () => {
      panelOpen.left.set(true);
      focusOn('.inspector :is(input, textarea, select)');
    },
  },
  {
    id: 'command',
    label: 'Go to the play pane',
    group: 'Go',
    shortcut: 'Alt+P',
    whileTyping: true,
    run: () => {
      panelOpen.right.set(true);
      focusOn('#play-command');
    },
  },
  ...['Problems', 'Audit', 'Tests'].map((label) => ({
    id: `tab.${label}`,
    label: `Show ${label}`,
    group: 'Go',
    run: () => showTab(label.toLowerCase()),
  })),
  { id: 'undo', label: 'Undo', group: 'Edit', shortcut: 'Mod+Z', run: undo },
  { id: 'redo', label: 'Redo', group: 'Edit', shortcut: ['Mod+Shift+Z', 'Mod+Y'], run: redo },
  {
    id: 'rename',
    label: 'Rename',
    group: 'Edit',
    shortcut: 'F2',
    available: () => selectedSymbol() !== undefined,
    run: () => withEditing(({ askRename }) => askRename()),
  },
  {
    id: 'duplicate',
    label: 'Duplicate',
    group: 'Edit',
    shortcut: 'Mod+D',
    available: hasSelection,
    run: () => withEditing(({ duplicateSelection }) => duplicateSelection()),
  },
  {
    id: 'copy',
    label: 'Copy',
    group: 'Edit',
    keywords: 'Ctrl+C',
    available: hasSelection,
    run: () => withEditing(({ copySelection }) => copySelection()),
  },
  {
    id: 'paste',
    label: 'Paste',
    group: 'Edit',
    keywords: 'Ctrl+V',
    run: () => withEditing(({ pasteText }) => pasteText()),
  },
  {
    id: 'delete',
    label: 'Delete',
    group: 'Edit',
    shortcut: ['Delete', 'Backspace'],
    available: hasSelection,
    run: () => withEditing(({ deleteNodes }) => deleteNodes()),
  },
  {
    id: 'theme',
    label: 'Switch between light and dark',
    group: 'Appearance',
    keywords: 'theme',
    run: () => themeChoice.set(currentTheme() === 'dark' ? 'light' : 'dark'),
  },
  { id: 'system-theme', label: 'Follow the system’s theme', group: 'Appearance', run: () => themeChoice.set('system') },
  {
    id: 'motion',
    label: 'Reduce or restore motion',
    group: 'Appearance',
    run: () => lessMotion.set(!lessMotion.get()),
  },
  {
    id: 'left',
    label: 'Show or hide the left panel',
    group: 'Appearance',
    shortcut: 'Alt+L',
    run: () => panelOpen.left.set(!panelOpen.left.get()),
  },
  {
    id: 'right',
    label: 'Show or hide the play pane',
    group: 'Appearance',
    shortcut: 'Alt+R',
    run: () => panelOpen.right.set(!panelOpen.right.get()),
  },
  {
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    shortcut: '?',
    run: () => openDialog(<Help page="shortcuts" />),
  },
  {
    id: 'language',
    label: 'The language',
    group: 'Help',
    keywords: 'reference chord',
    run: () => openDialog(<Help page="language" />),
  },
  { id: 'guide', label: 'Show the first-steps guide', group: 'Help', run: () => showsGuide.set(true) },
] satisfies Command[];
