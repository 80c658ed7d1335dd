import type * as monaco from 'monaco-editor/editor';
import { useEffect } from 'react';
import type { Project } from '../../src/studio/project';
import { companyOf } from '../../src/studio/team/presence';
import { type Place, placeAt, positionOf } from '../../src/studio/team/presence-format';
import { useProject } from '../studio/context';
import { personClass } from './People';

// Only Monaco's types are imported, so that a team which keeps to the canvas never fetches it.

interface Props {
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  readonly file: string;
  readonly showFile: (file: string) => void;
}

/** Monaco's `ContentWidgetPositionPreference.EXACT`. */
const EXACTLY = 0;

function caretWidget(page: string, name: string, position: monaco.IPosition): monaco.editor.IContentWidget {
  const [caret, tag] = [document.createElement('div'), document.createElement('span')];
  caret.className = `team-caret ${personClass(name)}${position.lineNumber === 1 ? ' first-line' : ''}`;
  tag.className = 'team-tag truncate';
  tag.textContent = name;
  caret.append(tag);
  return {
    getId: () => `caret ${page}`,
    getDomNode: () => caret,
    getPosition: () => ({ position, preference: [EXACTLY] }),
  };
}

function shareEditor(project: Project, { editor, file, showFile }: Props): () => void {
  const [company, selections] = [companyOf(project), editor.createDecorationsCollection()];
  let carets: monaco.editor.IContentWidget[] = [];
  let frame = 0;

  function inEditor(place: Place | undefined): monaco.Position | undefined {
    const position = positionOf(project.document, place);
    return position?.file === file ? editor.getModel()?.getPositionAt(position.offset) : undefined;
  }

  function tell(): void {
    const [model, selection] = [editor.getModel(), editor.getSelection()];
    const [from, caret, top] = [
      selection?.getSelectionStart(),
      selection?.getPosition(),
      editor.getVisibleRanges()[0]?.getStartPosition(),
    ].map((at) => (at && model ? placeAt(project.document, { file, offset: model.getOffsetAt(at) }) : undefined));
    company.tell({ source: from && caret && top && { from, caret, top } });
  }

  function clear(): void {
    for (const caret of carets) editor.removeContentWidget(caret);
    selections.clear();
  }

  function draw(): void {
    const { peers, leader } = company.getState();
    const here = peers.flatMap(({ page, name, source }) => {
      const [from, caret] = [inEditor(source?.from), inEditor(source?.caret)];
      return from && caret ? { page, name, from, caret } : [];
    });
    clear();
    carets = here.map(({ page, name, caret }) => caretWidget(page, name, caret));
    for (const caret of carets) editor.addContentWidget(caret);
    selections.set(
      here.map(({ name, from, caret }) => {
        const [start, end] = from.isBefore(caret) ? [from, caret] : [caret, from];
        return {
          range: {
            startLineNumber: start.lineNumber,
            startColumn: start.column,
            endLineNumber: end.lineNumber,
            endColumn: end.column,
          },
          options: { className: `team-selection ${personClass(name)}` },
        };
      }),
    );
    if (leader?.source) showFile(leader.source.top.file);
    const top = inEditor(leader?.source?.top);
    if (top) editor.setScrollTop(editor.getTopForPosition(top.lineNumber, top.column));
  }

  /** The editor and the document agree only once a change has passed through both. */
  function soon(): void {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      draw();
    });
  }
  const tellSoon = (): void => queueMicrotask(() => isLive && tell());
  let isLive = true;
  const watches = [
    editor.onDidChangeCursorSelection(tellSoon),
    editor.onDidScrollChange(tellSoon),
    editor.onDidChangeModel(tellSoon),
    editor.onDidChangeModelContent(soon),
    { dispose: company.subscribe(soon) },
  ];
  tellSoon();
  soon();
  return () => {
    isLive = false;
    cancelAnimationFrame(frame);
    for (const watch of watches) watch.dispose();
    clear();
    company.tell({ source: undefined });
  };
}

/** The others' cursors and selections in the source. */
export function SourcePresence({ editor, file, showFile }: Props): null {
  const project = useProject();
  useEffect(() => shareEditor(project, { editor, file, showFile }), [project, editor, file, showFile]);
  return null;
}
