import { symbolOf } from '../../../compiler/analysis/symbols';
import { setHoles } from '../../../compiler/syntax/placing';
import { declarationOf, itemsOf, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import { type Change, insert } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import { replacing } from '../edits';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** A trait's data. In Sharpee a field that starts with no value is not there, and a rule that sets it fails. */

/** The places where an entity is given the field's trait, and no value for the field. */
function termsWithout(view: StoryView, field: ValidNode<'data-field'>): Node<'trait-use'>[] {
  const name = field.holes.name.text;
  const uses = symbolOf(view.model, declarationOf(field))?.references ?? [];
  const gives = (term: Node<'trait-use'>): boolean =>
    itemsOf(term.holes.settings).some(({ node }) => (node.holes.key?.text ?? name) === name);
  return uses.flatMap(({ node }) => (node.form === 'trait-use' && !gives(node) ? node : []));
}

function giveEach(terms: readonly Node<'trait-use'>[], setting: string): Change {
  return terms.map((term) => {
    const { file, end } = (term.holes.settings ?? term.holes.trait).span;
    return insert(file, end, ` ${term.holes.settings ? 'and' : 'with'} ${setting}`);
  });
}

function inspectField(view: StoryView, node: ValidNode<'data-field'>): Finding | undefined {
  const [name, type] = [node.holes.name.text, node.holes.type?.text];
  const starts = node.holes.starts && view.text(node.holes.starts);
  const terms = termsWithout(view, node);
  const isUsed = symbolOf(view.model, node)?.references.some((found) => found.node.form !== 'setting') ?? false;
  const isMisread = starts !== undefined && type !== 'number' && type !== 'name';
  if (!isMisread && (starts !== undefined || !isUsed || terms.length === 0)) return undefined;
  const problem = isMisread
    ? 'Sharpee takes “starts” only for a number or a name.'
    : `In Sharpee ${quote(name)} cannot be set or read unless it starts with a value.`;
  if (type === 'entity')
    return {
      node,
      problem,
      repair: {
        does: 'gives each entity with the trait a value',
        change: (additions) => [
          ...setHoles(view, node, { starts: '' }),
          ...(terms.length > 0 ? giveEach(terms, `${name} ${starts ?? additions.limbo()}`) : []),
        ],
      },
    };
  const line = type === 'number' ? `${name}: number, starts 0` : `${name}: name, starts ${starts ?? 'unset'}`;
  return { node, problem, repair: replacing(`writes ${quote(line)}`, node, line) };
}

export const startingValues: SharpeeRule = {
  code: 'sharpee-field-start',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => findingsAmong(view.find('data-field'), (node) => inspectField(view, node)),
};
