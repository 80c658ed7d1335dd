import type { StorySymbol } from '../../../compiler/analysis/model';
import { entityMadeBy, symbolOf } from '../../../compiler/analysis/symbols';
import { findStockAction, isInSharpee } from '../../../actions';
import type { Entity } from '../../../compiler/program/entity';
import { childIndent, insertText, insertTopText, removeLines, setHoles } from '../../../compiler/syntax/placing';
import { printHead } from '../../../compiler/syntax/print';
import { childOf, childrenOf, closest, hasHole, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import type { Change, Edit } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { encloses } from '../../../compiler/text/span';
import type { Additions } from '../additions';
import { anyOf } from '../condition-text';
import { addCondition, addTerm, guardedBody, moveScoreToHeader, nameOwner, nodesIn, withOwnerNamed } from '../edits';
import { isGated } from '../joining';
import { type Clause, declaredName, type EntityBlock } from '../nodes';
import { hoistText, namesakesOf } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import { nested, type StoryView } from '../story-view';

/** Rules that Sharpee only runs from a trait, or only from an entity's own block. */

function scoresIn(view: StoryView, rule: Node): StorySymbol[] {
  const awarded = nodesIn(rule).flatMap((node) =>
    hasHole(node, 'score') ? view.symbolsIn(node, node.holes.score, 'score') : [],
  );
  return [...new Set(awarded)].filter(({ owner }) => owner?.node === rule.parent);
}

function inlinePhrasesIn(view: StoryView, rule: Node): StorySymbol[] {
  return nodesIn(rule).flatMap((node) => symbolOf(view.model, node) ?? []);
}

/** What must be moved out of a rule before the rule itself can move. The rule is then found again. */
function clearTheWay(view: StoryView, additions: Additions, scores: StorySymbol[], phrases: StorySymbol[]): Change {
  return [
    ...scores.flatMap((score) => moveScoreToHeader(view, additions, score)),
    ...phrases.flatMap(({ node }) => hoistText(view, additions, node)),
  ];
}

export function clearTheWayFor(view: StoryView, additions: Additions, rules: readonly Node[]): Change {
  const scores = new Set(rules.flatMap((rule) => scoresIn(view, rule)));
  return clearTheWay(
    view,
    additions,
    [...scores],
    rules.flatMap((rule) => inlinePhrasesIn(view, rule)),
  );
}

export function giveTrait(view: StoryView, additions: Additions, block: Node, action: string, body: string[]): Change {
  const name = additions.freeName(toKey(`${symbolOf(view.model, block)?.name} ${action}`));
  const trait = view.indented([`define trait ${name}`, ...nested(body), 'end trait']);
  return [addTerm(view, block, name), insertTopText(view, trait, block)];
}

function moveToTrait(view: StoryView, additions: Additions, rule: Clause, block: Node): Change {
  const scores = scoresIn(view, rule);
  const shared = scores.filter(({ references }) => references.some(({ span }) => !encloses(rule.span, span)));
  const clashing = inlinePhrasesIn(view, rule).filter((phrase) => namesakesOf(view, phrase).length > 0);
  if (shared.length + clashing.length > 0) return clearTheWay(view, additions, shared, clashing);
  // A trait's `it` knows nothing of the states and counters that the entity declares.
  const lines = view.linesOf(
    rule,
    nodesIn(rule).flatMap((node) => nameOwner(view, node)),
  );
  const body = [...scores.flatMap(({ node }) => [view.text(node), '']), ...lines];
  return [
    ...[...scores.map(({ node }) => node), rule].map((node) => removeLines(view, node)),
    ...giveTrait(view, additions, block, rule.holes.action.text, body),
  ];
}

function isForOwnVerb(view: StoryView, rule: Clause): boolean {
  if (!view.isForStoryAction(rule) || rule.holes.role) return false;
  const stock = findStockAction(rule.holes.action.text);
  return !stock || !isInSharpee(stock, view.dialect);
}

export const ownRules: SharpeeRule = {
  code: 'sharpee-own-on-rule',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('clause'), (node) => {
      const block = node.parent;
      return (
        block?.form === 'create' &&
        node.holes.phase.text === 'on' &&
        isForOwnVerb(view, node) && {
          node,
          problem: 'Sharpee only runs an “on” rule for a story’s own action from a trait.',
          repair: { does: 'moves it into one', change: (additions) => moveToTrait(view, additions, node, block) },
        }
      );
    }),
};

function inspectLoneAfter(view: StoryView, node: Clause, entity: Entity, block: Node): Finding | undefined {
  const name = node.holes.action.text;
  const action = view.model.draft.actions[view.symbolsIn(node, node.holes.action, 'action')[0]?.index ?? -1];
  const isAnswered = view.rulesFor(entity, name).some((rule) => rule.holes.phase.text === 'on' && !isGated(rule));
  if (!action || action.otherwise || action.body.length > 0 || isAnswered) return undefined;
  const actor = node.holes.actor?.text;
  const head = printHead({ form: 'clause', holes: { phase: 'on', actor, action: name } }, view.dialect);
  return {
    node,
    problem: 'In Sharpee an “after” rule only runs once a trait has answered the action.',
    repair: {
      does: 'adds a trait that does',
      change: (additions) => giveTrait(view, additions, block, name, [head, 'end on']),
    },
  };
}

export const loneAfterRules: SharpeeRule = {
  code: 'sharpee-lone-after',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.find('clause'), (node) => {
      const entity = node.holes.phase.text === 'after' ? entityMadeBy(view.model, node.parent) : undefined;
      return entity && node.parent && isForOwnVerb(view, node) && inspectLoneAfter(view, node, entity, node.parent);
    }),
};

function copyTo(view: StoryView, rule: Node, block: EntityBlock): Edit {
  const name = block.holes.name.text;
  const named = view.dialect === '3.3' ? [] : nodesIn(rule).flatMap((node) => nameOwner(view, node, name));
  return insertText(view, block, 'clause', view.indented(view.linesOf(rule, named), childIndent(view, block)));
}

function copying(view: StoryView, rule: Node): Repair {
  const blocks = view.carriersOf(symbolOf(view.model, rule.parent)).flatMap((entity) => view.blockOf(entity) ?? []);
  return {
    does: 'copies the rule to each entity that has the trait',
    change: (additions) => {
      const first = clearTheWayFor(view, additions, [rule]);
      return first.length > 0 ? first : [removeLines(view, rule), ...blocks.map((block) => copyTo(view, rule, block))];
    },
  };
}

function traitRules(view: StoryView): Clause[] {
  return view.find('clause').filter(({ parent, holes }) => parent?.form === 'define-trait' && !holes.role);
}

function repairAfter(view: StoryView, rule: Clause): Repair {
  const on = childrenOf(rule.parent, 'clause').find(
    (other) => other.holes.phase?.text === 'on' && other.holes.action?.text === rule.holes.action.text,
  );
  const action = view.model.draft.actions[view.symbolsIn(rule, rule.holes.action, 'action')[0]?.index ?? -1];
  const last = on?.children.at(-1);
  const hasOrdinals = childOf(rule, 'ordinal') !== undefined && rule.holes.while !== undefined;
  // The action's own statements run between the two rules.
  if (!on || !last || on.holes.while || on.holes.once || action?.body.length !== 0 || hasOrdinals)
    return copying(view, rule);
  return {
    does: 'adds its statements to the “on” rule',
    change: (additions) => [removeLines(view, rule), view.addAfter(last, guardedBody(view, additions, rule))],
  };
}

export const afterRulesInTraits: SharpeeRule = {
  code: 'sharpee-trait-after',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      traitRules(view),
      (node) =>
        node.holes.phase.text === 'after' &&
        isForOwnVerb(view, node) && {
          node,
          problem: 'In Sharpee a trait has one rule for a story’s own action, and that rule answers it.',
          repair: repairAfter(view, node),
        },
    ),
};

function inspectConditionalTrait(view: StoryView, node: ValidNode<'trait-use'>): Finding | undefined {
  const gate = node.holes.while?.node;
  const [trait] = gate ? view.symbolsIn(node, node.holes.trait, 'trait') : [];
  if (!gate || !trait || childrenOf(trait.node, 'clause').length === 0) return undefined;
  const other = `it is not ${declaredName(closest(node, 'create'))}`;
  const condition =
    view.carriersOf(trait).length > 1 ? anyOf([other, withOwnerNamed(view, gate)]) : withOwnerNamed(view, gate);
  return {
    node,
    problem: 'In Sharpee a trait with rules for actions takes no “while”.',
    repair: {
      does: 'moves the condition into the trait’s rules',
      change: () => [
        ...setHoles(view, node, { while: '' }),
        ...childrenOf(trait.node, 'clause', 'every-turn').flatMap((rule) =>
          addCondition(view, rule, 'while', condition),
        ),
      ],
    },
  };
}

export const conditionalTraits: SharpeeRule = {
  code: 'sharpee-trait-while',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('trait-use'), (node) => inspectConditionalTrait(view, node)),
};
