import { type FormId, FORMS } from '../../language/forms';
import type { Branch, Case, Statement } from '../program/rules';
import type { Value } from '../program/value';
import { childIndent, insertText, removeLines } from '../syntax/placing';
import { childOf, childrenOf, holeItems, isStatement, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { textAt } from '../text/sources';
import { quote } from '../text/wording';
import { lowerAct } from './acting';
import { type Analysis, present } from './analysis';
import { checkSelects, lowerLine } from './conditions';
import type { Lowered } from './holes';
import { membersOf } from './scope';
import { resolveAgainst } from './values';

export const REFUSAL_FORMS: readonly FormId[] = ['refuse', 'refuse-when', 'must'];
const MUTATIONS: readonly FormId[] = ['set', 'change', 'move', 'remove', 'award', 'adjust'];
const ENDINGS: readonly FormId[] = ['win', 'lose', 'kill'];

function checkChange(analysis: Analysis, node: Node, { target, state }: Lowered): void {
  if (['slot', 'match', 'actor', 'field', 'location'].includes((target as Value).kind)) return;
  const symbols = membersOf(analysis, 'state', state as string, target as Value, node);
  const isFirstOfOneWay =
    symbols.length > 0 &&
    symbols.every(
      (symbol) => !symbol.node.holes.reversible && holeItems(symbol.node, 'names')[0]!.span.start === symbol.span.start,
    );
  // A thing with two lines of states may step from one line to the start of the other.
  if (!isFirstOfOneWay) return;
  const line = symbols[0]!.node;
  const fix = {
    title: 'Make the states reversible',
    change: [
      {
        file: line.head.file,
        start: line.head.start + 'states'.length,
        end: line.head.start + 'states'.length,
        text: ', reversible',
      },
    ],
  };
  analysis.error(
    'irreversible-state',
    `These states only go forwards, and ${quote(state as string)} is the first, so nothing can change to it. Write “states, reversible:” to allow going back.`,
    node.holes.state!.span,
    fix,
  );
}

function lowerCases(analysis: Analysis, node: Node, subject: Value): Case[] {
  return present(
    childrenOf(node, 'case').map((arm) => {
      const value = arm.holes.value && resolveAgainst(analysis, arm.holes.value, subject, arm);
      const body = lowerBody(analysis, arm);
      return value && { site: analysis.site(arm), value: foldName(arm.holes.value!.text), body };
    }),
  );
}

function lowerStatement(analysis: Analysis, node: Node): Statement | undefined {
  if (!isStatement(node) || FORMS[node.form].kept) return undefined;
  const site = analysis.site(node);
  const holes = lowerLine(analysis, node);
  const inner = FORMS[node.form].body === 'statement' ? { body: lowerBody(analysis, node) } : {};
  if (!holes) return undefined;
  if (node.form === 'act') return lowerAct(analysis, node, holes);
  if (node.form === 'change') checkChange(analysis, node, holes);
  if (node.form === 'each') checkSelects(analysis, node.holes.condition!);
  if (node.form === 'select-on') holes.cases = lowerCases(analysis, node, holes.subject as Value);
  if (node.form === 'select')
    holes.alternatives = childrenOf(node, 'alternative').map((alternative) => lowerBranch(analysis, alternative));
  if (node.form === 'kill' && !holes.phrase && childOf(node, 'prose')) holes.phrase = unnamedPhraseKey(site);
  if (node.form === 'remove' && (holes.thing as Value).kind === 'player')
    return analysis.error(
      'remove-player',
      'The player cannot be removed. To end the story, write “kill the player” or “lose”.',
      node.head,
    );
  if (node.form === 'set' && !['field', 'counter'].includes((holes.target as Value).kind))
    return analysis.error(
      'not-a-field',
      '“set” gives a value to a trait’s field. To put a thing in a state, write “change”.',
      node.holes.target!.span,
    );
  if (holes.value === 'unsimulated') return undefined;
  return { kind: node.form, site, ...holes, ...inner } as Statement;
}

/** A key that no author can write, for text that stands under `kill the player`. */
export function unnamedPhraseKey(site: number): string {
  return `text ${site}`;
}

function checkRefusal(analysis: Analysis, holder: Node, refusal: Node, earlier: readonly Node[]): void {
  if (holder.form === 'define-action') return;
  const isAfter = holder.holes.phase?.text === 'after';
  if (holder.form !== 'topic' && (holder.form !== 'clause' || isAfter)) {
    const why = isAfter
      ? 'An “after” rule runs once the action has succeeded, so it cannot refuse it. Move this to an “on” rule.'
      : 'Only the first lines of an “on” rule, a topic or an action can refuse. Write “refuse when” there.';
    return analysis.error(isAfter ? 'refusal-in-after' : 'refusal-misplaced', why, refusal.head);
  }
  const effects = earlier.filter(({ form }) => !REFUSAL_FORMS.includes(form));
  if (effects.length === 0) return;
  const change = [
    insertText(
      analysis,
      holder,
      refusal.form,
      childIndent(analysis, holder) + textAt(analysis.sources, refusal.span),
      holder.children.indexOf(effects[0]!),
    ),
    removeLines(analysis, refusal),
  ];
  const mutated = effects.some(({ form }) => MUTATIONS.includes(form));
  analysis.error(
    mutated ? 'refusal-after-mutation' : 'refusal-misplaced',
    'Refusals come first in a rule, before anything is said or changed.',
    refusal.head,
    { title: 'Move it to the top', change },
  );
}

/** The statements directly within a node. */
export function lowerBody(analysis: Analysis, holder: Node): Statement[] {
  const lines = present([holder.holes.statement?.node, ...holder.children]).filter(isStatement);
  const ending = lines.findIndex(({ form, holes }) => ENDINGS.includes(form) && !holes.when);
  if (ending >= 0 && lines[ending + 1])
    analysis.warn(
      'after-ending',
      'This follows the ending. It still runs, and what it says prints before the ending’s text.',
      lines[ending + 1]!.head,
    );
  return present(
    lines.map((line, at) => {
      if (REFUSAL_FORMS.includes(line.form) && !line.broken) checkRefusal(analysis, holder, line, lines.slice(0, at));
      if (line.form === 'refuse-when' && line.holes.condition?.node?.form === 'not')
        analysis.error(
          'negated-requirement',
          'Say what is needed instead: “‹thing› must be ‹state›: ‹phrase›”.',
          line.holes.condition.span,
        );
      return lowerStatement(analysis, line);
    }),
  );
}

export function lowerBranch(analysis: Analysis, node: Node): Branch {
  return { site: analysis.site(node), body: lowerBody(analysis, node) };
}
