import type { Model } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Node } from '../compiler/syntax/tree';
import type { Diagnostic } from '../compiler/text/diagnostic';
import { quote } from '../compiler/text/wording';
import { PLACEHOLDER_TEXT } from '../language/placeholder';

/** The code of the studio's warning about a text that is still the placeholder. */
const UNWRITTEN_TEXT = 'unwritten-text';

export function unwrittenTexts({ sites }: Model): Node[] {
  return sites.flatMap((node) => (node?.form === 'prose' && node.holes.text.text === PLACEHOLDER_TEXT ? [node] : []));
}

export function unwrittenWarning(model: Model, { parent, span }: Node): Diagnostic {
  const name = symbolOf(model, parent)?.name;
  const message = `${name ? `A text of ${quote(name)}` : 'A text'} is not written yet. Players would read ${quote(PLACEHOLDER_TEXT)}`;
  return { severity: 'warning', code: UNWRITTEN_TEXT, message, span };
}
