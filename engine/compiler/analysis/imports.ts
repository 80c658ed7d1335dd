import { MAX_NESTING, MAX_SOURCE_LENGTH } from '../../language/limits';
import { type JoinedNames, joinedNamesIn } from '../syntax/joined-names';
import { parse } from '../syntax/parse';
import { hasHole, isValid, type Node, type Tree, type ValidNode } from '../syntax/tree';
import { replace } from '../text/change';
import type { Diagnostic } from '../text/diagnostic';
import { type Sources, textOf } from '../text/sources';
import { quote } from '../text/wording';

export interface Reading {
  readonly trees: Map<string, Tree>;
  readonly declarations: Node[];
  readonly diagnostics: Diagnostic[];
  readonly names: JoinedNames;
  /** Of all the text read so far. */
  length: number;
}

/** A path as written in `from`, as a path in the project. Nothing if it leads outside. */
export function resolvePath(from: string, written: string): string | undefined {
  if (/^([/\\]|[a-z][a-z0-9+.-]*:)/i.test(written)) return undefined;
  const parts = from.split('/').slice(0, -1);
  for (const part of written.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** Where an import may lead: from the story's folder, or else from that of its own file. */
export function importCandidates(main: string, node: Node): string[] {
  const written = (hasHole(node, 'path') && node.holes.path?.text) || '';
  const name = /\.(chord|story)$/.test(written) ? written : `${written}.chord`;
  return [...new Set([main, node.span.file].flatMap((from) => resolvePath(from, name) ?? []))];
}

export function importedPath({ main, files }: Sources, node: Node): string | undefined {
  const candidates = importCandidates(main, node);
  return candidates.find((path) => files.has(path)) ?? candidates[0];
}

/** An import as it is written from the story's folder. Nothing for a file outside that. */
export function importLine({ main }: Sources, file: string): string | undefined {
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  return file.startsWith(folder) ? `import "${file.slice(folder.length).replace(/\.chord$/, '')}"` : undefined;
}

function hintAtOldPath(reading: Reading, sources: Sources, node: ValidNode<'import'>, file: string): void {
  const line = importLine(sources, file);
  const written = node.holes.path.text.replace(/\.chord$/, '');
  if (!line || [`${written}.chord`, written].some((name) => resolvePath(sources.main, name) === file)) return;
  reading.diagnostics.push({
    severity: 'hint',
    code: 'import-from-fragment',
    message: 'This path starts at its own file’s folder. Sharpee looks for it from the story’s.',
    span: node.holes.path.span,
    fix: { title: `Change to ${line}`, change: [replace(node.head, line)] },
  });
}

function readFile(reading: Reading, sources: Sources, file: string, trail: readonly string[]): void {
  const text = textOf(sources, file);
  reading.length += text.length;
  const tooLong = reading.length > MAX_SOURCE_LENGTH;
  const tree = parse(tooLong ? '' : text, file, reading.names);
  reading.trees.set(file, tree);
  if (tooLong)
    reading.diagnostics.push({
      severity: 'error',
      code: 'too-large',
      message: 'A story may hold at most 20 MB of source, over all its files.',
      span: { file, start: 0, end: 0 },
    });
  for (const diagnostic of tree.diagnostics) reading.diagnostics.push(diagnostic);
  for (const node of tree.nodes) {
    reading.declarations.push(node);
    if (node.form === 'import' && isValid(node)) followImport(reading, sources, node, [...trail, file]);
  }
}

function followImport(reading: Reading, sources: Sources, node: ValidNode<'import'>, trail: readonly string[]): void {
  const fail = (code: string, message: string): void =>
    void reading.diagnostics.push({ severity: 'error', code, message, span: node.holes.path.span });
  const file = importedPath(sources, node);
  if (file !== undefined && sources.files.has(file)) hintAtOldPath(reading, sources, node, file);
  const [, passedOver] = importCandidates(sources.main, node).filter((path) => sources.files.has(path));
  if (passedOver !== undefined)
    reading.diagnostics.push({
      severity: 'warning',
      code: 'import-ambiguous',
      message: `A path starts at the story’s folder, so this reads ${quote(file ?? '')}, and not ${quote(passedOver)} beside it.`,
      span: node.holes.path.span,
    });
  if (file === undefined) fail('import-outside', 'An import must stay inside the story’s folder.');
  else if (trail.includes(file))
    fail('import-cycle', `These files import each other: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}.`);
  else if (!sources.files.has(file)) fail('import-missing', `There is no file ${quote(file)} in the project.`);
  else if (trail.length > MAX_NESTING) fail('too-deep', `Imports are nested more than ${MAX_NESTING} deep.`);
  else if (!reading.trees.has(file)) readFile(reading, sources, file, trail);
}

/** Parses the main file and whatever it imports, each once. */
export function readFiles(sources: Sources): Reading {
  const names = joinedNamesIn(sources.files.values());
  const reading: Reading = { trees: new Map(), declarations: [], diagnostics: [], names, length: 0 };
  readFile(reading, sources, sources.main, []);
  return reading;
}
