import * as monaco from 'monaco-editor/editor';
import { rewrite } from '../../engine/compiler/text/change';
import type { Change } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import type { Span } from '../../engine/compiler/text/span';
import { onTextChange, useDocument } from '../../src/studio/document';
import { editText } from '../../src/studio/edit';
import { useProblems } from '../../src/studio/problems';

/** Monaco's models are mirrors of the store's text, one for each file. */

const models = new Map<string, monaco.editor.ITextModel>();
const mirrored = new Map<string, string>();
const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};
const MOST_MARKERS = 500;
let isMirroring = false;
let serial = 0;

export function fileOf(model: monaco.editor.ITextModel): string {
  return [...models].find(([, known]) => known === model)?.[0] ?? '';
}

export function rangeOf({ file, start, end }: Span): monaco.Range {
  const model = modelFor(file);
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

function showProblems(): void {
  const { diagnostics } = useProblems.getState();
  for (const [file, model] of models)
    monaco.editor.setModelMarkers(
      model,
      'chord',
      diagnostics
        .filter(({ span }) => span.file === file)
        .slice(0, MOST_MARKERS)
        .map(({ span, severity, message, code }) => ({
          ...rangeOf(span).toJSON(),
          severity: SEVERITIES[severity],
          message,
          code,
        })),
    );
}

export function modelFor(file: string): monaco.editor.ITextModel {
  let model = models.get(file);
  if (model) return model;
  const text = textOf(useDocument.getState().sources, file);
  model = monaco.editor.createModel(
    text,
    'chord',
    monaco.Uri.from({ scheme: 'story', authority: String(serial++), path: `/${file}` }),
  );
  // Colouring brackets would parse the whole text again after each key.
  model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.onDidChangeContent(
    ({ changes }) =>
      isMirroring ||
      editText(
        changes.map(({ rangeOffset, rangeLength, text: typed }) => ({
          file,
          start: rangeOffset,
          end: rangeOffset + rangeLength,
          text: typed,
        })),
        { by: 'source', merge: 'source' },
      ),
  );
  models.set(file, model);
  mirrored.set(file, text);
  showProblems();
  return model;
}

function mirror(change: Change): void {
  isMirroring = true;
  for (const [file, model] of models)
    model.applyEdits(
      change.filter((edit) => edit.file === file).map((edit) => ({ range: rangeOf(edit), text: edit.text })),
    );
  isMirroring = false;
}

onTextChange(({ change, after, by }) => {
  if (by !== 'source') mirror(change);
  for (const file of models.keys()) mirrored.set(file, textOf(after, file));
});

function catchUp(): void {
  const { sources } = useDocument.getState();
  for (const [file, old] of mirrored) {
    mirror(rewrite({ file, start: 0, end: old.length }, old, textOf(sources, file)));
    mirrored.set(file, textOf(sources, file));
  }
}

useDocument.subscribe(catchUp);
useProblems.subscribe(() => {
  // Markers are placed in the models' text, and this store may speak first.
  catchUp();
  showProblems();
});
