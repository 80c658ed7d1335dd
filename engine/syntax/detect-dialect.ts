import { DEFAULT_DIALECT, type Dialect } from '../language/dialect';
import { holeText, type Node } from './tree';

function isOldSpelling(node: Node): boolean {
  if (node.form === 'create' && holeText(node, 'name')?.toLowerCase() === 'the player') return true;
  return node.children.some((child) => child.spelledFor?.until === '3.3');
}

function namesAnActor(node: Node): boolean {
  return node.children.some((child) => child.form === 'clause' && holeText(child, 'actor') === 'the player');
}

/** Chord files carry no language version, so it is told from their syntax. */
export function detectDialect(declarations: readonly Node[]): Dialect {
  if (declarations.some(isOldSpelling)) return '3.3';
  return declarations.some(namesAnActor) ? '3.6' : DEFAULT_DIALECT;
}
