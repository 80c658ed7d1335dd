import { importedPath, importLine } from '../../../compiler/analysis/imports';
import type { ValidNode } from '../../../compiler/syntax/tree';
import { textOf } from '../../../compiler/text/sources';
import { leavingOut, replacing } from '../edits';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

function inspect(
  view: StoryView,
  node: ValidNode<'import'>,
  earlier: readonly ValidNode<'import'>[],
): Finding | undefined {
  const file = importedPath(view.sources, node) ?? '';
  if (earlier.some((other) => importedPath(view.sources, other) === file))
    return { node, problem: 'Sharpee would read this file twice.', repair: leavingOut(view, node) };
  const isNested = node.span.file !== view.sources.main && view.dialect === '3.3';
  if (isNested || !file.endsWith('.chord') || view.model.header?.span.file === file)
    return {
      node,
      problem: 'Sharpee only imports a “.chord” file with no header, and in 3.3 only from the main file.',
      repair: replacing('writes that file’s text here', node, textOf(view.sources, file).trim()),
    };
  const line = importLine(view.sources, file);
  if (!line || view.text(node) === line) return undefined;
  return { node, problem: `Sharpee takes an import only as: ${line}.`, repair: replacing('writes that', node, line) };
}

export const imports: SharpeeRule = {
  code: 'sharpee-import',
  inSharpee: 'refused',
  find: (view) => {
    const all = view.find('import');
    return findingsAmong(all.entries(), ([at, node]) => inspect(view, node, all.slice(0, at)));
  },
};
