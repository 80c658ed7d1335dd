import { holesOf } from '../../compiler/syntax/placing';
import { type NodeSpec, printHead } from '../../compiler/syntax/print';
import { hasRole, type Node } from '../../compiler/syntax/tree';
import { replace } from '../../compiler/text/change';
import { formHasRole, FORMS } from '../../language/forms';
import { canHold } from '../can-hold';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { blockReplacement } from '../inserting';
import { completeLine, type LineContent } from '../new-line';
import { poolChange, withConditionsOf } from '../questions';

export interface LineReplacement extends LineContent {
  readonly node: Node;
}

/** `spec`, with whatever the old line has that still applies and that it does not give itself. */
function inheriting(draft: Draft, old: Node, spec: NodeSpec): NodeSpec {
  if (hasRole(old, 'question') && formHasRole(spec.form, 'question')) return withConditionsOf(draft, old, spec);
  const wanted = FORMS[spec.form].holes;
  const shared = Object.entries(holesOf(draft, old)).filter(([name]) => {
    const [from, to] = [old.row.holes[name], wanted[name]];
    // A phrase with its text under the old line goes with that line.
    const goesWithBody = from?.type === 'phrase' && old.children.length > 0;
    return from?.type === to?.type && from?.words === to?.words && !goesWithBody;
  });
  return { ...spec, holes: { ...Object.fromEntries(shared), ...spec.holes } };
}

/** Puts another form in a line's place, as when a step asks another kind of question. */
export const replaceLine: Gesture<LineReplacement> = gesture((draft, { node, ...content }) => {
  if (!node.parent || node.inline) return refuse('Only a line within a block can be replaced.');
  const { label, body, end } = FORMS[content.spec.form];
  if (!canHold(node.parent, content.spec.form)) refuse(`“${label}” cannot go there.`);
  const { spec, phrase } = completeLine(draft, { ...content, spec: inheriting(draft, node, content.spec) });
  const keepsBody = body && body === node.row.body && end === node.row.end && !content.spec.children && !content.text;
  const line = keepsBody ? replace(node.head, printHead(spec, draft.dialect)) : blockReplacement(draft, node, spec);
  draft.apply([line, ...poolChange(draft, node.parent, spec.form), ...phrase]);
  supplyMissing(draft);
  return `Change: ${label}`;
});
