import type { FormId } from '../../engine/language/forms';
import { KIND_SETTINGS } from '../../engine/language/traits';
import type { Kind } from '../../engine/language/words';
import { holeText, type Node } from '../../engine/compiler/syntax/tree';
import type { Inspector } from '../shell/contributions';
import { deferred } from '../ui/deferred';

/** Lines that the inspector of the block around them edits. */
const PARTS: readonly FormId[] = [
  'prose',
  'aka',
  'composition',
  'placement',
  'starts-in',
  'states',
  'field',
  'text-line',
  'grammar',
  'ask-when',
  'ask-count',
  'ask-any',
  'ask-all',
  'listed-condition',
];

function standsAlone(node: Node): boolean {
  const { form, inline, parent } = node;
  // A kind with no settings has nothing to show but its declaration.
  if (form === 'kind') return Object.keys(KIND_SETTINGS[holeText(node, 'kind') as Kind] ?? {}).length > 0;
  return inline
    ? ['trait-use', 'exit'].includes(form) || parent?.holes.statement?.node?.form === form
    : !PARTS.includes(form);
}

export default [
  { id: 'entity', forms: ['create'], priority: 1, Component: deferred(() => import('./EntityInspector')) },
  { id: 'story', forms: ['story'], priority: 1, Component: deferred(() => import('./StoryInspector')) },
  { id: 'line', forms: standsAlone, Component: deferred(() => import('./LineInspector')) },
] satisfies Inspector[];
