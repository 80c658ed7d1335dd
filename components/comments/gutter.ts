import './comments.css';
import * as monaco from 'monaco-editor/editor';
import type { Position } from '../../engine/compiler/text/span';
import { commentOnLine, commentsOf, showNext, type Thread } from '../../src/studio/comments';
import type { Project } from '../../src/studio/project';
import { openFileOf } from '../source/models';

/** Marks the lines that have open threads, and offers Comment in the editor's menu. It ends with the editor. */
export function showComments(editor: monaco.editor.IStandaloneCodeEditor, project: Project): void {
  const comments = commentsOf(project);
  const marks = editor.createDecorationsCollection();

  function caret(): Position | undefined {
    const [model, at] = [editor.getModel(), editor.getPosition()];
    return model && at ? openFileOf(model).positionOf(at) : undefined;
  }

  function threadsByLine(): Map<number, Thread[]> {
    const [model, { threads, found }, lines] = [editor.getModel(), comments.getState(), new Map<number, Thread[]>()];
    for (const thread of threads) {
      const line = !thread.resolved && project.revisions.follow(found.get(thread.id)?.line);
      if (!model || !line || line.file !== openFileOf(model).file) continue;
      const { lineNumber } = model.getPositionAt(line.start);
      lines.set(lineNumber, [...(lines.get(lineNumber) ?? []), thread]);
    }
    return lines;
  }

  function draw(): void {
    const lines = [...threadsByLine().keys()];
    const glyphMargin = lines.length > 0;
    if (editor.getOption(monaco.editor.EditorOption.glyphMargin) !== glyphMargin) editor.updateOptions({ glyphMargin });
    const options = { glyphMarginClassName: 'comment-mark', glyphMarginHoverMessage: { value: 'Show the comments' } };
    marks.set(lines.map((line) => ({ range: new monaco.Range(line, 1, line, 1), options })));
  }

  editor.addAction({
    id: 'fretboard.comment',
    label: 'Comment',
    contextMenuGroupId: 'navigation',
    contextMenuOrder: 9,
    run() {
      const at = caret();
      return at && commentOnLine(project, at, 'source');
    },
  });
  editor.onMouseUp(({ target }) => {
    if (target.element?.classList.contains('comment-mark'))
      showNext(comments, threadsByLine().get(target.position?.lineNumber ?? 0) ?? []);
  });
  editor.onDidChangeModel(draw);
  comments.setState({ caret: () => (editor.hasTextFocus() ? caret() : undefined) });
  const stop = comments.subscribe((now, old) => (now.found !== old.found || now.threads !== old.threads) && draw());
  editor.onDidDispose(() => {
    stop();
    comments.setState({ caret: undefined });
  });
}
