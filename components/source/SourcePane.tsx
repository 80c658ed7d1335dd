import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { type JSX, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Project } from '../../src/studio/project';
import { READ_ONLY } from '../../src/studio/read-only';
import { showComments } from '../comments/gutter';
import { useIsReadOnly, useProject, useSelection, useTheme } from '../studio/context';
import { Together } from '../studio/together';
import { Tabs } from '../ui/parts';
import { registerChord } from './language';
import { openFileOf, SourceModels } from './models';
import { outdentClosers } from './outdenting';

globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };
registerChord();
monaco.editor.registerEditorOpener({
  openCodeEditor(_, uri, at) {
    const model = monaco.editor.getModel(uri);
    if (!model || !at) return model !== null;
    const { project, positionOf } = openFileOf(model);
    project.selection.select(positionOf('lineNumber' in at ? at : monaco.Range.getStartPosition(at)), 'definition');
    return true;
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
  // Dimmed, the last line's number is too faint to read.
  renderFinalNewline: 'on',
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
  // Every fold is marked afresh after each pause in typing. Past this many, the innermost are left out first.
  foldingMaximumRegions: 1500,
  readOnlyMessage: { value: READ_ONLY },
  fixedOverflowWidgets: true,
  ariaLabel: 'Story source. Press Ctrl+M to let Tab leave it.',
};

interface Mounted {
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  readonly models: SourceModels;
}

function mount(box: HTMLElement, project: Project): Mounted {
  const editor = monaco.editor.create(box, { ...OPTIONS, model: null });
  void document.fonts.load('13px "JetBrains Mono Variable"').then(() => monaco.editor.remeasureFonts());
  editor.onDidChangeCursorPosition(({ position, reason }) => {
    const model = editor.getModel();
    if (!model || !editor.hasTextFocus() || reason !== monaco.editor.CursorChangeReason.Explicit) return;
    project.history.endMerging();
    project.selection.select(openFileOf(model).positionOf(position), 'source');
  });
  outdentClosers(editor);
  showComments(editor, project);
  return { editor, models: new SourceModels(project) };
}

function showSelection({ editor, models }: Mounted, project: Project, file: string): void {
  const { selection } = project.selection.getState();
  if (selection?.position.file !== file || selection.by === 'source') return;
  if ((selection.by === 'undo' || selection.by === 'redo') && editor.hasTextFocus()) return;
  const position = models.modelFor(file).getPositionAt(selection.position.offset);
  editor.setPosition(position, 'api');
  editor.revealPositionInCenterIfOutsideViewport(position);
}

export default function SourcePane(): JSX.Element {
  const [project, theme, readOnly] = [useProject(), useTheme(), useIsReadOnly()];
  const box = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState<Mounted>();
  const names = useStore(
    project.document,
    useShallow(({ sources }) => [...sources.files.keys()]),
  );
  const main = useStore(project.document, ({ sources }) => sources.main);
  const [chosen, setChosen] = useState(main);
  const serial = useSelection(({ selection }) => selection?.serial);
  const [followed, setFollowed] = useState<number>();
  if (serial !== followed) {
    setFollowed(serial);
    setChosen(project.selection.getState().selection?.position.file ?? chosen);
  }
  const file = names.includes(chosen) ? chosen : main;

  useEffect(() => {
    const made = box.current ? mount(box.current, project) : undefined;
    setMounted(made);
    return () => {
      made?.editor.dispose();
      made?.models.dispose();
    };
  }, [project]);
  useEffect(() => mounted?.editor.setModel(mounted.models.modelFor(file)), [mounted, file]);
  useEffect(() => mounted?.editor.updateOptions({ readOnly }), [mounted, readOnly]);
  useEffect(() => monaco.editor.setTheme(`fretboard-${theme}`), [theme]);
  useEffect(() => mounted && showSelection(mounted, project, file), [mounted, project, serial, file]);

  return (
    <>
      <div className="source-files">
        <Tabs label="Files" items={names.map((name) => [name, name])} value={file} onChange={setChosen} />
      </div>
      <div ref={box} className="grow" style={{ minHeight: 0 }} />
      {mounted && <Together part="source" editor={mounted.editor} file={file} showFile={setChosen} />}
    </>
  );
}
