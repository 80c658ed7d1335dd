import { termsOf } from '../../../compiler/analysis/entity-names';
import { entityMadeBy, symbolOf } from '../../../compiler/analysis/symbols';
import { holesOf, insertChild, insertTopText, removeLines } from '../../../compiler/syntax/placing';
import { printHead } from '../../../compiler/syntax/print';
import { exitRows, namesInGroup } from '../../../compiler/syntax/room-groups';
import {
  childOf,
  childrenOf,
  closest,
  hasHole,
  itemsOf,
  type Node,
  type ValidNode,
} from '../../../compiler/syntax/tree';
import { type Change, type Edit, insert, replace } from '../../../compiler/text/change';
import { inRange } from '../../../language/dialect';
import { FORMS } from '../../../language/forms';
import { isStockTrait, STOCK_TRAITS } from '../../../language/traits';
import { STARTING_STATES, STATE_ADJECTIVES } from '../../../language/words';
import { drop, dropping, leavingOut, nodesIn, rewriteTerms, termsOn } from '../edits';
import { type Clause, declaredName, validAs } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { WORLD_LOWERINGS } from './later-world';
import { lowering, problemIn } from './lowering';

/** Forms of a later Chord than the one being written. */

function expandGroups(view: StoryView, region: Node): Change {
  const blocks = childrenOf(region, 'room-group').flatMap((group) =>
    namesInGroup(group).map((name) => [
      `create ${name}`,
      '  a room',
      `  in ${declaredName(region)}`,
      ...exitRows(region, name)
        .flatMap((row) => validAs(row, 'exit-row') ?? [])
        .map((row) => `  exits${view.text(row).slice(view.text(row.holes.room).length)}`),
      ...(group.children[0]?.form === 'prose' ? [''] : []),
      ...view.linesOf(group).slice(1),
    ]),
  );
  return [
    ...childrenOf(region, 'room-group', 'exit-table').map((node) => removeLines(view, node)),
    ...blocks.map((block) => insertTopText(view, view.indented(block), region)),
  ];
}

const roomGroups = lowering(
  (view) => view.find('room-group'),
  (view, group) => {
    const region = group.parent;
    return (
      region &&
      childOf(region, 'room-group') === group && {
        does: 'gives each room a block',
        change: () => expandGroups(view, region),
      }
    );
  },
);

function ruleForEachVerb(view: StoryView, rule: Clause): string[] {
  // A phrase's text is given once, and the later copies only name it.
  const texts = nodesIn(rule)
    .filter((node) => symbolOf(view.model, node))
    .map(({ span, head }) => replace({ ...span, start: head.end }, ''));
  return [rule.holes.action, ...itemsOf(rule.holes.others)].flatMap(({ text }, at) => [
    ...(at > 0 ? [''] : []),
    printHead({ form: 'clause', holes: { ...holesOf(view, rule), action: text, others: undefined } }, '4.1'),
    ...view.linesOf(rule, at > 0 ? texts : []).slice(1),
  ]);
}

function writtenOut(view: StoryView, node: ValidNode<'create' | 'exits' | 'clause'>): Edit | undefined {
  if (node.form === 'clause') return node.holes.others && view.replaceLines(node, ruleForEachVerb(view, node));
  if (node.form === 'exits') {
    const { exits, oneWay } = node.holes;
    return view.replaceLines(
      node,
      exits.items.map((exit) => view.text(exit) + (oneWay ? ', one-way' : '')),
    );
  }
  const { name, terms } = node.holes;
  return terms && replace({ ...node.head, start: name.span.end }, `\n${view.indented([`  ${view.text(terms)}`])}`);
}

const shorthand = lowering(
  (view) => view.find('create', 'exits', 'clause'),
  (view, node) => {
    const edit = !closest(node, 'room-group') && writtenOut(view, node);
    return edit && { does: 'writes it out in full', change: () => [edit] };
  },
);

const isPlainThing = (term: Node): boolean => term.form === 'kind' && term.holes.kind?.text === 'thing';

/** For 3.3 the line's `a thing` goes with it, and so needs no compile of its own. */
function withoutNumber(view: StoryView, number: ValidNode<'number-form'>): Change {
  const line = number.parent;
  if (!hasHole(line, 'terms')) return [];
  const lowered = (term: Node): string[] => {
    if (term === number) return number.holes.number.text === 'plural' ? ['plural'] : [];
    return view.dialect === '3.3' && isPlainThing(term) ? [] : [view.text(term)];
  };
  return [rewriteTerms(view, line, termsOn(line).flatMap(lowered))];
}

const numbers: SharpeeRule = {
  ...lowering(
    (view) => view.find('number-form'),
    (view, term) => ({
      does: term.holes.number.text === 'plural' ? 'writes “plural”' : 'leaves it out',
      change: () => withoutNumber(view, term),
    }),
  ),
  until: '4.1',
};

const plainThings = lowering(
  (view) => view.find('kind'),
  (view, term) => isPlainThing(term) && leavingOut(view, term),
);

const capacities = lowering(
  (view) => view.find('capacity'),
  (view, line) => {
    const kind = line.parent && termsOf(line.parent).find((term) => term.form === 'kind');
    const name = kind?.holes.kind.text;
    if (!kind || kind.holes.settings || (name !== 'supporter' && name !== 'container')) return dropping(view, line);
    const setting = ` with ${name === 'supporter' ? 'capacity' : 'max items'} ${line.holes.count.text}`;
    return {
      does: 'makes it a setting',
      change: () => [insert(kind.span.file, kind.span.end, setting), drop(view, line)],
    };
  },
);

/** The lines by which rooms put themselves in a region. */
function placementsIn(view: StoryView, region: Node): Node<'placement'>[] {
  return (symbolOf(view.model, region)?.references ?? []).flatMap(({ node }) =>
    node.form === 'placement' && entityMadeBy(view.model, node.parent)?.kind === 'room' ? node : [],
  );
}

const regionMembers = lowering(
  (view) =>
    view.entities().flatMap(([{ kind }, block]) => (kind === 'region' ? placementsIn(view, block).slice(0, 1) : [])),
  (view, first) => {
    const [region] = view.symbolsIn(first, first.holes.holder, 'entity');
    const lines = region ? placementsIn(view, region.node) : [];
    const members = lines.flatMap(({ parent }) => declaredName(parent) ?? []);
    return (
      region && {
        does: 'lists the rooms in the region’s block',
        change: () => [
          insertChild(view, region.node, { form: 'containing', holes: { members } }),
          ...lines.map((line) => removeLines(view, line)),
        ],
      }
    );
  },
);

/** Forms that 3.3 has another way to write. The story may not compile between one of these repairs and the next. */
export const LOWERINGS: readonly SharpeeRule[] = [
  ...WORLD_LOWERINGS,
  roomGroups,
  shorthand,
  numbers,
  plainThings,
  capacities,
  regionMembers,
];

/** The forms whose later spellings have a rule of their own. */
const REWRITTEN: ReadonlySet<Node['form']> = new Set<Node['form']>([
  'room-group',
  'exit-table',
  'exits',
  'number-form',
  'capacity',
  'create',
  'placement',
  'move',
]);

/** A kind or a built-in state that came with Chord 4. */
function isLaterWord(view: StoryView, node: Node): boolean {
  if (node.form === 'kind') return /^(vehicle|expanse)$/.test(node.holes.kind.text);
  const word = node.form === 'is' && view.referencesIn(node, node.holes.value).length === 0 && node.holes.value.text;
  return !!word && Object.hasOwn(STARTING_STATES, word) && !STATE_ADJECTIVES.some((known) => known === word);
}

function isTooNew(view: StoryView, node: Node): boolean {
  const trait = node.form === 'trait-use' ? node.holes.trait : undefined;
  const isStock = view.symbolsIn(node, trait, 'trait').length === 0;
  const stock = trait && isStock && isStockTrait(trait.text) ? STOCK_TRAITS[trait.text] : undefined;
  if (REWRITTEN.has(node.form) || (node.form === 'clause' && node.holes.others)) return false;
  const isActionRow = node.form === 'topic' && node.parent?.form === 'define-action';
  if (view.dialect < '4.1' && (isActionRow || isLaterWord(view, node))) return true;
  if (view.dialect === '3.3' && node.form === 'use' && node.holes.extension?.text === 'chapters') return true;
  return [FORMS[node.form], node.spelledFor, stock].some((range) => range && !inRange(view.dialect, range));
}

function inspectForm(view: StoryView, node: Node): Finding | undefined {
  if (!isTooNew(view, node)) return undefined;
  for (let outer = node.parent; outer; outer = outer.parent)
    if (isTooNew(view, outer) || outer.form === 'exit-table') return undefined;
  return { node, problem: problemIn(view), repair: dropping(view, node) };
}

/** A vehicle's line that is not understood is only a warning here. */
export const unreadLines: SharpeeRule = {
  code: 'sharpee-unread-line',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.model.draft.entities.flatMap((entity) => view.blockOf(entity)?.children ?? []),
      (node) =>
        view.story.program &&
        node.broken && { node, problem: 'Sharpee cannot read this line.', repair: dropping(view, node) },
    ),
};

export const otherForms: SharpeeRule = {
  code: 'other-dialect',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find(), (node) => inspectForm(view, node)),
};
