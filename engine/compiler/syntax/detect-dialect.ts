import { DEFAULT_DIALECT, type Dialect } from '../../language/dialect';
import { childOf, itemsOf, type Node, walk } from './tree';

function isOldSpelling(node: Node): boolean {
  if (node.form === 'story' && node.holes.title) return true;
  if (node.form === 'create' && node.holes.name?.text.toLowerCase() === 'the player') return true;
  return node.children.some((child) => child.spelledFor?.until === '3.3' && !child.broken);
}

function lacksLeadingKind(create: Node<'create'>): boolean {
  const terms = create.holes.terms ?? childOf(create, 'composition')?.holes.terms;
  return itemsOf(terms)[0]?.node.form !== 'kind';
}

function isBeforeChord4(node: Node): boolean {
  switch (node.form) {
    case 'create':
      return lacksLeadingKind(node);
    case 'use':
      return node.holes.extension?.text === 'state-machines';
    case 'kind':
      return node.holes.settings !== undefined;
    default:
      return node.form === 'containing';
  }
}

function isSinceChord4(node: Node): boolean {
  return (
    (node.form === 'kind' && node.holes.kind.text === 'thing') || (node.spelledFor?.from ?? node.row.from) === '4.1'
  );
}

/** Chord files carry no language version, so it is told from their syntax. */
export function detectDialect(declarations: readonly Node[]): Dialect {
  if (declarations.some(isOldSpelling)) return '3.3';
  const has = { startBlock: false, opening: false, number: false, namedActor: false, before4: false, since4: false };
  const noteSigns = (node: Node): void => {
    has.startBlock ||= node.form === 'start-block';
    has.opening ||= node.form === 'opening';
    has.number ||= node.form === 'number-form';
    has.namedActor ||= node.form === 'clause' && node.holes.actor?.text === 'the player';
    has.before4 ||= isBeforeChord4(node);
    has.since4 ||= isSinceChord4(node);
  };
  for (const declaration of declarations) walk(declaration, noteSigns);
  const hasRoles = has.startBlock || has.namedActor;
  if (has.number) return '4.2';
  if (has.opening) return '4.1';
  if (has.before4) return hasRoles ? '3.6' : '3.3';
  if (has.since4) return '4.1';
  if (has.startBlock) return '4.2';
  return hasRoles ? '3.6' : DEFAULT_DIALECT;
}
