import { DEFAULT_DIALECT, type Dialect } from '../../language/dialect';
import { FORMS } from '../../language/forms';
import { holeItems, holeText, type Node, walk } from './tree';

function isOldSpelling(node: Node): boolean {
  if (node.form === 'story' && node.holes.title) return true;
  if (node.form === 'create' && holeText(node, 'name')?.toLowerCase() === 'the player') return true;
  return node.children.some((child) => child.spelledFor?.until === '3.3' && !child.broken);
}

function lacksLeadingKind(node: Node): boolean {
  const line = node.holes.terms ? node : node.children.find(({ form }) => form === 'composition');
  return node.form === 'create' && holeItems(line, 'terms')[0]?.node?.form !== 'kind';
}

/** Chord files carry no language version, so it is told from their syntax. */
export function detectDialect(declarations: readonly Node[]): Dialect {
  if (declarations.some(isOldSpelling)) return '3.3';
  const signs = new Set<string>();
  for (const declaration of declarations) {
    walk(declaration, (node) => {
      signs.add(node.form);
      const isOld =
        lacksLeadingKind(node) ||
        node.form === 'containing' ||
        holeText(node, 'extension') === 'state-machines' ||
        (node.form === 'kind' && node.holes.settings);
      if (isOld) signs.add('before 4');
      if (holeText(node, 'kind') === 'thing' || (node.spelledFor?.from ?? FORMS[node.form].from) === '4.1')
        signs.add('since 4');
      if (holeText(node, 'actor') === 'the player') signs.add('named actor');
    });
  }
  const hasRoles = signs.has('start-block') || signs.has('named actor');
  if (signs.has('number-form')) return '4.2';
  if (signs.has('opening')) return '4.1';
  if (signs.has('before 4')) return hasRoles ? '3.6' : '3.3';
  if (signs.has('since 4')) return '4.1';
  if (signs.has('start-block')) return '4.2';
  return hasRoles ? '3.6' : DEFAULT_DIALECT;
}
