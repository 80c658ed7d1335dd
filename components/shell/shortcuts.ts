import type { Project } from '../../src/studio/project';
import type { Studio } from '../../src/studio/studio';
import { type Command, IS_MAC, isAvailable } from '../studio/commands';
import { withEditing } from './lazy-editing';

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('input, textarea, select, .monaco-editor, [contenteditable]') !== null
  );
}

/** Whether a field has typing that the story has not got, which undo should take back first. */
function holdsOwnTyping({ target }: Event): boolean {
  if (!(target instanceof Element) || target.hasAttribute('data-story-text')) return false;
  if (target.closest('.monaco-editor, [contenteditable]')) return true;
  const isText =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.selectionStart !== null);
  return isText && (target.value !== '' || target.hasAttribute('data-unsaved'));
}

/** On a Mac, Option makes letters and signs: ç, and on some keyboards # and the braces of a marker. */
function makesText(event: KeyboardEvent): boolean {
  return event.isComposing || (IS_MAC && event.altKey && !event.metaKey && isTyping(event));
}

function isHeardAt(event: KeyboardEvent, { whileTyping, inStoryText, onSelection }: Command): boolean {
  if (onSelection === 'focused') {
    // A held key would go on to whatever is selected next.
    const isWithin = event.target instanceof Element && event.target.closest('.canvas, .outline, .outline-choice');
    return !!isWithin && !event.repeat && !isTyping(event);
  }
  return whileTyping === true || !isTyping(event) || (inStoryText === true && !holdsOwnTyping(event));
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
    if (isForLines(event)) project.selection.getState().onCanvas?.chooseFocused();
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
    if (project.dialogs.getState().dialog || makesText(event)) return;
    const command = commands.find(
      (one) => isHeardAt(event, one) && [one.shortcut ?? []].flat().some((keys) => matches(event, keys)),
    );
    if (command?.onSelection) project.selection.getState().onCanvas?.chooseFocused();
    if (!command || !isAvailable(command, project)) return;
    event.preventDefault();
    event.stopPropagation();
    command.run(project, studio);
  };
  addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
  listenToClipboard(project, listening.signal);
  return () => listening.abort();
}
