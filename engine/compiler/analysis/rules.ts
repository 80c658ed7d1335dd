import type { FormWith } from '../../language/forms';
import type { Site } from '../program/ids';
import type { Condition, Rule, Trigger } from '../program/rules';
import type { Value } from '../program/value';
import { childrenOf, childrenWith, hasHole, itemsOf, type Node } from '../syntax/tree';
import { replace } from '../text/change';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf } from './conditions';
import { lineOf } from './declare';
import { resolveAction, resolveSymbol } from './references';
import { lowerBody } from './statements';
import { resolveTimer } from './timers';
import { resolveSubject } from './values';

type Reaction = Node<FormWith<'reaction'>>;

function actionTriggers(analysis: Analysis, node: Node<'clause'>): Trigger[] {
  const { phase, actor, action, role, second, others } = node.holes;
  if (!phase || !action) return [];
  if (actor?.text === 'every' && action.text === 'turn') {
    analysis.error('after-every-turn', 'Write “on every turn”: it already runs at the end of the turn.', node.head, {
      title: 'Change to “on every turn”',
      change: present([replace(phase.span, 'on'), node.end && replace(node.end, 'end on')]),
    });
    return [];
  }
  const namesActor = node.spelledFor?.from !== undefined;
  if (namesActor && analysis.dialect === '3.3') {
    analysis.error(
      'clause-needs-it',
      `Write “${phase.text} ${action.text} it”: this story is in Chord 3.3.`,
      node.head,
      actor ? undefined : { title: 'Add “it”', change: [replace(action.span, `${action.text} it`)] },
    );
    return [];
  }
  const implied: Value | undefined = namesActor ? { kind: 'it' } : undefined;
  const who = actor ? resolveSubject(analysis, actor, node) : implied;
  const isSetting = second && action.text === 'setting';
  const other = isSetting
    ? ({ kind: 'word', word: second.text } as const)
    : second && resolveSubject(analysis, second, node);
  return [action, ...itemsOf(others)].map((verb) => ({
    kind: 'action',
    phase: phase.text,
    action: resolveAction(analysis, verb, node),
    actor: who,
    role: role?.text,
    second: other,
  }));
}

function triggersOf(analysis: Analysis, node: Reaction): Trigger[] {
  switch (node.form) {
    case 'clause':
      return actionTriggers(analysis, node);
    case 'every-turn':
      return [{ kind: 'every-turn' }];
    case 'hearing': {
      const sound = node.holes.sound && resolveSymbol(analysis, 'sound', node.holes.sound, node);
      return sound && !node.broken ? [{ kind: 'hearing', sound: sound.name }] : [];
    }
    case 'when-expires': {
      const timer = node.holes.timer && resolveTimer(analysis, node.holes.timer, node);
      return timer !== undefined && !node.broken ? [{ kind: 'timer', timer }] : [];
    }
    case 'when-moves': {
      const who = node.holes.who && resolveSubject(analysis, node.holes.who, node);
      return who && !node.broken ? [{ kind: 'moves', who }] : [];
    }
  }
}

/** Two rules for one action would hide each other, except that arrivals may be told apart by their conditions. */
function checkRepeats(analysis: Analysis, clauses: readonly Node<'clause'>[]): void {
  const seen = new Map<string, Node>();
  for (const clause of clauses) {
    const { phase, actor, action, role, second, during } = clause.holes;
    const byCondition = analysis.dialect !== '3.3' || action?.text === 'entering' || action?.text === 'leaving';
    const gate = byCondition ? clause.holes.while : undefined;
    const key = [phase, actor, action, role, second, during, gate].map((hole) => hole?.text).join('|');
    const earlier = seen.get(key);
    if (earlier && !clause.broken)
      analysis.error(
        'duplicate-clause',
        `There is already an ${quote(`${phase?.text} ${action?.text}`)} rule here, on ${lineOf(analysis, earlier, clause)}. Join the two, with “when” on the statements that differ.`,
        clause.head,
      );
    else seen.set(key, clause);
  }
}

function conditionOf(analysis: Analysis, node: Reaction, site: Site): Condition | undefined {
  const { during } = node.holes;
  const chapter = during && resolveSymbol(analysis, 'chapter', during, node);
  return chapter ? { kind: 'story-chapter', site, relation: 'during', chapter: chapter.name } : gateOf(analysis, node);
}

function orderOf(analysis: Analysis, node: Reaction): Rule['order'] {
  if (!hasHole(node, 'order')) return undefined;
  const { order, trait } = node.holes;
  return order && trait && resolveSymbol(analysis, 'trait', trait, node) && { relation: order.text, trait: trait.text };
}

export function lowerRules(analysis: Analysis, owner: Node | undefined): Rule[] {
  const nodes = childrenWith(owner, 'reaction');
  if (nodes.length > 1) checkRepeats(analysis, childrenOf(owner, 'clause'));
  const rules: Rule[] = [];
  for (const node of nodes) {
    const site = analysis.site(node);
    const triggers = triggersOf(analysis, node);
    const gate = conditionOf(analysis, node, site);
    const once = node.holes.once !== undefined;
    const order = orderOf(analysis, node);
    const body = lowerBody(analysis, node);
    for (const trigger of triggers) rules.push({ trigger, site, while: gate, once, order, body });
  }
  return rules;
}
