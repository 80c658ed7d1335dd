import { advise } from './analysis/advice';
import { analyse } from './analysis/analyse';
import { Analysis } from './analysis/analysis';
import { dropControls } from './analysis/controls';
import { readFiles } from './analysis/imports';
import { checkRoomGroups } from './analysis/room-groups';
import { adviseOnTransport } from './analysis/transport-advice';
import type { Compilation } from './compilation';
import { detectDialect } from './syntax/detect-dialect';
import { groupedRooms } from './syntax/room-groups';
import { childOf, type Node } from './syntax/tree';
import { type Diagnostic, isError } from './text/diagnostic';
import { lineStart } from './text/lines';
import { singleSource, type Sources, textOf } from './text/sources';

function brokenLines(sources: Sources, nodes: readonly Node[], found: Set<string> = new Set()): Set<string> {
  for (const { broken, head, children } of nodes) {
    if (broken) found.add(`${head.file}:${lineStart(textOf(sources, head.file), head.start)}`);
    brokenLines(sources, children, found);
  }
  return found;
}

/** One mistake gives one diagnostic: a line that did not parse gets no more, and none is given twice. */
function tidy(
  sources: Sources,
  declarations: readonly Node[],
  parsing: readonly Diagnostic[],
  meaning: readonly Diagnostic[],
  files: readonly string[],
): Diagnostic[] {
  const broken = parsing.length > 0 ? brokenLines(sources, declarations) : undefined;
  const seen = new Set<string>();
  const fresh = meaning.filter(({ span: { file, start }, code }) => {
    const key = `${file}:${start}:${code}`;
    return !seen.has(key) && seen.add(key) && !broken?.has(`${file}:${lineStart(textOf(sources, file), start)}`);
  });
  return [...parsing, ...fresh].sort(
    (a, b) => files.indexOf(a.span.file) - files.indexOf(b.span.file) || a.span.start - b.span.start,
  );
}

/** Never throws, whatever the text. */
export function compile(story: Sources | string): Compilation {
  const sources = typeof story === 'string' ? singleSource(story) : story;
  const { trees, declarations, diagnostics: parsing } = readFiles(sources);
  const blocks: Node[] = [];
  for (const node of declarations) {
    blocks.push(node);
    if (node.form === 'create' && childOf(node, 'room-group')) blocks.push(...groupedRooms(node));
  }
  const analysis = new Analysis(sources, detectDialect(declarations), blocks);
  checkRoomGroups(analysis);
  const draft = dropControls(analysis, analyse(analysis));
  const isValid = !parsing.some(isError) && !analysis.diagnostics.some(isError);
  // What looks unused or unreachable in a broken story is usually the broken line's doing.
  if (isValid) for (const adviser of [advise, adviseOnTransport]) adviser(analysis, draft);
  const { dialect, header, sites, symbols, declared, topicOwners, references } = analysis;
  // A node of another compilation has no site in this one.
  const siteOf = {
    get: (node: Node) => (node.site !== undefined && sites[node.site] === node ? node.site : undefined),
  };
  return {
    sources,
    model: { dialect, trees, declarations, header, draft, sites, siteOf, symbols, declared, topicOwners, references },
    diagnostics: tidy(sources, declarations, parsing, analysis.diagnostics, [...trees.keys()]),
    program: isValid ? draft : undefined,
  };
}
