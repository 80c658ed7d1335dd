import { findStockAction, isInSharpee } from '../../../actions';
import { isStockMessage } from '../../../actions/messages';
import { plainReply, replyWithoutRule } from '../../../actions/queries';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import type { Entity } from '../../../compiler/program/entity';
import { setHoles } from '../../../compiler/syntax/placing';
import { childrenOf, itemsOf } from '../../../compiler/syntax/tree';
import { type Change, replace } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { anyOf, negation } from '../condition-text';
import { dropping, leavingOut, withOwnerNamed } from '../edits';
import { isByChance } from '../influence';
import { isGated, ruleLines } from '../joining';
import type { Clause } from '../nodes';
import { textsUnder } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { askingEarly } from './competing';
import { asRoomVerb } from './room-verbs';
import { giveTrait } from './traits';

/** Rules that Sharpee will not load, or runs in another order. */

function isHeard(view: StoryView, action: string): boolean {
  if (action === 'leaving' || view.symbolsNamed(action).some(({ kind }) => kind === 'action')) return true;
  const stock = findStockAction(action);
  if (!stock || !isInSharpee(stock, view.dialect) || stock.isOutOfWorld) return false;
  return stock.unheardInSharpee === undefined || (stock.unheardInSharpee === 'before-4' && view.dialect >= '4.1');
}

/** Here any rule lets the action succeed, and its stock reply is said unless an “on” rule speaks. */
function stockAnswer(view: StoryView, additions: Additions, entity: Entity, action: string, name: string): Change {
  const block = view.blockOf(entity);
  const rules = view.rulesFor(entity, action);
  const speaking = rules.filter((rule) => rule.holes.phase.text === 'on' && textsUnder(rule).length > 0);
  if (!block || rules.length === 0 || !speaking.every(isGated)) return [];
  const gates = speaking.flatMap(({ holes }) =>
    holes.while?.node && !holes.once && !isByChance(view, holes.while.node)
      ? withOwnerNamed(view, holes.while.node)
      : [],
  );
  if (gates.length < speaking.length)
    return giveTrait(view, additions, block, action, ruleLines('on', name, undefined, false, []));
  const key = plainReply(findStockAction(action));
  if (!key || !isStockMessage(key)) return [];
  const reply = additions.stockReply(key, toKey(`${entity.name} ${action} reply`), view.nameOf(entity));
  const gate = gates.length > 0 ? negation(anyOf(gates)) : undefined;
  return giveTrait(view, additions, block, action, ruleLines('on', name, gate, false, [`phrase ${reply}`]));
}

/** For an action that does nothing but what a rule says. */
function asStoryAction(view: StoryView, rule: Clause): Repair | undefined {
  const action = rule.holes.action.text;
  const stock = findStockAction(action);
  const refusal = stock && replyWithoutRule(stock);
  if (!refusal || !isStockMessage(refusal)) return undefined;
  const first = askingEarly(view, action);
  if (first) return first;
  return {
    does: 'makes the verb one of the story’s own',
    change: (additions) => {
      const name = additions.declare(`${action}-it`, (key) => [
        `define action ${key}`,
        '  grammar',
        ...stock.grammar.map((pattern) => `    ${pattern}`),
        '  the target must be reachable',
        `  otherwise refuse ${additions.stockReply(refusal, `no-${action}`)}`,
      ]);
      const rules = view.find('clause').filter((other) => other.holes.action.text === action);
      return [
        ...rules.map((other) => replace(other.holes.action.span, name)),
        ...view.model.draft.entities.flatMap((entity) => stockAnswer(view, additions, entity, action, name)),
      ];
    },
  };
}

export const unheardRules: SharpeeRule = {
  code: 'sharpee-unheard-rule',
  inSharpee: 'refused',
  warning: 'unknown-action',
  find: (view) =>
    findingsAmong(view.find('clause'), (node) => {
      const action = [node.holes.action, ...itemsOf(node.holes.others)].find(({ text }) => !isHeard(view, text));
      return (
        action && {
          node,
          problem: `Sharpee will not load a story with a rule for ${quote(action.text)}.`,
          repair: asRoomVerb(view, node) ?? asStoryAction(view, node) ?? dropping(view, node),
        }
      );
    }),
};

export const roleRules: SharpeeRule = {
  code: 'sharpee-role-rule',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.find('clause'),
      (node) =>
        node.holes.role && {
          node,
          problem: 'Sharpee cannot run a rule with “anything as the”.',
          repair: dropping(view, node),
        },
    ),
};

function inspectLeaving(view: StoryView, node: Clause): Finding | undefined {
  const kind = entityMadeBy(view.model, node.parent)?.kind;
  const problem = 'In Sharpee only a region can be left.';
  if (kind === undefined || kind === 'region') return undefined;
  if (kind !== 'room') return { node, problem, repair: leavingOut(view, node) };
  const taken = childrenOf(node.parent, 'clause')
    .filter((rule) => rule.holes.action?.text === 'going')
    .map((rule) => rule.holes.phase?.text);
  if (taken.includes('after')) return { node, problem, repair: dropping(view, node) };
  return {
    node,
    problem,
    repair: {
      does: 'writes “after going”, which asks its “while” before the move and runs after the next room’s rules',
      cost: 'differs',
      change: () => setHoles(view, node, { phase: 'after', action: 'going' }),
    },
  };
}

export const leavingRooms: SharpeeRule = {
  code: 'sharpee-leaving',
  inSharpee: 'refused',
  warning: 'leaving-non-region',
  find: (view) =>
    findingsAmong(
      view.find('clause'),
      (node) => node.holes.action.text === 'leaving' && !view.isForStoryAction(node) && inspectLeaving(view, node),
    ),
};

export const refusalOrder: SharpeeRule = {
  code: 'sharpee-refusal-order',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('define-action'), (action) => {
      const refusals = childrenOf(action, 'must', 'refuse-when');
      const node = refusals.find(({ form }, at) => form === 'refuse-when' && refusals[at - 1]?.form === 'must');
      return (
        node && {
          node,
          problem:
            'Sharpee tries an action’s “refuse when” lines before its “must” lines, so where both fail this one speaks.',
        }
      );
    }),
};

export const machinesOnStoryActions: SharpeeRule = {
  code: 'sharpee-machine-action',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(
      view.find('when-action'),
      (node) =>
        view.isForStoryAction(node) && {
          node,
          problem: 'In Sharpee a machine does not notice a story’s own action, so this never moves it on.',
        },
    ),
};

export const textSlots: SharpeeRule = {
  code: 'sharpee-text-slot',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.model.draft.actions, ({ grammar, site }) => {
      const slot = grammar.slots.find(({ name }) => name !== 'direction');
      const node = view.model.sites[site];
      return (
        node &&
        slot &&
        (slot.greedy ?? slot.type === 'topic') && {
          node,
          problem: `Sharpee needs a thing in an action’s first slot. Since ${quote(slot.name)} is free text, it refuses each command that fills it.`,
        }
      );
    }),
};
