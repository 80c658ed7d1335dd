import type { Entity } from '../../compiler/program/entity';
import { holesOf } from '../../compiler/syntax/placing';
import { printHead } from '../../compiler/syntax/print';
import { hasHole, hasRole, type Node } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import type { FormWith } from '../../language/forms';
import type { Additions } from './additions';
import { allOf, anyOf, negation } from './condition-text';
import { leavesOf, linesWhen, nodesIn } from './edits';
import { actionMayChange, isByChance, statementMayChange } from './influence';
import type { Clause } from './nodes';
import { nested, type StoryView } from './story-view';

/** An entity's rules for one action, written as one “on” rule and one “after” rule. */

/** A rule, or those of its statements that are to run in one phase. */
export interface Part {
  readonly rule: Clause;
  readonly body: readonly Node[];
}

export interface Joining {
  readonly entity: Entity;
  readonly action: string;
  readonly isStock: boolean;
  /** It is to become a story's own action, which asks an “after” rule's “while” once the “on” rule has run. */
  readonly becomesOwn?: boolean;
  readonly on: readonly Part[];
  readonly after: readonly Part[];
}

export function whole(rule: Clause): Part {
  return { rule, body: rule.children };
}

export function isRefusal(node: Node): node is Node<FormWith<'refusal'>> {
  return hasRole(node, 'refusal');
}

export function isGated({ holes }: Clause): boolean {
  return holes.while !== undefined || holes.once !== undefined;
}

export function ruleLines(
  phase: string,
  action: string,
  gate: string | undefined,
  once: boolean,
  body: string[],
): string[] {
  return [
    `${phase} ${action} it${gate ? ` while ${gate}` : ''}${once ? ', once' : ''}`,
    ...nested(body),
    `end ${phase}`,
  ];
}

/** Whether one first line can speak for all of them. */
function shareHead(view: StoryView, [first, ...others]: readonly Part[]): boolean {
  return others.every(
    ({ rule }) =>
      view.whileText(rule) === (first && view.whileText(first.rule)) &&
      !rule.holes.once === !first?.rule.holes.once &&
      !isByChance(view, rule.holes.while?.node),
  );
}

function mayChangeGate(view: StoryView, earlier: readonly Part[], { rule }: Part): boolean {
  const gate = rule.holes.while?.node;
  const statements = earlier.flatMap(({ body }) => body.flatMap(leavesOf));
  return gate !== undefined && statements.some((statement) => statementMayChange(view, statement, gate));
}

/** A stock action asks each “while” before any rule runs, so the “on” rule may have to ask for the “after” rule. */
export function asksEarly(view: StoryView, { isStock, becomesOwn, on, after }: Joining): boolean {
  return (
    isStock && (becomesOwn === true || !shareHead(view, after)) && after.some((part) => mayChangeGate(view, on, part))
  );
}

/** The parts whose “while” and “once” move into their statements. */
function partsToUngate(view: StoryView, joining: Joining): Part[] {
  const { on, after } = joining;
  const isEarly = asksEarly(view, joining);
  return [on, after].flatMap((parts) =>
    isEarly || !shareHead(view, parts) ? parts.filter(({ rule }) => isGated(rule)) : [],
  );
}

/** How the joined rules will play differently, if they will. It completes “…, where”. */
export function costOfJoining(view: StoryView, joining: Joining): string | undefined {
  const { entity, action, isStock, on } = joining;
  for (const part of partsToUngate(view, joining)) {
    const gate = part.rule.holes.while?.node;
    const line = view.cite(part.rule);
    if (gate && isStock && actionMayChange(view, action, entity, gate))
      return `${line} asks its “while” after the action and not before`;
    if (part.body.flatMap(nodesIn).some(({ form }) => form === 'ordinal' || form === 'select'))
      return `a “first time” or “select” under ${line} also counts the times that the rule does not apply`;
    if (isByChance(view, gate) && on.includes(part) && (!isStock || part.body.some(isRefusal)))
      return `${line} takes its chance more than once`;
    if (part.body.some((line) => line.form === 'refuse' && line.holes.parameters))
      return `the refusal under ${line} loses its “with”`;
  }
  return undefined;
}

function refusalWhen(view: StoryView, refusal: Node<FormWith<'refusal'>>, gate: string): string {
  const test = hasHole(refusal, 'condition') ? refusal.holes.condition?.node : undefined;
  const fails =
    test &&
    (refusal.form === 'must'
      ? negation(printHead({ form: test.form, holes: holesOf(view, test) }, view.dialect))
      : view.text(test));
  // A refusal may not be a bare `not`, so that one is asked twice over.
  return `refuse when ${allOf([gate, fails ?? (gate.startsWith('not ') ? gate : undefined)])}: ${refusal.holes.phrase?.text}`;
}

interface Pieces {
  /** When the part applies, for one whose first line is gone. */
  readonly gate?: string;
  readonly refusals: string[];
  /** Notes whether it applies, before any statement can change that. */
  readonly asking: string[];
  readonly body: string[];
}

function gatedPieces(view: StoryView, { body }: Part): Pieces {
  const lines = (nodes: Node[]): string[] => nodes.flatMap((node) => view.linesOf(node));
  return { refusals: lines(body.filter(isRefusal)), asking: [], body: lines(body.filter((node) => !isRefusal(node))) };
}

function ungatedPieces(view: StoryView, additions: Additions, joining: Joining, part: Part): Pieces {
  const { rule, body } = part;
  const name = toKey(`${joining.entity.name} ${joining.action}`);
  const spent = rule.holes.once && additions.flag(`${name}-spent`);
  const gate = allOf([spent && `${spent} is at most 0`, view.whileText(rule)]);
  const refusals = body.filter(isRefusal).map((refusal) => refusalWhen(view, refusal, gate));
  const statements = body.filter((node) => !isRefusal(node));
  const isSteady =
    !isByChance(view, rule.holes.while?.node) && !mayChangeGate(view, [...joining.on, ...joining.after], part);
  if (!spent && isSteady) return { gate, refusals, asking: [], body: linesWhen(view, statements, gate) };
  const runs = additions.flag(`${name}-runs`);
  return {
    gate,
    refusals,
    asking: [`lower ${runs} by 1`, `raise ${runs} by 1 when ${gate}`],
    body: [
      ...linesWhen(view, statements, `${runs} is at least 1`),
      ...(spent ? [`raise ${spent} by 1 when ${runs} is at least 1`] : []),
    ],
  };
}

/** The rules, as lines at the margin. */
export function joinedRules(view: StoryView, additions: Additions, joining: Joining): string[] {
  const ungated = partsToUngate(view, joining);
  const piecesOf = (part: Part): Pieces =>
    ungated.includes(part) ? ungatedPieces(view, additions, joining, part) : gatedPieces(view, part);
  const [on, after] = [joining.on.map(piecesOf), joining.after.map(piecesOf)];
  const write = (phase: 'on' | 'after', pieces: Pieces[], asked: Pieces[]): string[] => {
    const [first] = joining[phase];
    if (!first) return [];
    const body = [
      ...pieces.flatMap(({ refusals }) => refusals),
      ...asked.flatMap(({ asking }) => asking),
      ...pieces.flatMap((piece) => piece.body),
    ];
    const gates = pieces.flatMap(({ gate }) => gate ?? []);
    if (gates.length === 0)
      return ['', ...ruleLines(phase, joining.action, view.whileText(first.rule), !!first.rule.holes.once, body)];
    // A story's own action goes unanswered when no “on” rule applies.
    const mayBeUnanswered = !joining.isStock && phase === 'on' && gates.length === pieces.length;
    return ['', ...ruleLines(phase, joining.action, mayBeUnanswered ? anyOf(gates) : undefined, false, body)];
  };
  const isEarly = asksEarly(view, joining);
  return [...write('on', on, isEarly ? [...on, ...after] : on), ...write('after', after, isEarly ? [] : after)].slice(
    1,
  );
}
