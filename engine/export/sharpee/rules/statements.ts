import type { StorySymbol } from '../../../compiler/analysis/model';
import { symbolsOfKind } from '../../../compiler/analysis/symbols';
import {
  anyHoles,
  childrenWith,
  closest,
  holeEntries,
  mayStandUnder,
  type Node,
  type ValidNode,
} from '../../../compiler/syntax/tree';
import { toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import { FORM_IDS, formStandsIn, FORMS } from '../../../language/forms';
import type { Additions } from '../additions';
import { allOf } from '../condition-text';
import {
  addCondition,
  asLines,
  changesNothingEarly,
  dropping,
  leavingOut,
  linesWhen,
  nodesIn,
  withOwnerNamed,
} from '../edits';
import { takesSubject, validAs, validChildren } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Statements about states and fields. */

function casesAsLines(view: StoryView, additions: Additions, select: Node): string[] {
  const cases = validChildren(select, 'case').map((arm) => ({ state: arm.holes.value.text, arm }));
  if (changesNothingEarly(cases.map(({ arm }) => arm)))
    return cases.flatMap(({ state, arm }) => linesWhen(view, arm.children, state));
  // A case may change the state, so which one applies is noted first.
  const noted = cases.map((one) => ({ ...one, flag: additions.flag(`was-${one.state}`) }));
  return [
    ...noted.map(({ state, flag }) => `raise ${flag} by 1 when ${state}`),
    ...noted.flatMap(({ arm, flag }) => linesWhen(view, arm.children, `${flag} is at least 1`)),
    ...noted.map(({ flag }) => `lower ${flag} by 1`),
  ];
}

export const selectOnStory: SharpeeRule = {
  code: 'sharpee-select-story',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('select-on'), (node) => {
      const { subject } = node.holes;
      return (
        view.subjectIn(node, subject, subject.text.replace(/['’]s state$/, '')).kind === 'story' && {
          node,
          problem: 'Sharpee cannot choose by the story’s state.',
          repair: {
            does: 'gives each statement a “when”',
            change: (additions) => [view.replaceLines(node, casesAsLines(view, additions, node))],
          },
        }
      );
    }),
};

/** Whether a condition means the same in a named condition, once its owner is named. */
function standsAlone(view: StoryView, condition: Node): boolean {
  return nodesIn(condition).every((node) =>
    holeEntries(node).every(([, hole]) => {
      if (hole.items || !takesSubject(hole)) return true;
      const holder = hole.text.replace(/^its .*/, 'it').replace(/['’]s .*/, '');
      return !['it', 'match', 'slot'].includes(view.subjectIn(node, hole, holder).kind);
    }),
  );
}

function inspectConditionalSet(view: StoryView, node: ValidNode<'set'>): Finding | undefined {
  const condition = node.holes.when?.node;
  if (!condition || view.symbolsIn(node, node.holes.target, 'counter').length > 0) return undefined;
  const problem = 'In Sharpee “set” takes no “when”.';
  const room = view.model.draft.entities.find(({ kind }) => kind === 'room');
  const line = `set ${node.holes.target.text} to ${view.text(node.holes.value)}`;
  if (!room || !standsAlone(view, condition) || line.includes('the match'))
    return { node, problem, repair: dropping(view, node) };
  return {
    node,
    problem,
    repair: {
      does: 'puts it in an “each” that runs once or not at all',
      change: (additions) => {
        const once = allOf([`it is ${view.nameOf(room)}`, withOwnerNamed(view, condition)]);
        const name = additions.condition(toKey(`sets ${node.holes.target.text}`), once);
        return [asLines(view, node, [`each ${name}`, `  ${line}`, 'end each'])];
      },
    },
  };
}

export const conditionalSets: SharpeeRule = {
  code: 'sharpee-set-when',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) => findingsAmong(view.find('set'), (node) => inspectConditionalSet(view, node)),
};

function changesTo(state: StorySymbol): ValidNode<'change'>[] {
  return state.references.flatMap(({ node }) => validAs(node, 'change') ?? []);
}

/** The lines whose conditions settle whether a statement runs. */
function gatesOver(statement: Node): Node[] {
  const gates: Node[] = [...statement.inner];
  for (let outer = statement.parent; outer; outer = outer.parent)
    gates.push(...(outer.form === 'case' || outer.form === 'becomes' ? [outer] : outer.inner), ...refusalsOf(outer));
  return gates.flatMap((gate) => (gate.inline ? nodesIn(gate) : gate));
}

function refusalsOf(rule: Node): Node[] {
  return childrenWith(rule, 'refusal').flatMap((line) => anyHoles(line).condition?.node ?? []);
}

/** Whether the second can only run after the first: both are in one sequence or one machine, in that order. */
function comesLater(first: Node, second: Node): boolean {
  const timeline = closest(first, 'define-sequence', 'define-machine');
  return timeline !== undefined && timeline === closest(second, timeline.form) && second.span.start > first.span.start;
}

function inspectChange(
  view: StoryView,
  node: ValidNode<'change'>,
  line: readonly StorySymbol[],
  at: number,
): Finding | undefined {
  const later = line.slice(at + 1).filter((state) => changesTo(state).some((other) => !comesLater(node, other)));
  const asksAboutLine = (gate: Node): boolean => view.referencesIn(gate).some(({ symbol }) => line.includes(symbol));
  if (!later[0] || gatesOver(node).some(asksAboutLine)) return undefined;
  const target = node.holes.target.text;
  const tests = later.map(({ name, owner }) => (owner ? `${target} is not ${name}` : `not ${name}`));
  return {
    node,
    problem: `If this runs once ${quote(later[0].name)} has been reached, Sharpee abandons the turn.`,
    repair: { does: 'adds a “when”', change: () => addCondition(view, node, 'when', allOf(tests)) },
  };
}

export const backwardChanges: SharpeeRule = {
  code: 'sharpee-state-back',
  inSharpee: 'differs',
  find: (view) =>
    symbolsOfKind(view.model, 'state').flatMap((state) => {
      const line = view.model.declared.get(state.node) ?? [];
      const holes = validAs(state.node, 'states')?.holes;
      if (!holes || holes.reversible || holes.names.items.length < 3) return [];
      return findingsAmong(changesTo(state), (node) => inspectChange(view, node, line, line.indexOf(state)));
    }),
};

export const misplacedStatements: SharpeeRule = {
  code: 'sharpee-statement-place',
  inSharpee: 'refused',
  warning: 'statement-misplaced',
  find: (view) =>
    findingsAmong(
      view.find(...FORM_IDS.filter((form) => FORMS[form].within && formStandsIn(form, 'statement'))),
      (node) =>
        !mayStandUnder(node.row, node.parent) && {
          node,
          problem: 'Sharpee refuses it.',
          repair: leavingOut(view, node),
        },
    ),
};
