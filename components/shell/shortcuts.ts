import type { Project } from '../../src/studio/project';
import type { Studio } from '../../src/studio/studio';
import type { Command } from '../studio/commands';
import { withEditing } from './lazy-editing';

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('input, textarea, select, .monaco-editor, [contenteditable]') !== null
  );
}

function isInStoryText({ target }: Event): boolean {
  return target instanceof Element && target.hasAttribute('data-story-text');
}

function matches(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = shortcut.slice(shortcut.lastIndexOf('+') + 1).toLowerCase();
  const isKey =
    event.key.toLowerCase() === key ||
    (event.altKey && [`digit${key}`, `key${key}`].includes(event.code.toLowerCase()));
  return (
    isKey &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (key === '?' || parts.includes('Shift') === event.shiftKey)
  );
}

export function hasSelection({ selection }: Project): boolean {
  const state = selection.getState();
  return state.selection !== undefined || state.multiSelection.length > 1;
}

function listenToClipboard(project: Project, signal: AbortSignal): void {
  const isForLines = (event: Event): boolean =>
    !isTyping(event) && !project.dialogs.getState().dialog && (getSelection()?.isCollapsed ?? true);
  const trustSystem = (): void => void (project.clipboard.isShared = true);
  const onCopy = (event: ClipboardEvent): void => {
    if (!isForLines(event) || !hasSelection(project)) return trustSystem();
    event.preventDefault();
    void withEditing(project, ({ copySelection }) => copySelection(project));
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain');
    if (isForLines(event)) void withEditing(project, ({ paste }) => paste(project, text));
  };
  addEventListener('copy', onCopy, { signal });
  addEventListener('paste', onPaste, { signal });
  addEventListener('blur', trustSystem, { signal });
}

/** Returns the way to stop. */
export function listenForShortcuts(commands: readonly Command[], project: Project, studio: Studio): () => void {
  const listening = new AbortController();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (project.dialogs.getState().dialog) return;
    const command = commands.find(
      ({ shortcut = [], whileTyping, inStoryText }) =>
        (whileTyping || !isTyping(event) || (inStoryText && isInStoryText(event))) &&
        [shortcut].flat().some((keys) => matches(event, keys)),
    );
    if (!command || command.available?.(project) === false) return;
    event.preventDefault();
    event.stopPropagation();
    command.run(project, studio);
  };
  addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
  listenToClipboard(project, listening.signal);
  return () => listening.abort();
}
