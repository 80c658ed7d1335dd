import type { Model } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import { silentRungsOf } from '../compiler/program/ladders';
import type { Node } from '../compiler/syntax/tree';
import type { Diagnostic } from '../compiler/text/diagnostic';
import { quote } from '../compiler/text/wording';
import { PLACEHOLDER_TEXT } from '../language/placeholder';

/** The code of the studio's warning about a text that is still the placeholder. */
const UNWRITTEN_TEXT = 'unwritten-text';

export function unwrittenTexts(model: Model): Node[] {
  const silent = new Set(silentRungsOf(model.draft).map(({ site }) => model.sites[site]));
  // Such a text has a warning of its own, that no player reads it.
  const isUnread = ({ parent }: Node): boolean => {
    const uses = symbolOf(model, parent)?.references ?? [];
    return uses.length > 0 && uses.every(({ node }) => silent.has(node));
  };
  return model.sites.flatMap((node) =>
    node?.form === 'prose' && node.holes.text.text === PLACEHOLDER_TEXT && !isUnread(node) ? [node] : [],
  );
}

export function unwrittenWarning(model: Model, { parent, span }: Node): Diagnostic {
  const name = symbolOf(model, parent)?.name;
  const message = `${name ? `A text of ${quote(name)}` : 'A text'} is not written yet. Players would read ${quote(PLACEHOLDER_TEXT)}`;
  return { severity: 'warning', code: UNWRITTEN_TEXT, message, span };
}
