import { currentTheme } from '../../src/studio/appearance';
import type { Project } from '../../src/studio/project';
import type { Preference } from '../../src/studio/preferences';
import { COMMENT_COMMANDS } from '../comments/lazy';
import { VIEWS } from '../graphs/views';
import type { Command } from '../studio/commands';
import { lazyComponent } from '../ui/lazy';
import { withTypeAhead } from '../ui/type-ahead';
import { BOTTOM_TABS } from './bottom-tabs';
import { openingDialog } from './dialog-waiting';
import { withEditing } from './lazy-editing';
import { hasSelection } from './shortcuts';
import { focusStage, stageDrawn } from './stage-focus';

const Palette = lazyComponent(() => import('./Palette'));
const Help = lazyComponent(() => import('./Help'));

/** The panel may have to open, and then to fill, before there is anything to focus. */
async function focusOn({ story }: Project, selector: string): Promise<void> {
  const drawn = (): Promise<unknown> => new Promise(requestAnimationFrame);
  await drawn();
  await story.settled();
  await drawn();
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** A name is retyped on its card, so the canvas must first have caught up with the selection. */
async function rename(project: Project): Promise<void> {
  const { selection } = project;
  const { onCanvas, selection: asked } = selection.getState();
  if (onCanvas) await stageDrawn(project);
  const now = selection.getState();
  if (now.selection?.serial !== asked?.serial || now.onCanvas?.rename()) return;
  openingDialog(withEditing)(project, ({ renameSelection }) => renameSelection(project));
}

const toggle = (preference: Preference<boolean>): void => preference.set(!preference.get());

export const FIND: Command = {
  id: 'find',
  label: 'Find anything',
  group: 'Go',
  shortcut: 'Mod+K',
  whileTyping: true,
  run: ({ dialogs }) => dialogs.open(<Palette />),
};

const GO: readonly Command[] = [
  FIND,
  ...VIEWS.map(({ id, label }, at): Command => ({
    id: `view.${id}`,
    label: `Show ${label}`,
    group: 'Go',
    shortcut: `Alt+${at + 1}`,
    whileTyping: true,
    run(project) {
      project.workspace.showView(id);
      return focusStage(project);
    },
  })),
  {
    id: 'canvas',
    label: 'Go to the canvas',
    group: 'Go',
    shortcut: 'Alt+G',
    whileTyping: true,
    run(project) {
      project.workspace.showView(project.workspace.activeView.get());
      return focusStage(project);
    },
  },
  {
    id: 'source',
    label: 'Show or hide the source',
    group: 'Go',
    shortcut: 'Alt+S',
    whileTyping: true,
    run: ({ workspace: { middleMode } }) => middleMode.set(middleMode.get() === 'graph' ? 'split' : 'graph'),
  },
  {
    id: 'outline',
    label: 'Go to the outline',
    group: 'Go',
    shortcut: 'Alt+O',
    whileTyping: true,
    run(project) {
      project.workspace.panelOpen.left.set(true);
      project.selection.clear();
      return focusOn(project, '#outline-filter');
    },
  },
  {
    id: 'inspector',
    label: 'Go to the inspector',
    group: 'Go',
    shortcut: 'Alt+I',
    whileTyping: true,
    run(project) {
      project.workspace.panelOpen.left.set(true);
      return focusOn(project, '.inspector :is(input, textarea, select)');
    },
  },
  {
    id: 'command',
    label: 'Go to the play pane',
    group: 'Go',
    shortcut: 'Alt+P',
    whileTyping: true,
    run(project) {
      project.workspace.showPlay();
      return focusOn(project, '#play-command');
    },
  },
  ...BOTTOM_TABS.map(({ id, label, isTeams }): Command => ({
    id: `tab.${id}`,
    label: `Show ${label}`,
    group: 'Go',
    available: ({ team }) => !isTeams || team.getState().membership !== undefined,
    run: ({ workspace }) => workspace.showTab(id),
  })),
];

const EDIT: readonly Command[] = [
  {
    id: 'undo',
    label: 'Undo',
    group: 'Edit',
    shortcut: 'Mod+Z',
    inStoryText: true,
    run: ({ history }) => history.undo(),
  },
  {
    id: 'redo',
    label: 'Redo',
    group: 'Edit',
    shortcut: ['Mod+Shift+Z', 'Mod+Y'],
    inStoryText: true,
    run: ({ history }) => history.redo(),
  },
  {
    id: 'rename',
    changesStory: true,
    label: 'Rename',
    group: 'Edit',
    shortcut: 'F2',
    onSelection: 'anywhere',
    available: hasSelection,
    run: (project) => withTypeAhead(rename(project)),
  },
  {
    id: 'duplicate',
    changesStory: true,
    label: 'Duplicate',
    group: 'Edit',
    shortcut: 'Mod+D',
    onSelection: 'focused',
    available: hasSelection,
    run: (project) => withEditing(project, ({ duplicateSelection }) => duplicateSelection(project)),
  },
  {
    id: 'copy',
    label: 'Copy',
    group: 'Edit',
    keywords: 'Ctrl+C',
    available: hasSelection,
    run: (project) => withEditing(project, ({ copySelection }) => copySelection(project)),
  },
  {
    id: 'paste',
    changesStory: true,
    label: 'Paste',
    group: 'Edit',
    keywords: 'Ctrl+V',
    run: (project) => withEditing(project, ({ paste }) => paste(project)),
  },
  {
    id: 'delete',
    changesStory: true,
    label: 'Delete',
    group: 'Edit',
    shortcut: ['Delete', 'Backspace'],
    onSelection: 'focused',
    available: (project) => hasSelection(project) || project.selection.getState().onCanvas?.hasWire() === true,
    run: (project) =>
      project.selection.getState().onCanvas?.remove() ||
      withEditing(project, ({ deleteLines }) => deleteLines(project)),
  },
];

const APPEARANCE: readonly Command[] = [
  {
    id: 'theme',
    label: 'Switch between light and dark',
    group: 'Appearance',
    keywords: 'theme',
    run: ({ workspace }) => workspace.themeChoice.set(currentTheme(workspace) === 'dark' ? 'light' : 'dark'),
  },
  {
    id: 'system-theme',
    label: 'Follow the system’s theme',
    group: 'Appearance',
    run: ({ workspace }) => workspace.themeChoice.set('system'),
  },
  {
    id: 'motion',
    label: 'Reduce or restore motion',
    group: 'Appearance',
    run: ({ workspace }) => toggle(workspace.lessMotion),
  },
  {
    id: 'left',
    label: 'Show or hide the left panel',
    group: 'Appearance',
    shortcut: 'Alt+L',
    run: ({ workspace }) => toggle(workspace.panelOpen.left),
  },
  {
    id: 'right',
    label: 'Show or hide the play pane',
    group: 'Appearance',
    shortcut: 'Alt+R',
    run: ({ workspace }) => toggle(workspace.panelOpen.right),
  },
];

const HELP: readonly Command[] = [
  {
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    shortcut: '?',
    run: ({ dialogs }) => dialogs.open(<Help page="shortcuts" />),
  },
  {
    id: 'language',
    label: 'The language',
    group: 'Help',
    keywords: 'reference chord',
    run: ({ dialogs }) => dialogs.open(<Help page="language" />),
  },
  {
    id: 'guide',
    label: 'Show the first-steps guide',
    group: 'Help',
    run: ({ workspace }) => workspace.showsGuide.set(true),
  },
];

export const SHELL_COMMANDS: readonly Command[] = [...GO, ...EDIT, ...COMMENT_COMMANDS, ...APPEARANCE, ...HELP];
