import type { Lowered } from './holes';
import type { EntityId } from '../program/ids';
import type { Anchor, Machine, MachineTrigger, Sequence, StoryChapter, Timer, Transition } from '../program/schedule';
import type { Value } from '../program/value';
import { childOf, childrenOf, holeText, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf, lowerCondition, lowerLine } from './conditions';
import { resolveEntity } from './entity-names';
import type { StorySymbol } from './model';
import { lowerProse } from './phrases';
import { resolveAction, resolveSymbol } from './references';
import { lowerBranch } from './statements';
import { resolveSubject } from './values';

export function lowerSequences(analysis: Analysis): Sequence[] {
  return analysis.all('sequence').map(({ node, name }) => ({
    site: analysis.site(node),
    name,
    steps: childrenOf(node, 'at-turn', 'later', 'becomes').flatMap((step) => {
      const holes = lowerLine(analysis, step);
      const branch = lowerBranch(analysis, step);
      return holes ? [{ ...branch, anchor: { kind: step.form, ...holes } as Anchor }] : [];
    }),
  }));
}

function triggerOf(analysis: Analysis, line: Node): MachineTrigger | undefined {
  const { event, condition, action, target } = line.holes;
  if (event) return { kind: 'event', event: event.text };
  const word = condition?.node?.form === 'named' ? condition.node.holes.condition : undefined;
  if (word && !analysis.find('condition', word.text) && !analysis.find('state', word.text))
    return { kind: 'action', action: resolveAction(analysis, word, line) };
  if (condition) return { kind: 'condition', condition: lowerCondition(analysis, condition.node!) };
  const subject = target && resolveSubject(analysis, target, line);
  if (subject && subject.kind !== 'entity')
    return analysis.error('not-a-thing', 'Name a role or an entity here.', target.span);
  return action && subject && { kind: 'action', action: resolveAction(analysis, action, line), target: subject.entity };
}

function lowerMachine(analysis: Analysis, machine: StorySymbol): Machine {
  const nodes: Node[] = childrenOf(machine.node, 'machine-state');
  const indexOf = (line: Node | undefined, hole: string): number | undefined => {
    const state = line?.holes[hole] && resolveSymbol(analysis, 'machine-state', line.holes[hole], line, machine);
    return state && nodes.indexOf(state.node);
  };
  for (const role of childrenOf(machine.node, 'role'))
    if (role.holes.entity) resolveEntity(analysis, role.holes.entity, role);
  if (nodes.length === 0)
    analysis.error(
      'empty-machine',
      `The machine ${quote(machine.name)} needs at least one “state”.`,
      machine.node.head,
    );
  const states = nodes.map((node) => {
    const effects = childrenOf(node, 'machine-effect').map(
      (effect) => [holeText(effect, 'edge'), lowerBranch(analysis, effect)] as const,
    );
    const transitions = childrenOf(node, 'when-event', 'when-condition', 'when-action').map(
      (line): Transition | undefined => {
        const [trigger, to] = [triggerOf(analysis, line), indexOf(line, 'to')];
        return trigger && to !== undefined
          ? { site: analysis.site(line), trigger, ...gateOf(analysis, line), to }
          : undefined;
      },
    );
    return {
      site: analysis.site(node),
      name: holeText(node, 'name') ?? '',
      terminal: node.holes.terminal !== undefined,
      transitions: present(transitions),
      ...Object.fromEntries(effects),
    };
  });
  return {
    site: analysis.site(machine.node),
    name: machine.name,
    starts: indexOf(childOf(machine.node, 'machine-starts'), 'state') ?? 0,
    states,
  };
}

export function lowerMachines(analysis: Analysis): Machine[] {
  return analysis.all('machine').map((machine) => lowerMachine(analysis, machine));
}

export function lowerTimers(analysis: Analysis): Timer[] {
  const odds = (line: Node | undefined): number | undefined =>
    line?.holes.odds ? Math.max(1, Number(line.holes.odds.text)) : undefined;
  return analysis.all('timer').map(({ node, name }) => {
    const meanwhile = childOf(node, 'meanwhile');
    return {
      site: analysis.site(node),
      name,
      owner: node.holes.owner && resolveEntity(analysis, node.holes.owner, node),
      stages: childrenOf(node, 'timer-stage').map((stage) => ({
        site: analysis.site(stage),
        word: foldName(holeText(stage, 'word') ?? ''),
        text: stage.children[0] && lowerProse(analysis, stage.children[0]),
      })),
      meanwhile: meanwhile && { ...lowerBranch(analysis, meanwhile), odds: odds(meanwhile) },
      interruptOdds: odds(childOf(node, 'interrupted')),
    };
  });
}

function beginningOf({ room, timer, owner, state }: Lowered): StoryChapter['begins'] {
  if (room !== undefined) return { kind: 'visit', room: room as EntityId };
  if (timer !== undefined) return { kind: 'timer', timer: timer as number };
  return owner ? { kind: 'becomes', owner: owner as Value, state: state as string } : { kind: 'start' };
}

export function lowerChapters(analysis: Analysis): StoryChapter[] {
  const rows = analysis.declarations.flatMap((node) => childrenOf(node, 'story-chapter-row'));
  return rows.flatMap((row, at) => {
    const line = childOf(row, 'begins');
    const holes = line
      ? lowerLine(analysis, line)
      : analysis.error('chapter-needs-start', 'Say when this chapter begins, with a “begins when” line.', row.head);
    if (!holes) return [];
    const begins = beginningOf(holes);
    if ((begins.kind === 'start') !== (at === 0))
      analysis.error('chapter-start', 'The first chapter begins when the game starts, and no other does.', line!.head);
    const summary = childOf(row, 'prose');
    return [
      {
        site: analysis.site(row),
        key: foldName(holeText(row, 'key') ?? ''),
        title: holeText(row, 'title') ?? '',
        begins,
        ...(summary && { summary: lowerProse(analysis, summary) }),
      },
    ];
  });
}
