import * as monaco from 'monaco-editor/editor';
import { indentForCloser } from './closing-lines';
import type { Model } from './models';

function* linesAbove(model: Model, line: number): Generator<string> {
  for (let at = line - 1; at > 0; at--) yield model.getLineContent(at);
}

/**
 * Moves `end` and `or` out to their block as they are typed, and back if they turn out to begin something else, as in
 * `orange`. Monaco's own rules only ever go one level out, and never back.
 */
export function outdentClosers(editor: monaco.editor.ICodeEditor): void {
  let moved: { readonly line: number; readonly from: string } | undefined;

  function place(): void {
    const [model, caret] = [editor.getModel(), editor.getPosition()];
    if (!model || !caret || caret.column !== model.getLineMaxColumn(caret.lineNumber)) return;
    const line = caret.lineNumber;
    const text = model.getLineContent(line);
    const words = text.trimStart();
    const indent = text.slice(0, text.length - words.length);
    const from = moved?.line === line ? moved.from : indent;
    const closing = indentForCloser(from + words, linesAbove(model, line));
    moved = closing === undefined ? undefined : { line, from };
    const wanted = closing ?? from;
    if (wanted !== indent)
      editor.executeEdits('outdent', [{ range: new monaco.Range(line, 1, line, indent.length + 1), text: wanted }]);
  }

  editor.onDidChangeCursorPosition(({ source, reason }) => {
    if (source === 'outdent') return;
    if (source === 'keyboard' && reason === monaco.editor.CursorChangeReason.NotSet) queueMicrotask(place);
    else if (reason === monaco.editor.CursorChangeReason.Explicit) moved = undefined;
  });
}
