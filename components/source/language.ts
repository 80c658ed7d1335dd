import * as monaco from 'monaco-editor/editor';
import { nounFor } from '../../engine/analysis/symbols';
import { type Colour, coloursIn, completionsAt, spellingsOf, symbolAt } from '../../engine/editing/assist';
import { isRefusal } from '../../engine/editing/gesture';
import { rename } from '../../engine/editing/rename';
import { headText } from '../../engine/graphs/naming';
import { FORMS } from '../../engine/language/forms';
import { childOf, holeText, type Node, nodeAt } from '../../engine/syntax/tree';
import type { Position, Span } from '../../engine/text/span';
import { currentStory, useDocument } from '../../src/store/document';
import { attempt, editText } from '../../src/store/edit';
import { redo, undo } from '../../src/store/history';
import { fileOf, modelFor, rangeOf } from './models';

/** Teaches Monaco Chord, by asking the compiler. */

type Model = monaco.editor.ITextModel;
const { languages } = monaco;
const COLOURS: Readonly<Record<Colour, readonly [light: string, dark: string]>> = {
  keyword: ['583ea6', 'c7b7f7'],
  entity: ['215a77', '9fd0ea'],
  phrase: ['196348', '92dcbd'],
  score: ['794d00', 'f3cd7e'],
  rule: ['22201c', 'ece8df'],
  arc: ['962f59', 'f3adc9'],
  number: ['874406', 'f6c28d'],
  string: ['874406', 'f6c28d'],
  prose: ['4a453d', 'cfc9bd'],
  comment: ['655f55', 'aca599'],
  word: ['22201c', 'ece8df'],
};
const LEGEND = Object.keys(COLOURS);

const positionIn = (model: Model, at: monaco.IPosition): Position => ({
  file: fileOf(model),
  offset: model.getOffsetAt(at),
});
const locationOf = (span: Span): monaco.languages.Location => ({ uri: modelFor(span.file).uri, range: rangeOf(span) });
const nodesOf = (model: Model): readonly Node[] =>
  useDocument.getState().compilation.model.trees.get(fileOf(model))?.nodes ?? [];
/** An author's text goes in a code block, where Markdown leaves it alone. */
const literally = (text: string): monaco.IMarkdownString => ({
  value: text
    .split('\n')
    .map((line) => `    ${line}`)
    .join('\n'),
});

function tokensIn(model: Model, range: monaco.Range): monaco.languages.SemanticTokens {
  const { compilation, sources } = useDocument.getState();
  const start = model.getOffsetAt({ lineNumber: range.startLineNumber, column: 1 });
  const end = model.getOffsetAt({ lineNumber: range.endLineNumber, column: Number.MAX_SAFE_INTEGER });
  const paint = new Int8Array(end - start).fill(-1);
  for (const { span, colour } of compilation.sources === sources
    ? coloursIn(compilation.model, { file: fileOf(model), start, end })
    : [])
    paint.fill(LEGEND.indexOf(colour), Math.max(0, span.start - start), Math.max(0, span.end - start));
  const data: number[] = [];
  let [lastLine, lastColumn] = [0, 0];
  for (let line = range.startLineNumber; line <= range.endLineNumber; line++) {
    const [from, length] = [model.getOffsetAt({ lineNumber: line, column: 1 }) - start, model.getLineLength(line)];
    for (let column = 0, next = 1; column < length; column = next++) {
      while (next < length && paint[from + next] === paint[from + column]) next++;
      if (paint[from + column]! < 0) continue;
      data.push(
        line - 1 - lastLine,
        line - 1 === lastLine ? column - lastColumn : column,
        next - column,
        paint[from + column]!,
        0,
      );
      [lastLine, lastColumn] = [line - 1, column];
    }
  }
  return { data: Uint32Array.from(data) };
}

function registerLooks(): void {
  (['light', 'dark'] as const).forEach((theme, at) =>
    monaco.editor.defineTheme(`fretboard-${theme}`, {
      base: at ? 'vs-dark' : 'vs',
      inherit: true,
      rules: Object.entries(COLOURS).map(([token, colours]) => ({
        token,
        foreground: colours[at],
        fontStyle: token === 'comment' ? 'italic' : '',
      })),
      colors: {
        'editor.background': at ? '#1d1c1a' : '#ffffff',
        'editorLineNumber.foreground': at ? '#aca599' : '#655f55',
        'editor.lineHighlightBackground': at ? '#2c2a26' : '#faf8f3',
        'editor.lineHighlightBorder': '#00000000',
      },
    }),
  );
  const changed = new monaco.Emitter<void>();
  useDocument.subscribe(({ compilation }, previous) => compilation !== previous.compilation && changed.fire());
  languages.registerDocumentRangeSemanticTokensProvider('chord', {
    onDidChange: changed.event,
    getLegend: () => ({ tokenTypes: LEGEND, tokenModifiers: [] }),
    provideDocumentRangeSemanticTokens: tokensIn,
  });
  languages.setLanguageConfiguration('chord', {
    comments: { lineComment: '##' },
    wordPattern: /[\p{L}\p{N}_][\p{L}\p{N}_'’-]*/u,
    autoClosingPairs: [{ open: '{', close: '}' }],
    onEnterRules: [
      {
        beforeText:
          /^\s*(create|define (?!condition|counter|sound|music|image)|story$|on \w+ing|on every|after |select |each |first time|at turn|chapter |step |state )/,
        action: { indentAction: languages.IndentAction.Indent },
      },
    ],
  });
}

function registerNavigation(): void {
  const symbolIn = (model: Model, at: monaco.IPosition): ReturnType<typeof symbolAt> =>
    symbolAt(currentStory().model, positionIn(model, at));
  languages.registerDefinitionProvider('chord', {
    provideDefinition: (model, at) => [symbolIn(model, at)?.symbol.span ?? []].flat().map(locationOf),
  });
  languages.registerReferenceProvider('chord', {
    provideReferences: (model, at) =>
      [symbolIn(model, at)?.symbol ?? []]
        .flat()
        .flatMap((symbol) => [symbol, ...symbol.references].map(({ span }) => locationOf(span))),
  });
  languages.registerHoverProvider('chord', {
    provideHover(model, at) {
      const [found, node] = [symbolIn(model, at), nodeAt(nodesOf(model), positionIn(model, at))];
      if (found)
        return {
          range: rangeOf(found.span),
          contents: [
            literally(
              `${nounFor(found.symbol.kind)} ${found.symbol.name}${found.symbol.owner ? ` of ${found.symbol.owner.name}` : ''}`,
            ),
            literally(
              holeText(childOf(found.symbol.node, 'prose'), 'text') ?? headText(currentStory(), found.symbol.node),
            ),
          ],
        };
      return node && node.form !== 'prose'
        ? {
            contents: [
              { value: `**${FORMS[node.form].label}.** ${FORMS[node.form].help}` },
              literally(spellingsOf(node.form).join('\n')),
            ],
          }
        : undefined;
    },
  });
  const outline = (node: Node): monaco.languages.DocumentSymbol => ({
    name: headText(currentStory(), node),
    detail: '',
    kind: languages.SymbolKind[node.parent ? 'Event' : 'Class'],
    tags: [],
    range: rangeOf(node.span),
    selectionRange: rangeOf(node.head),
    children: node.children.filter((child) => child.children.length > 0).map(outline),
  });
  languages.registerDocumentSymbolProvider('chord', {
    provideDocumentSymbols: (model) =>
      nodesOf(model)
        .filter(({ form }) => form !== 'comment')
        .map(outline),
  });
  const folds = (node: Node): monaco.languages.FoldingRange[] =>
    node.children.length > 0
      ? [
          { start: rangeOf(node.span).startLineNumber, end: rangeOf(node.span).endLineNumber },
          ...node.children.flatMap(folds),
        ]
      : [];
  languages.registerFoldingRangeProvider('chord', { provideFoldingRanges: (model) => nodesOf(model).flatMap(folds) });
  languages.registerRenameProvider('chord', {
    resolveRenameLocation: (model, at) => {
      const found = symbolIn(model, at);
      return found
        ? { range: rangeOf(found.span), text: found.symbol.name }
        : { range: monaco.Range.fromPositions(at), text: '', rejectReason: 'There is no name here to rename.' };
    },
    provideRenameEdits(model, at, name) {
      const outcome = attempt(rename, { symbol: symbolIn(model, at)!.symbol, name });
      return { edits: [], rejectReason: isRefusal(outcome) ? outcome.refused : undefined };
    },
  });
}

function registerEditing(): void {
  languages.registerCompletionItemProvider('chord', {
    triggerCharacters: [' ', '{'],
    provideCompletionItems(model, at) {
      const position = positionIn(model, at);
      return {
        suggestions: completionsAt(
          useDocument.getState().compilation.sources === useDocument.getState().sources
            ? currentStory()
            : { ...useDocument.getState().compilation, sources: useDocument.getState().sources },
          position,
        ).map(({ value, detail, from, isKeyword }) => ({
          label: value,
          insertText: value,
          detail,
          kind: languages.CompletionItemKind[isKeyword ? 'Keyword' : 'Reference'],
          range: rangeOf({ file: position.file, start: from, end: position.offset }),
        })),
      };
    },
  });
  monaco.editor.registerCommand('fretboard.fix', (_, apply: () => void) => apply());
  languages.registerCodeActionProvider('chord', {
    provideCodeActions(model, range) {
      const story = useDocument.getState().compilation;
      const near = story.diagnostics.filter(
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

export function registerChord(): void {
  languages.register({ id: 'chord' });
  registerLooks();
  registerNavigation();
  registerEditing();
}
