import * as monaco from 'monaco-editor/editor';
import type { Colour } from '../../engine/editing/assist';
import { type Model, openFileOf } from './models';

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

/** Monaco asks again after each change, and sets aside an answer for an older text. */
async function tokensIn(model: Model, range: monaco.Range): Promise<monaco.languages.SemanticTokens> {
  const { project, positionOf } = openFileOf(model);
  const wholeLines = new monaco.Range(range.startLineNumber, 1, range.endLineNumber, Number.MAX_SAFE_INTEGER);
  const [from, text] = [positionOf(wholeLines.getStartPosition()), model.getValueInRange(wholeLines)];
  const paint = new Int8Array(text.length).fill(-1);
  for (const { span, colour } of (await project.story.ask('colours', { from, to: from.offset + text.length })) ?? [])
    paint.fill(LEGEND.indexOf(colour), Math.max(0, span.start - from.offset), Math.max(0, span.end - from.offset));

  const data: number[] = [];
  let [lineStart, lastLine, lastColumn] = [0, 0, 0];
  for (const [index, { length }] of text.split('\n').entries()) {
    const [line, colours] = [range.startLineNumber - 1 + index, paint.subarray(lineStart, lineStart + length)];
    for (let column = 0, next = 1; column < length; column = next++) {
      const colour = colours[column] ?? -1;
      while (colours[next] === colour) next++;
      if (colour < 0) continue;
      data.push(line - lastLine, line === lastLine ? column - lastColumn : column, next - column, colour, 0);
      [lastLine, lastColumn] = [line, column];
    }
    lineStart += length + 1;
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
  monaco.languages.registerDocumentRangeSemanticTokensProvider('chord', {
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
          /^\s*(create|define (?!condition|counter|sound|music|image)|story$|or$|override message|on \w+ing|on every|after |select |each |first time|at turn|chapter |step |state )/,
        action: { indentAction: monaco.languages.IndentAction.Indent },
      },
    ],
  });
}
