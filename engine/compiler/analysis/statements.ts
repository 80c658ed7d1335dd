import type { PlayedForm } from '../../language/forms';
import type { Site } from '../program/ids';
import type { Branch, Case, LoweredLine, Statement } from '../program/rules';
import type { Value } from '../program/value';
import { childIndent, insertText, removeLines } from '../syntax/placing';
import {
  childOf,
  childrenOf,
  closestWith,
  declarationOf,
  hasRole,
  isUnplayed,
  isValid,
  itemsOf,
  mayStandUnder,
  type Node,
  statementsOf,
  type ValidNode,
} from '../syntax/tree';
import { insert } from '../text/change';
import { foldName } from '../text/names';
import { textAt } from '../text/sources';
import { quote } from '../text/wording';
import { lowerAct } from './acting';
import { type Analysis, present } from './analysis';
import { isTalkBlock, modelledIn } from './characters/modelled';
import { requiresBreaking } from './characters/tests';
import { checkSelects, lowerCondition, lowerLine } from './conditions';
import { lowerDeflection } from './deflection';
import type { SymbolOf } from './model';
import { noteNamed } from './references';
import { membersOf } from './scope';
import { ownerOf } from './symbols';
import { lowerDriving, lowerStockField, namesVehicle, stockFieldIn } from './transport-lines';
import { resolveAgainst, TEMPER } from './values';

const KNOWN_ONLY_IN_PLAY = new Set<Value['kind']>(['slot', 'match', 'actor', 'field', 'location']);

function isFirstOfOneWay({ node, span }: SymbolOf<'state'>): boolean {
  return !node.holes.reversible && itemsOf(node.holes.names)[0]?.span.start === span.start;
}

function checkChange(analysis: Analysis, node: ValidNode<'change'>, { target, state }: LoweredLine<'change'>): void {
  if (KNOWN_ONLY_IN_PLAY.has(target.kind)) return;
  const symbols = membersOf(analysis, 'state', state, target, node);
  const head = symbols[0]?.node.head;
  // A thing with two lines of states may step from one line to the start of the other.
  if (!head || !symbols.every(isFirstOfOneWay)) return;
  analysis.error(
    'irreversible-state',
    `These states only go forwards, and ${quote(state)} is the first, so nothing can change to it. Write “states, reversible:” to allow going back.`,
    node.holes.state.span,
    { title: 'Make the states reversible', change: [insert(head.file, head.start + 'states'.length, ', reversible')] },
  );
}

function lowerCases(analysis: Analysis, node: Node, subject: Value): Case[] {
  return present(
    childrenOf(node, 'case').map((arm) => {
      const { value } = arm.holes;
      const isKnown = value && resolveAgainst(analysis, value, subject, arm);
      const body = lowerBody(analysis, arm);
      return isKnown && { site: analysis.site(arm), value: foldName(value.text), body };
    }),
  );
}

function withWhen(
  analysis: Analysis,
  { holes }: ValidNode<'timer' | 'set'>,
  line: Statement | undefined,
): Statement | undefined {
  const when = holes.when && lowerCondition(analysis, holes.when.node);
  return line && when ? Object.assign(line, { when }) : line;
}

/** Each gives nothing for a line that is wrong. Most lines are lowered by their row alone. */
const LOWERINGS: {
  readonly [F in PlayedForm]: (analysis: Analysis, node: Node<F>, site: Site) => Statement | undefined;
} = {
  refuse: lowerLine,
  'refuse-when': lowerLine,
  must: lowerLine,
  'change-player': lowerLine,
  move: lowerLine,
  adjust: lowerLine,
  award: lowerLine,
  win: lowerLine,
  lose: lowerLine,
  dress: lowerLine,
  send: lowerLine,
  timer(analysis, node, site) {
    if (!isValid(node) || !namesVehicle(analysis, node)) return lowerLine(analysis, node, site);
    return withWhen(analysis, node, lowerDriving(analysis, node, site));
  },
  'play-sound': lowerLine,
  'play-music': lowerLine,
  'stop-music': lowerLine,
  'play-ambient': lowerLine,
  'stop-ambient': lowerLine,
  'show-image': lowerLine,
  'hide-image': lowerLine,
  transition: lowerLine,
  clear: lowerLine,
  emit: lowerLine,
  'change-mood': lowerLine,
  'change-feeling': lowerLine,
  'then-asks': lowerLine,
  leave: lowerLine,
  'hold-tongue': lowerLine,
  deflect: lowerDeflection,
  phrase(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    const speaker = closestWith(node, 'conversation') && ownerOf(analysis, node);
    if (!line || !speaker || !modelledIn(analysis).has(speaker)) return line;
    return { ...line, line: requiresBreaking(line.when, speaker.index) ? 'discharges' : 'plain' };
  },
  act(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    const act = line && isValid(node) ? lowerAct(analysis, node, line) : undefined;
    if (act?.kind === 'act') noteNamed(analysis, act.action);
    return act;
  },
  change(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    if (line && isValid(node)) checkChange(analysis, node, line);
    return line;
  },
  set(analysis, node, site) {
    if (isValid(node) && stockFieldIn(analysis, node))
      return withWhen(analysis, node, lowerStockField(analysis, node, site));
    const line = lowerLine(analysis, node, site);
    if (!line || !isValid(node)) return undefined;
    if (line.target.kind === 'field' || line.target.kind === 'counter') return line.value === TEMPER ? undefined : line;
    return analysis.error(
      'not-a-field',
      '“set” gives a value to a trait’s field. To put a thing in a state, write “change”.',
      node.holes.target.span,
    );
  },
  remove(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    if (line?.thing.kind !== 'player') return line;
    return analysis.error(
      'remove-player',
      'The player cannot be removed. To end the story, write “kill the player” or “lose”.',
      node.head,
    );
  },
  kill(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    return line && !line.phrase && childOf(node, 'prose') ? { ...line, phrase: unnamedPhraseKey(site) } : line;
  },
  ordinal(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    const body = lowerBody(analysis, node);
    return line && { ...line, body };
  },
  each(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    const body = lowerBody(analysis, node);
    if (line && isValid(node)) checkSelects(analysis, node.holes.condition);
    return line && { ...line, body };
  },
  'select-on'(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    return line && { ...line, cases: lowerCases(analysis, node, line.subject) };
  },
  select(analysis, node, site) {
    const line = lowerLine(analysis, node, site);
    const alternatives = childrenOf(node, 'alternative');
    return line && { ...line, alternatives: alternatives.map((alternative) => lowerBranch(analysis, alternative)) };
  },
};

function lowerStatement<F extends PlayedForm>(
  analysis: Analysis,
  form: F,
  node: Node<F>,
  site: Site,
): Statement | undefined {
  return LOWERINGS[form](analysis, node, site);
}

function warnOfPlace(analysis: Analysis, { row, head }: Node): undefined {
  return analysis.warn(
    'statement-misplaced',
    `This does nothing here: it belongs in a ${row.within === 'conversation' ? row.within : 'person’s own rule'}.`,
    head,
  );
}

/** A key that no author can write, for text that stands under `kill the player`. */
export function unnamedPhraseKey(site: number): string {
  return `text ${site}`;
}

/** `effects` are the statements before it that are no refusals. */
function checkRefusal(analysis: Analysis, holder: Node, refusal: Node, effects: readonly Node[]): void {
  if (holder.form === 'define-action') return;
  if (isTalkBlock(declarationOf(holder)))
    return analysis.warn(
      'statement-misplaced',
      'This does nothing here: of a person’s rows, only a topic can refuse.',
      refusal.head,
    );
  const isAfter = holder.form === 'clause' && holder.holes.phase?.text === 'after';
  if (holder.form !== 'topic' && (holder.form !== 'clause' || isAfter)) {
    const why = isAfter
      ? 'An “after” rule runs once the action has succeeded, so it cannot refuse it. Move this to an “on” rule.'
      : 'Only the first lines of an “on” rule, a topic or an action can refuse. Write “refuse when” there.';
    return analysis.error(isAfter ? 'refusal-in-after' : 'refusal-misplaced', why, refusal.head);
  }
  const [first] = effects;
  if (!first) return;
  const text = childIndent(analysis, holder) + textAt(analysis.sources, refusal.span);
  const change = [
    insertText(analysis, holder, refusal.form, text, holder.children.indexOf(first)),
    removeLines(analysis, refusal),
  ];
  analysis.error(
    effects.some((effect) => hasRole(effect, 'write')) ? 'refusal-after-mutation' : 'refusal-misplaced',
    'Refusals come first in a rule, before anything is said or changed.',
    refusal.head,
    { title: 'Move it to the top', change },
  );
}

function checkEnding(analysis: Analysis, lines: readonly Node[]): void {
  const ending = lines.findIndex((line) => hasRole(line, 'ending') && !line.holes.when);
  const next = ending < 0 ? undefined : lines[ending + 1];
  if (next)
    analysis.warn(
      'after-ending',
      'This follows the ending. It still runs, and what it says prints before the ending’s text.',
      next.head,
    );
}

/** The statements directly within a node. */
export function lowerBody(analysis: Analysis, holder: Node): Statement[] {
  const lines = statementsOf(holder);
  checkEnding(analysis, lines);
  const body: Statement[] = [];
  const closing: Statement[] = [];
  const effects: Node[] = [];
  for (const line of lines) {
    if (!hasRole(line, 'refusal')) effects.push(line);
    else if (!line.broken) checkRefusal(analysis, holder, line, effects);
    if (line.form === 'refuse-when' && line.holes.condition?.node.form === 'not')
      analysis.error(
        'negated-requirement',
        'Say what is needed instead: “‹thing› must be ‹state›: ‹phrase›”.',
        line.holes.condition.span,
      );
    if (isUnplayed(line)) continue;
    const statement = mayStandUnder(line.row, holder)
      ? lowerStatement(analysis, line.form, line, analysis.site(line))
      : warnOfPlace(analysis, line);
    if (statement) (hasRole(line, 'closing') ? closing : body).push(statement);
  }
  return body.concat(closing);
}

export function lowerBranch(analysis: Analysis, node: Node): Branch {
  return { site: analysis.site(node), body: lowerBody(analysis, node) };
}
