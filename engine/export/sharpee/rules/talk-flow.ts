import type { Change } from '../../../compiler/text/change';
import { deflectedRow, isJunction, saysOneLine } from '../../../compiler/analysis/characters/rows';
import { setHoles } from '../../../compiler/syntax/placing';
import {
  childrenOf,
  closestWith,
  declarationOf,
  hasRole,
  isForm,
  type Node,
  statementsOf,
  walk,
} from '../../../compiler/syntax/tree';
import { Additions } from '../additions';
import { asLines, changesNothingEarly, drop, dropping, linesWhen } from '../edits';
import { whenOf } from '../nodes';
import { textsUnder } from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import { StoryView } from '../story-view';
import { pageIn } from './conversations';

/** Answers that wait for a condition, and deflections that Sharpee cannot follow. */

/** Steps that run only if a condition holds as they begin. Where one of them could change it, a flag holds its answer. */
function gating(
  view: StoryView,
  additions: Additions,
  steps: readonly Node[],
  gate: string,
): { first: string[]; test: string } {
  if (changesNothingEarly(steps)) return { first: [], test: gate };
  const flag = additions.flag('held');
  return { first: [`lower ${flag} by 1`, `raise ${flag} by 1 when ${gate}`], test: `${flag} is at least 1` };
}

export const gatedAnswers: SharpeeRule = {
  code: 'sharpee-answer-when',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('answer'), (node) => {
      const gate = whenOf(node);
      if (!gate) return false;
      const change = (additions: Additions): Change => {
        const steps = statementsOf(node).filter((line) => !isForm(line, 'then-asks', 'leave'));
        const { first, test } = gating(view, additions, steps, view.text(gate));
        const gated = steps.map((line, at) =>
          asLines(view, line, [...(at === 0 ? first : []), ...linesWhen(view, [line], test)]),
        );
        return [...setHoles(pageIn(view), node, { when: undefined }), ...gated];
      };
      const does =
        'puts the condition on its steps, so that given too early it only ends the question, or asks the next';
      return {
        node,
        problem: 'Sharpee has no answers that wait for a condition.',
        repair: { does, cost: 'differs', change },
      };
    }),
};

/** Why Sharpee cannot follow a deflection to the row that it names. */
function troubleWith(node: Node, row: Node, target: Node): string | undefined {
  if (whenOf(node)) return 'Sharpee’s “deflect to” takes no condition.';
  if (isForm(declarationOf(node), 'define-initiative', 'define-conversation'))
    return 'Sharpee stops with an error if this is reached while the person speaks unasked.';
  if (row.form !== 'topic') return undefined;
  if (statementsOf(target).some((line) => isForm(line, 'then-asks', 'leave', 'deflect')))
    return 'From a topic, Sharpee does not ask the question that the other row leads to.';
  return isJunction(target) && textsUnder(row).length + textsUnder(target).length > 1
    ? 'From a topic, Sharpee says only the first line of the two rows.'
    : undefined;
}

function leadsBack(view: StoryView, row: Node, passed: readonly Node[]): boolean {
  const targets = statementsOf(row).flatMap(
    (line) => (line.form === 'deflect' && deflectedRow(view.model, line)) || [],
  );
  return passed.includes(row) || targets.some((target) => leadsBack(view, target, [...passed, row]));
}

function inspectDeflection(view: StoryView, node: Node): Finding | false {
  const [row, target] = [closestWith(node, 'rule'), deflectedRow(view.model, node)];
  const problem = row && target && troubleWith(node, row, target);
  if (!problem) return false;
  let isCounted = false;
  walk(target, (line) => void (isCounted ||= line.form === 'asked'));
  // Such a row means nothing in another place, and a circle of rows has no end to copy.
  if (isCounted || leadsBack(view, target, [row]))
    return whenOf(node) ? { node, problem, repair: dropping(view, node) } : false;
  const hasSaidAll = saysOneLine(view.model, row) && childrenOf(row, 'phrase').some((line) => !whenOf(line));
  const steps = statementsOf(target).filter(
    (line) => !hasRole(line, 'refusal') && !(hasSaidAll && line.form === 'phrase'),
  );
  const change = (additions: Additions): Change => {
    const gate = whenOf(node);
    const { first = [], test = undefined } = gate ? gating(view, additions, steps, view.text(gate)) : {};
    // A text that stands under its statement must not be declared twice.
    const copyOf = (line: Node): string[] => {
      const lines = test === undefined ? view.linesOf(line) : linesWhen(view, [line], test);
      return line.form === 'phrase' ? lines.slice(0, 1) : lines;
    };
    return [steps.length > 0 ? asLines(view, node, [...first, ...steps.flatMap(copyOf)]) : drop(view, node)];
  };
  return { node, problem, repair: { does: 'copies that row’s steps here', change } };
}

export const farDeflections: SharpeeRule = {
  code: 'sharpee-deflect-copy',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('deflect'), (node) => inspectDeflection(view, node)),
};
