import * as monaco from 'monaco-editor/editor';
import { type Colour, coloursIn } from '../../engine/editing/assist';
import { useDocument } from '../../src/studio/document';
import { fileOf } from './models';
import { type Model } from './places';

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

export function registerLooks(): void {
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
  monaco.languages.registerDocumentRangeSemanticTokensProvider('chord', {
    onDidChange: changed.event,
    getLegend: () => ({ tokenTypes: LEGEND, tokenModifiers: [] }),
    provideDocumentRangeSemanticTokens: tokensIn,
  });
  monaco.languages.setLanguageConfiguration('chord', {
    comments: { lineComment: '##' },
    wordPattern: /[\p{L}\p{N}_][\p{L}\p{N}_'’-]*/u,
    autoClosingPairs: [{ open: '{', close: '}' }],
    onEnterRules: [
      {
        beforeText:
          /^\s*(create|define (?!condition|counter|sound|music|image)|story$|on \w+ing|on every|after |select |each |first time|at turn|chapter |step |state )/,
        action: { indentAction: monaco.languages.IndentAction.Indent },
      },
    ],
  });
}
