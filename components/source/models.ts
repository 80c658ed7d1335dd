import * as monaco from 'monaco-editor/editor';
import type { Change } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import type { Position, Span } from '../../engine/compiler/text/span';
import { inSmallEdits } from '../../engine/editing/small-edits';
import type { Project } from '../../src/studio/project';

export type Model = monaco.editor.ITextModel;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};
const MOST_MARKERS = 500;

/** A file that is open in Monaco. */
export interface OpenFile {
  readonly file: string;
  readonly project: Project;
  readonly models: SourceModels;
  readonly positionOf: (at: monaco.IPosition) => Position;
}

/** Monaco's providers serve the whole page, so each finds its project by the model that it is given. */
const openFiles = new WeakMap<Model, OpenFile>();
let serial = 0;

export function openFileOf(model: Model): OpenFile {
  const open = openFiles.get(model);
  if (!open) throw new Error(`${model.uri.path} is not one of the story’s files.`);
  return open;
}

export function rangeIn(model: Model, { start, end }: Omit<Span, 'file'>): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Monaco's mirrors of a project's text files. Each is made when first wanted, and disposed with its file or the pane. */
export class SourceModels {
  private readonly models = new Map<string, Model>();
  private readonly stops: (() => void)[];
  private mirrored: number;
  /** The model whose change is passing to or from the document, and so must not be sent back. */
  private changing: Model | undefined;

  constructor(private readonly project: Project) {
    const { document, problems, revisions } = project;
    this.mirrored = revisions.current();
    this.stops = [
      document.subscribe(() => this.catchUp()),
      problems.subscribe(() => this.showProblems()),
      problems.watch(),
    ];
  }

  modelFor(file: string): Model {
    return this.models.get(file) ?? this.open(file);
  }

  locationOf(span: Span): monaco.languages.Location {
    const model = this.modelFor(span.file);
    return { uri: model.uri, range: rangeIn(model, span) };
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    for (const model of this.models.values()) model.dispose();
  }

  private open(file: string): Model {
    const { project } = this;
    const uri = monaco.Uri.from({ scheme: 'story', authority: String(serial++), path: `/${file}` });
    const model = monaco.editor.createModel(textOf(project.document.getState().sources, file), 'chord', uri);
    // Colouring brackets would parse the whole text again after each key.
    model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    model.onDidChangeContent(({ changes }) => {
      if (this.changing === model) return;
      const change = changes.map(({ rangeOffset: start, rangeLength, text }) => ({
        file,
        start,
        end: start + rangeLength,
        text,
      }));
      const small = inSmallEdits(project.document.getState().sources, change);
      this.whileChanging(model, () => project.edits.changeText(small, { merge: 'source' }));
    });
    openFiles.set(model, {
      file,
      project,
      models: this,
      positionOf: (at) => ({ file, offset: model.getOffsetAt(at) }),
    });
    this.models.set(file, model);
    this.showProblems();
    return model;
  }

  private whileChanging(model: Model, work: () => void): void {
    const outer = this.changing;
    this.changing = model;
    try {
      work();
    } finally {
      this.changing = outer;
    }
  }

  private catchUp(): void {
    const { document, revisions } = this.project;
    const [{ sources }, changes] = [document.getState(), revisions.since(this.mirrored)];
    this.mirrored = revisions.current();
    for (const [file, model] of this.models) {
      const text = sources.files.get(file);
      if (text === undefined) {
        this.models.delete(file);
        model.dispose();
      } else if (model !== this.changing)
        for (const change of changes)
          this.whileChanging(model, () =>
            mirror(
              model,
              change.filter((edit) => edit.file === file),
              text,
            ),
          );
    }
  }

  private showProblems(): void {
    const { problems, revisions } = this.project;
    for (const [file, model] of this.models) {
      const own = problems.getState().problems?.filter(({ span }) => span.file === file) ?? [];
      const markers = own.slice(0, MOST_MARKERS).flatMap(({ span, severity, message, code }) => {
        const place = revisions.follow(span);
        return place ? [{ ...rangeIn(model, place).toJSON(), severity: SEVERITIES[severity], message, code }] : [];
      });
      monaco.editor.setModelMarkers(model, 'chord', markers);
    }
  }
}

/** An edit with no end stands for a whole new file under the same name. */
function mirror(model: Model, edits: Change, whole: string): void {
  if (edits.some(({ end }) => end === Infinity)) model.setValue(whole);
  else if (edits.length > 0) model.applyEdits(edits.map((edit) => ({ range: rangeIn(model, edit), text: edit.text })));
}
