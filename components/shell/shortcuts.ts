import { withEditing } from './with-editing';
import type { Command } from './contributions';
import { useDialog } from './dialogs';
import { selectedLines } from './multi-selection';
import { commands } from './registry';

const IS_MAC = /Mac|iPad/.test(navigator.platform);

export function shortcutText({ shortcut }: Command): string | undefined {
  return [shortcut ?? []]
    .flat()[0]
    ?.replace('Mod', IS_MAC ? '⌘' : 'Ctrl')
    .replaceAll('+', ' ');
}

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('input, textarea, select, .monaco-editor, [contenteditable]') !== null
  );
}

function matches(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1)!.toLowerCase();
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

export function listenForShortcuts(): void {
  addEventListener(
    'keydown',
    (event) => {
      if (useDialog.getState().dialog) return;
      const command = commands().find(
        ({ shortcut = [], whileTyping, run }) =>
          run && (whileTyping || !isTyping(event)) && [shortcut].flat().some((keys) => matches(event, keys)),
      );
      if (!command || command.available?.() === false) return;
      event.preventDefault();
      event.stopPropagation();
      command.run!();
    },
    true,
  );
  const isForNodes = (event: Event): boolean =>
    !isTyping(event) && !useDialog.getState().dialog && (getSelection()?.isCollapsed ?? true);
  addEventListener('copy', (event) => {
    if (!isForNodes(event) || selectedLines().length === 0) return;
    withEditing(({ copySelection }) => event.clipboardData?.setData('text/plain', copySelection()));
    event.preventDefault();
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') || undefined;
    if (isForNodes(event)) withEditing(({ pasteText }) => pasteText(text));
  });
}
