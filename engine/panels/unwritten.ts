import type { Model } from '../compiler/analysis/model';
import type { Node } from '../compiler/syntax/tree';
import { PLACEHOLDER_TEXT } from '../language/placeholder';

/** The code of the studio's warning about a text that is still the placeholder. */
export const UNWRITTEN_TEXT = 'unwritten-text';

export function unwrittenTexts({ sites }: Model): Node[] {
  return sites.flatMap((node) => (node?.form === 'prose' && node.holes.text.text === PLACEHOLDER_TEXT ? [node] : []));
}
