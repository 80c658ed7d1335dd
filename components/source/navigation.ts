import * as monaco from 'monaco-editor/editor';
import { nounFor } from '../../engine/compiler/analysis/symbols';
import { spellingsOf, symbolAt } from '../../engine/editing/assist';
import { isRefusal } from '../../engine/editing/gesture';
import { rename } from '../../engine/editing/rename';
import { headText } from '../../engine/graphs/naming';
import { FORMS } from '../../engine/language/forms';
import { childOf, holeText, type Node, nodeAt } from '../../engine/compiler/syntax/tree';
import { currentStory } from '../../src/studio/document';
import { attempt } from '../../src/studio/edit';
import { rangeOf } from './models';
import { type Model, positionIn, locationOf, nodesOf } from './places';

/** An author's text goes in a code block, where Markdown leaves it alone. */
const literally = (text: string): monaco.IMarkdownString => ({
  value: text
    .split('\n')
    .map((line) => `    ${line}`)
    .join('\n'),
});

export function registerNavigation(): void {
  const symbolIn = (model: Model, at: monaco.IPosition): ReturnType<typeof symbolAt> =>
    symbolAt(currentStory().model, positionIn(model, at));
  monaco.languages.registerDefinitionProvider('chord', {
    provideDefinition: (model, at) => [symbolIn(model, at)?.symbol.span ?? []].flat().map(locationOf),
  });
  monaco.languages.registerReferenceProvider('chord', {
    provideReferences: (model, at) =>
      [symbolIn(model, at)?.symbol ?? []]
        .flat()
        .flatMap((symbol) => [symbol, ...symbol.references].map(({ span }) => locationOf(span))),
  });
  monaco.languages.registerHoverProvider('chord', {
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
    kind: monaco.languages.SymbolKind[node.parent ? 'Event' : 'Class'],
    tags: [],
    range: rangeOf(node.span),
    selectionRange: rangeOf(node.head),
    children: node.children.filter((child) => child.children.length > 0).map(outline),
  });
  monaco.languages.registerDocumentSymbolProvider('chord', {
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
  monaco.languages.registerFoldingRangeProvider('chord', {
    provideFoldingRanges: (model) => nodesOf(model).flatMap(folds),
  });
  monaco.languages.registerRenameProvider('chord', {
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
