import type { Rule, Trigger } from '../program/rules';
import type { Value } from '../program/value';
import { replace } from '../text/change';
import { type AnyHoles, anyHoles, childrenOf, holeText, type Node, type NodeBase } from '../syntax/tree';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf, lowerLine } from './conditions';
import { lineOf } from './declare';
import { resolveAction, resolveSymbol } from './references';
import { lowerBody } from './statements';
import { resolveSubject } from './values';

export const RULE_NODES = ['clause', 'every-turn', 'when-expires', 'when-moves', 'hearing'] as const;

function actionTriggers(analysis: Analysis, node: Node): Trigger[] {
  const { actor, action, role, second, others } = node.holes;
  if (!action) return [];
  if (actor?.text === 'every' && action.text === 'turn') {
    analysis.error('after-every-turn', 'Write “on every turn”: it already runs at the end of the turn.', node.head, {
      title: 'Change to “on every turn”',
      change: present([replace(node.holes.phase!.span, 'on'), node.end && replace(node.end, 'end on')]),
    });
    return [];
  }
  const named = node.spelledFor?.from !== undefined;
  if (named && analysis.dialect === '3.3') {
    analysis.error(
      'clause-needs-it',
      `Write “${holeText(node, 'phase')} ${action.text} it”: this story is in Chord 3.3.`,
      node.head,
      actor ? undefined : { title: 'Add “it”', change: [replace(action.span, `${action.text} it`)] },
    );
    return [];
  }
  const implied: Value | undefined = named ? { kind: 'it' } : undefined;
  const who: Value | undefined = actor ? resolveSubject(analysis, actor, node) : implied;
  const isSetting = second && action.text === 'setting';
  const other = isSetting
    ? ({ kind: 'word', word: second.text } as const)
    : second && resolveSubject(analysis, second, node);
  return [action, ...(others?.items ?? [])].map((verb) => ({
    kind: 'action',
    phase: holeText(node, 'phase') as 'on' | 'after',
    action: resolveAction(analysis, verb, node),
    ...(who && { actor: who }),
    ...(role && { role: role.text }),
    ...(other && { second: other }),
  }));
}

function makeUngated(node: Node): Node {
  const holes: AnyHoles = { ...anyHoles(node), while: undefined, during: undefined };
  return { ...(node as NodeBase), holes } as NodeBase as Node;
}

function triggersOf(analysis: Analysis, node: Node): Trigger[] {
  if (node.form === 'every-turn') return [{ kind: 'every-turn' }];
  if (node.form === 'clause') return actionTriggers(analysis, node);
  const holes = lowerLine(analysis, makeUngated(node));
  if (!holes) return [];
  if (node.form === 'hearing') return [{ kind: 'hearing', sound: holes.sound as string }];
  return [
    node.form === 'when-expires'
      ? { kind: 'timer', timer: holes.timer as number }
      : { kind: 'moves', who: holes.who as Value },
  ];
}

/** Two rules for one action would hide each other, except that arrivals may be told apart by their conditions. */
function checkRepeats(analysis: Analysis, clauses: readonly Node[]): void {
  const seen = new Map<string, Node>();
  for (const clause of clauses) {
    const byCondition = analysis.dialect !== '3.3' || /^(entering|leaving)$/.test(holeText(clause, 'action') ?? '');
    const key = ['phase', 'actor', 'action', 'role', 'second', 'during', byCondition ? 'while' : '']
      .map((name) => holeText(clause, name))
      .join('|');
    const earlier = seen.get(key);
    if (earlier && !clause.broken)
      analysis.error(
        'duplicate-clause',
        `There is already an ${quote(`${holeText(clause, 'phase')} ${holeText(clause, 'action')}`)} rule here, on ${lineOf(analysis, earlier, clause)}. Join the two, with “when” on the statements that differ.`,
        clause.head,
      );
    else seen.set(key, clause);
  }
}

export function lowerRules(analysis: Analysis, owner: Node | undefined): Rule[] {
  const nodes = childrenOf(owner, ...RULE_NODES);
  if (nodes.length > 1) checkRepeats(analysis, childrenOf(owner, 'clause'));
  const rules: Rule[] = [];
  for (const node of nodes) {
    const { order, trait, once, during } = node.holes;
    const site = analysis.site(node);
    const triggers = triggersOf(analysis, node);
    const chapter = during && resolveSymbol(analysis, 'chapter', during, node);
    const rule = {
      site,
      ...(chapter
        ? { while: { kind: 'story-chapter', site, relation: 'during', chapter: chapter.name } as const }
        : gateOf(analysis, node)),
      once: once !== undefined,
      ...(order &&
        trait &&
        resolveSymbol(analysis, 'trait', trait, node) && {
          order: { relation: order.text as 'before' | 'after', trait: trait.text },
        }),
      body: lowerBody(analysis, node),
    };
    for (const trigger of triggers) rules.push({ trigger, ...rule });
  }
  return rules;
}
