import * as monaco from 'monaco-editor/editor';
import { isRefusal } from '../../engine/editing/gesture';
import type { Answer } from '../../engine/service/protocol';
import { type Model, openFileOf, rangeIn } from './models';

type Block = Answer<'blocks'>[number];

const NO_NAME = 'There is no name here to rename.';

/** An author's text goes in a code block, where Markdown leaves it alone. */
const literally = (text: string): monaco.IMarkdownString => ({ value: text.replace(/^/gm, '    ') });

function nameAt(model: Model, at: monaco.IPosition): Promise<Answer<'nameAt'>> {
  const { project, positionOf } = openFileOf(model);
  return project.story.ask('nameAt', { position: positionOf(at) });
}

async function blocksIn(model: Model): Promise<readonly Block[]> {
  const { project, file } = openFileOf(model);
  return (await project.story.ask('blocks', { file })) ?? [];
}

function symbolFor(
  { name, from, to, children }: Block,
  kind: monaco.languages.SymbolKind,
): monaco.languages.DocumentSymbol {
  return {
    name,
    detail: '',
    kind,
    tags: [],
    range: new monaco.Range(from.line, from.column, to.line, to.column),
    selectionRange: new monaco.Range(from.line, from.column, from.line, from.column),
    children: children.map((child) => symbolFor(child, monaco.languages.SymbolKind.Event)),
  };
}

function foldsOf({ from, to, children }: Block): monaco.languages.FoldingRange[] {
  return to.line > from.line ? [{ start: from.line, end: to.line }, ...children.flatMap(foldsOf)] : [];
}

export function registerNavigation(): void {
  monaco.languages.registerDefinitionProvider('chord', {
    async provideDefinition(model, at) {
      const name = await nameAt(model, at);
      return name && openFileOf(model).models.locationOf(name.declaration);
    },
  });
  monaco.languages.registerReferenceProvider('chord', {
    async provideReferences(model, at) {
      const name = await nameAt(model, at);
      return name && [name.declaration, ...name.mentions].map((span) => openFileOf(model).models.locationOf(span));
    },
  });
  monaco.languages.registerHoverProvider('chord', {
    async provideHover(model, at) {
      const { project, positionOf } = openFileOf(model);
      const hover = await project.story.ask('hover', { position: positionOf(at) });
      if (!hover || model.isDisposed()) return undefined;
      const contents = [...(hover.help ? [{ value: hover.help }] : []), ...hover.quotations.map(literally)];
      return { range: hover.span && rangeIn(model, hover.span), contents };
    },
  });
  monaco.languages.registerDocumentSymbolProvider('chord', {
    provideDocumentSymbols: async (model) =>
      (await blocksIn(model)).map((block) => symbolFor(block, monaco.languages.SymbolKind.Class)),
  });
  monaco.languages.registerFoldingRangeProvider('chord', {
    provideFoldingRanges: async (model) => (await blocksIn(model)).flatMap(foldsOf),
  });
  monaco.languages.registerRenameProvider('chord', {
    async resolveRenameLocation(model, at) {
      const name = await nameAt(model, at);
      return name
        ? { range: rangeIn(model, name.span), text: name.symbol.name }
        : { range: monaco.Range.fromPositions(at), text: '', rejectReason: NO_NAME };
    },
    async provideRenameEdits(model, at, name) {
      const { symbol } = (await nameAt(model, at)) ?? {};
      const { story } = openFileOf(model).project;
      const outcome = symbol ? await story.attempt({ gesture: 'rename', symbol, name }) : { refused: NO_NAME };
      return { edits: [], rejectReason: isRefusal(outcome) ? outcome.refused : undefined };
    },
  });
}
