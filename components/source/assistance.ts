import * as monaco from 'monaco-editor/editor';
import { completionsAt } from '../../engine/editing/assist';
import { currentStory, useDocument } from '../../src/studio/document';
import { editText } from '../../src/studio/edit';
import { useProblems } from '../../src/studio/problems';
import { redo, undo } from '../../src/studio/history';
import { fileOf, rangeOf } from './models';
import { positionIn } from './places';

export function registerEditing(): void {
  monaco.languages.registerCompletionItemProvider('chord', {
    triggerCharacters: [' ', '{'],
    provideCompletionItems(model, at) {
      const { compilation, sources } = useDocument.getState();
      const position = positionIn(model, at);
      return {
        suggestions: completionsAt({ ...compilation, sources }, position).map(({ value, detail, from, isKeyword }) => ({
          label: value,
          insertText: value,
          detail,
          kind: monaco.languages.CompletionItemKind[isKeyword ? 'Keyword' : 'Reference'],
          range: rangeOf({ file: position.file, start: from, end: position.offset }),
        })),
      };
    },
  });
  monaco.editor.registerCommand('fretboard.fix', (_, apply: () => void) => apply());
  monaco.languages.registerCodeActionProvider('chord', {
    provideCodeActions(model, range) {
      const { story, diagnostics } = useProblems.getState();
      const near = diagnostics.filter(
        ({ span }) =>
          span.file === fileOf(model) &&
          rangeOf(span).startLineNumber <= range.endLineNumber &&
          range.startLineNumber <= rangeOf(span).endLineNumber,
      );
      const fixes = [...new Set(near.flatMap(({ fix, supply }) => [fix ?? [], supply ?? []].flat()))];
      return {
        actions: fixes.map(({ title, change }) => ({
          title,
          kind: 'quickfix',
          command: {
            id: 'fretboard.fix',
            title,
            arguments: [() => currentStory() === story && editText(change, { label: title, by: 'fix' })],
          },
        })),
        dispose: () => undefined,
      };
    },
  });
  // One history covers text and gestures, so Monaco's own is never used. Its Find box keeps the browser's.
  for (const [id, run] of [
    ['undo', undo],
    ['redo', redo],
  ] as const)
    monaco.editor.registerCommand(id, () =>
      document.activeElement?.closest('.find-widget, .rename-box') ? document.execCommand(id) : run(),
    );
}
