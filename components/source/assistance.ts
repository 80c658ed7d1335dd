import * as monaco from 'monaco-editor/editor';
import type { Problem } from '../../src/studio/problems';
import { type Model, openFileOf, rangeIn } from './models';

const FIX = 'fretboard.fix';

async function completionsIn(model: Model, at: monaco.Position): Promise<monaco.languages.CompletionList> {
  const { project, positionOf } = openFileOf(model);
  const position = positionOf(at);
  const lineStart = position.offset - at.column + 1;
  const completions = (await project.story.ask('completions', { position })) ?? [];
  return {
    // More may have been typed meanwhile, which Monaco allows for if the ranges are as they were when it asked.
    suggestions: completions.map(({ value, detail, from, isKeyword }) => ({
      label: value,
      insertText: value,
      detail,
      kind: monaco.languages.CompletionItemKind[isKeyword ? 'Keyword' : 'Reference'],
      range: new monaco.Range(at.lineNumber, from - lineStart + 1, at.lineNumber, at.column),
    })),
  };
}

function fixesIn(model: Model, range: monaco.Range): monaco.languages.CodeActionList {
  const { file, project } = openFileOf(model);
  const isNear = ({ span }: Problem): boolean => {
    const place = span.file === file ? project.revisions.follow(span) : undefined;
    const lines = place && rangeIn(model, place);
    return (
      lines !== undefined &&
      lines.startLineNumber <= range.endLineNumber &&
      range.startLineNumber <= lines.endLineNumber
    );
  };
  const near = project.problems.getState().problems?.filter(isNear) ?? [];
  const fixes = near.flatMap(({ fix, supply }) => [fix ?? [], supply ?? []].flat());
  return {
    actions: [...new Map(fixes.map((fix) => [JSON.stringify(fix), fix])).values()].map((fix) => ({
      title: fix.title,
      kind: 'quickfix',
      command: { id: FIX, title: fix.title, arguments: [() => project.story.perform({ gesture: 'applyFix', ...fix })] },
    })),
    dispose: () => undefined,
  };
}

/** One history covers text and gestures, so Monaco's own is never used. Its Find box keeps the browser's. */
function reverse(by: 'undo' | 'redo'): void {
  if (document.activeElement?.closest('.find-widget, .rename-box')) return void document.execCommand(by);
  const model = monaco.editor
    .getEditors()
    .find((editor) => editor.hasWidgetFocus())
    ?.getModel();
  if (model) void openFileOf(model).project.history[by]();
}

export function registerEditing(): void {
  monaco.languages.registerCompletionItemProvider('chord', {
    triggerCharacters: [' ', '{'],
    provideCompletionItems: completionsIn,
  });
  monaco.languages.registerCodeActionProvider('chord', { provideCodeActions: fixesIn });
  monaco.editor.registerCommand(FIX, (_, apply: () => void) => apply());
  for (const by of ['undo', 'redo'] as const) monaco.editor.registerCommand(by, () => reverse(by));
}
