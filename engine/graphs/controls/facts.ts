import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenWith, hasRole, type Node, walk } from '../../compiler/syntax/tree';
import { entityNamed, ownerOf } from '../../compiler/analysis/symbols';
import {
  conjunctsOf,
  isNegative,
  joined,
  meaningOf,
  negated,
  operandsOf,
  type Path,
  withPart,
} from '../../editing/logic';
import { formsInside } from '../../editing/offers';
import { conditionHoleOf, conditionOf } from '../../editing/requirements';
import { pointsFor } from '../../runtime/rules/progress';
import { filling } from './fill';
import { skeleton } from './gaps';
import { changing, type Meaning, refusing } from './meaning';
import { type Handler, searching } from './searching';
import { testOffers } from './tests';

/** What a fact is wired to: a rule that requires it, a way that it opens, a phrase that it gates, a step that it meets. */

export const TAKES_NO_CONDITION: Meaning = refusing('This takes no condition. Open it, and add a Branch.');

function askedByStep(story: Compilation, step: Node, test: NodeSpec): Meaning {
  const [question] = childrenWith(step, 'question');
  const listed = (condition: NodeSpec | undefined): NodeSpec => ({ form: 'listed-condition', holes: { condition } });
  if (!question || question.form === 'ask-count') return refusing('This step counts. Change what it asks first.');
  if (question.form !== 'ask-when')
    return filling(story, { destination: { to: 'block', parent: question }, spec: listed(test) });
  const spec = { form: 'ask-all', children: [listed(conditionOf(story, question)), listed(test)] } as const;
  return filling(story, { destination: { to: 'replacement', node: question }, spec });
}

function canRefuse({ model }: Compilation, node: Node): boolean {
  return hasRole(node, 'rule') && formsInside(model.dialect, node.form, node).includes('must');
}

export function canRequire(story: Compilation, node: Node): boolean {
  return node.form === 'step' || canRefuse(story, node) || (node.form !== 'exit' && gateOf(node) !== undefined);
}

/** The hole for what a line waits for. An answer, a beat and an initiative row have a `when`. */
function gateOf(node: Node): string | undefined {
  return ['while', ...(hasRole(node, 'rule') ? ['when'] : [])].find((hole) => node.row.holes[hole]);
}

/** What it means to make a line wait for a test. Nothing if it cannot. */
export function requiring(story: Compilation, node: Node, test: NodeSpec): Meaning | undefined {
  if (node.form === 'step') return askedByStep(story, node, test);
  if (canRefuse(story, node)) {
    const spec = skeleton(story.model.dialect, 'must', { condition: test });
    return filling(story, { destination: { to: 'flow', at: node, port: 'inside' }, spec });
  }
  if (!canRequire(story, node)) return undefined;
  const old = conditionOf(story, node, gateOf(node));
  // A way is blocked while anything that it waits for is lacking.
  const spec =
    node.form === 'barrier'
      ? joined('or', [...(old ? [old] : []), negated(test)])
      : joined('and', [...conjunctsOf(old), test]);
  return spec && filling(story, { destination: { to: 'condition', node, hole: gateOf(node) }, spec });
}

const require: Handler<'require'> = (story, { node }, typed) => {
  const choices = testOffers(story.model, node.form === 'step' ? undefined : node, typed).map(({ spec, ...words }) => ({
    ...words,
    meaning: requiring(story, node, spec) ?? TAKES_NO_CONDITION,
  }));
  return searching('Needs', 'world', 'What must be true?', choices, typed);
};

/** The same for a test and its opposite, however each names its things. */
function topicOf({ model }: Compilation, at: Node, test: NodeSpec): string {
  const { form, holes = {} } = isNegative(test) ? negated(test) : test;
  const named = Object.entries(holes).map(([name, value]) => {
    const symbol = value === 'it' ? ownerOf(model, at) : entityNamed(model, String(value));
    return [name, symbol?.key ?? value];
  });
  if (form === 'compare') return `compare ${holes.counter}`;
  if (form === 'score-earned') return `earned ${holes.score}`;
  if (form === 'scored') return `total ${holes.amount}`;
  if (form === 'rank-reached') return `total ${pointsFor(model.draft, String(holes.rank))}`;
  return meaningOf({ form: form === 'holds' ? 'has' : form, holes: Object.fromEntries(named) });
}

function pathTo(condition: NodeSpec, isWanted: (test: NodeSpec) => boolean): Path | undefined {
  const operands = operandsOf(condition);
  if (operands.length === 0) return isWanted(condition) ? [] : undefined;
  for (const [at, operand] of operands.entries()) {
    const path = pathTo(operand, isWanted);
    if (path) return [at, ...path];
  }
  return undefined;
}

const unrequire: Handler<'unrequire'> = (story, { node, test }) => {
  const lines: Node[] = [];
  walk(node, (line) => void (line.inline || (conditionHoleOf(line) !== undefined && lines.push(line))));
  for (const line of lines) {
    const condition = conditionOf(story, line);
    const path =
      test && condition && pathTo(condition, (one) => topicOf(story, line, one) === topicOf(story, line, test));
    if (!condition || !path) continue;
    const rest = withPart(condition, path, undefined);
    const stays = rest !== undefined || (conditionHoleOf(line) === gateOf(line) && line.form !== 'barrier');
    if (stays) return changing({ gesture: 'setCondition', node: line, condition: rest });
    return line.form === 'ask-when'
      ? refusing('A step has to ask something. Wire another fact to it first.')
      : { kind: 'remove', lines: [line] };
  }
  const what = node.form === 'create' ? 'its key' : 'a branch or a named condition';
  return refusing(`That is asked through ${what}. Change it on its own card.`);
};

export const FACT_CONTROLS = { require, unrequire };
