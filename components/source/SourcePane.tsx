import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { type JSX, useEffect, useRef, useState } from 'react';
import { useTheme } from '../../src/studio/appearance';
import { useDocument } from '../../src/studio/document';
import { endMerging } from '../../src/studio/history';
import { select, useSelection } from '../../src/studio/selection';
import { Tabs } from '../ui/parts';
import { registerChord } from './language';
import { fileOf, modelFor } from './models';

globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };
registerChord();
monaco.editor.registerEditorOpener({
  openCodeEditor(_, uri, at) {
    const model = monaco.editor.getModel(uri);
    if (model && at)
      select(
        {
          file: fileOf(model),
          offset: model.getOffsetAt(
            'lineNumber' in at ? at : { lineNumber: at.startLineNumber, column: at.startColumn },
          ),
        },
        'definition',
      );
    return model !== null;
  },
});
// Monaco cancels its own work by rejecting promises that nobody holds.
addEventListener('unhandledrejection', (event) => event.reason?.name === 'Canceled' && event.preventDefault());

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontFamily: '"JetBrains Mono Variable", monospace',
  fontSize: 13,
  lineHeight: 20,
  tabSize: 2,
  minimap: { enabled: false },
  wordWrap: 'on',
  wrappingIndent: 'same',
  scrollBeyondLastLine: false,
  padding: { top: 8 },
  stickyScroll: { enabled: false },
  'semanticHighlighting.enabled': true,
  wordBasedSuggestions: 'off',
  acceptSuggestionOnEnter: 'off',
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
  matchBrackets: 'never',
  bracketPairColorization: { enabled: false },
  occurrencesHighlight: 'off',
  fixedOverflowWidgets: true,
  ariaLabel: 'Story source. Press Ctrl+M to let Tab leave it.',
};

export default function SourcePane(): JSX.Element {
  const [box, editor] = [useRef<HTMLDivElement>(null), useRef<monaco.editor.IStandaloneCodeEditor>(undefined)];
  const [names, main, theme] = [
    useDocument(({ sources }) => [...sources.files.keys()].join('\n')).split('\n'),
    useDocument(({ sources }) => sources.main),
    useTheme(),
  ];
  const [chosen, setChosen] = useState(main);
  const serial = useSelection(({ selection }) => selection?.serial);
  const [followed, setFollowed] = useState<number>();
  if (serial !== followed) {
    setFollowed(serial);
    setChosen(useSelection.getState().selection?.position.file ?? chosen);
  }
  const file = names.includes(chosen) ? chosen : main;

  useEffect(() => {
    const made = (editor.current = monaco.editor.create(box.current!, { ...OPTIONS, model: null }));
    void document.fonts.load('13px "JetBrains Mono Variable"').then(() => monaco.editor.remeasureFonts());
    made.onDidChangeCursorPosition(({ position, reason }) => {
      if (!made.hasTextFocus() || reason !== monaco.editor.CursorChangeReason.Explicit) return;
      endMerging();
      select({ file: fileOf(made.getModel()!), offset: made.getModel()!.getOffsetAt(position) }, 'source');
    });
    return () => made.dispose();
  }, [box, editor]);
  useEffect(() => editor.current!.setModel(modelFor(file)), [editor, file]);
  useEffect(() => monaco.editor.setTheme(`fretboard-${theme}`), [theme]);
  useEffect(() => {
    const { selection } = useSelection.getState();
    if (
      selection?.position.file !== file ||
      selection.by === 'source' ||
      ((selection.by === 'undo' || selection.by === 'redo') && editor.current!.hasTextFocus())
    )
      return;
    const position = modelFor(file).getPositionAt(selection.position.offset);
    editor.current!.setPosition(position, 'api');
    editor.current!.revealPositionInCenterIfOutsideViewport(position);
  }, [editor, serial, file]);

  return (
    <>
      <div className="source-files">
        <Tabs label="Files" items={names.map((name) => [name, name])} value={file} onChange={setChosen} />
      </div>
      <div ref={box} className="grow" style={{ minHeight: 0 }} />
    </>
  );
}
