import { type FormIn, formsIn, type FormWith } from '../../language/forms';
import type { LoweredHoles } from '../program/rules';
import type { Anchor, Machine, MachineTrigger, Sequence, StoryChapter, Timer, Transition } from '../program/schedule';
import { childOf, childrenOf, childrenWith, type Hole, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf, lowerCondition, lowerHoles } from './conditions';
import { resolveEntity } from './entity-names';
import type { StorySymbol } from './model';
import { lowerProse } from './phrases';
import { resolveAction, resolveSymbol } from './references';
import { lowerBranch } from './statements';
import { resolveSubject } from './values';

function anchorOf(analysis: Analysis, step: Node<FormIn<'sequence'>>): Anchor | undefined {
  switch (step.form) {
    case 'at-turn': {
      const holes = lowerHoles(analysis, step);
      return holes && { kind: 'at-turn', turn: holes.turn };
    }
    case 'later': {
      const holes = lowerHoles(analysis, step);
      return holes && { kind: 'later', turns: holes.turns };
    }
    case 'becomes': {
      const holes = lowerHoles(analysis, step);
      return holes && { kind: 'becomes', owner: holes.owner, state: holes.state };
    }
    case 'sets-off':
    case 'comes-into-sight': {
      const holes = lowerHoles(analysis, step);
      if (!holes) return undefined;
      const [site, owner] = [analysis.site(step), { kind: 'entity', entity: holes.subject } as const];
      return step.form === 'sets-off'
        ? { kind: 'becomes', owner, state: 'under way', test: { kind: 'under-way', site, subject: owner } }
        : {
            kind: 'becomes',
            owner,
            state: 'in sight',
            test: { kind: 'sighted', site, subject: owner, band: 'in sight' },
          };
    }
    default:
      return step satisfies never;
  }
}

const STEP_FORMS = formsIn('sequence');

export function lowerSequences(analysis: Analysis): Sequence[] {
  return analysis.all('sequence').map(({ node, name }) => ({
    site: analysis.site(node),
    name,
    steps: present(
      childrenOf(node, ...STEP_FORMS).map((step) => {
        const anchor = anchorOf(analysis, step);
        const { site, body } = lowerBranch(analysis, step);
        return anchor && { site, body, anchor };
      }),
    ),
  }));
}

function triggerOf(analysis: Analysis, line: Node<FormWith<'transition'>>): MachineTrigger | undefined {
  switch (line.form) {
    case 'when-event':
      return line.holes.event && { kind: 'event', event: line.holes.event.text };
    case 'when-condition':
      return conditionTrigger(analysis, line);
    case 'when-action':
      return actionTrigger(analysis, line);
    default:
      return line satisfies never;
  }
}

/** One word is an action, unless it names a condition or a state of the story. */
function conditionTrigger(analysis: Analysis, line: Node<'when-condition'>): MachineTrigger | undefined {
  const condition = line.holes.condition?.node;
  const word = condition?.form === 'named' ? condition.holes.condition : undefined;
  if (word && !analysis.find('condition', word.text) && !analysis.find('state', word.text))
    return { kind: 'action', action: resolveAction(analysis, word, line) };
  return condition && { kind: 'condition', condition: lowerCondition(analysis, condition) };
}

function actionTrigger(analysis: Analysis, line: Node<'when-action'>): MachineTrigger | undefined {
  const { action, target } = line.holes;
  const subject = target && resolveSubject(analysis, target, line);
  if (subject && subject.kind !== 'entity')
    return analysis.error('not-a-thing', 'Name a role or an entity here.', target.span);
  return action && subject && { kind: 'action', action: resolveAction(analysis, action, line), target: subject.entity };
}

function lowerMachine(analysis: Analysis, machine: StorySymbol): Machine {
  const nodes = childrenOf(machine.node, 'machine-state');
  const indexOf = (line: Node, name: Hole | undefined): number | undefined => {
    const state = name && resolveSymbol(analysis, 'machine-state', name, line, machine);
    return state && nodes.findIndex((node) => node === state.node);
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
      (effect) => [effect.holes.edge?.text, lowerBranch(analysis, effect)] as const,
    );
    const transitions = childrenWith(node, 'transition').map((line): Transition | undefined => {
      const [trigger, to] = [triggerOf(analysis, line), indexOf(line, line.holes.to)];
      return trigger && to !== undefined
        ? { site: analysis.site(line), trigger, while: gateOf(analysis, line), to }
        : undefined;
    });
    return {
      site: analysis.site(node),
      name: node.holes.name?.text ?? '',
      terminal: node.holes.terminal !== undefined,
      transitions: present(transitions),
      ...Object.fromEntries(effects),
    };
  });
  const starts = childOf(machine.node, 'machine-starts');
  return {
    site: analysis.site(machine.node),
    name: machine.name,
    starts: (starts && indexOf(starts, starts.holes.state)) ?? 0,
    states,
  };
}

export function lowerMachines(analysis: Analysis): Machine[] {
  return analysis.all('machine').map((machine) => lowerMachine(analysis, machine));
}

export function lowerTimers(analysis: Analysis): Timer[] {
  const odds = (line: Node<'meanwhile' | 'interrupted'> | undefined): number | undefined =>
    line?.holes.odds ? Math.max(1, Number(line.holes.odds.text)) : undefined;
  return analysis.all('timer').map(({ node, name }) => {
    const meanwhile = childOf(node, 'meanwhile');
    return {
      site: analysis.site(node),
      name,
      owner: node.holes.owner && resolveEntity(analysis, node.holes.owner, node),
      stages: childrenOf(node, 'timer-stage').map((stage) => ({
        site: analysis.site(stage),
        word: foldName(stage.holes.word?.text ?? ''),
        text: childrenOf(stage, 'prose').map((prose) => lowerProse(analysis, prose))[0],
      })),
      meanwhile: meanwhile && { ...lowerBranch(analysis, meanwhile), odds: odds(meanwhile) },
      interruptOdds: odds(childOf(node, 'interrupted')),
    };
  });
}

function beginningOf({ room, timer, owner, state }: LoweredHoles<'begins'>): StoryChapter['begins'] {
  if (room !== undefined) return { kind: 'visit', room };
  if (timer !== undefined) return { kind: 'timer', timer };
  return owner && state ? { kind: 'becomes', owner, state } : { kind: 'start' };
}

export function lowerChapters(analysis: Analysis): StoryChapter[] {
  const rows = analysis.declarationsOf('define-chapters').flatMap((node) => childrenOf(node, 'story-chapter-row'));
  return rows.flatMap((row, at) => {
    const line = childOf(row, 'begins');
    if (!line)
      analysis.error('chapter-needs-start', 'Say when this chapter begins, with a “begins when” line.', row.head);
    const holes = line && lowerHoles(analysis, line);
    if (!holes) return [];
    const begins = beginningOf(holes);
    if ((begins.kind === 'start') !== (at === 0))
      analysis.error('chapter-start', 'The first chapter begins when the game starts, and no other does.', line.head);
    const summary = childOf(row, 'prose');
    return [
      {
        site: analysis.site(row),
        key: foldName(row.holes.key?.text ?? ''),
        title: row.holes.title?.text ?? '',
        begins,
        summary: summary && lowerProse(analysis, summary),
      },
    ];
  });
}
