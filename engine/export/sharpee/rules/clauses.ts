import { findStockAction, isInSharpee } from '../../../actions';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { setHoles } from '../../../compiler/syntax/placing';
import { childrenOf, itemsOf } from '../../../compiler/syntax/tree';
import { quote } from '../../../compiler/text/wording';
import { dropping, leavingOut } from '../edits';
import type { Clause } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { asRoomVerb } from './room-verbs';
import { asStandIn, asThingVerb } from './thing-verbs';

/** Rules that Sharpee will not load, or runs in another order. */

function isHeard(view: StoryView, action: string): boolean {
  if (action === 'leaving' || view.symbolsNamed(action).some(({ kind }) => kind === 'action')) return true;
  const stock = findStockAction(action);
  if (!stock || !isInSharpee(stock, view.dialect) || stock.isOutOfWorld) return false;
  return stock.unheardInSharpee === undefined || (stock.unheardInSharpee === 'before-4' && view.dialect >= '4.1');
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
          repair: asRoomVerb(view, node) ?? asStandIn(view, node) ?? asThingVerb(view, node) ?? dropping(view, node),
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
