import type { HoleType } from '../../language/holes';
import { MAX_NESTING } from '../../language/limits';
import { isStockTrait } from '../../language/traits';
import { isOneOf, KINDS } from '../../language/words';
import type { Site } from '../program/ids';
import type { NamedCondition } from '../program/program';
import type { Condition, LoweredHoles, LoweredLine } from '../program/rules';
import {
  closest,
  type ConditionNode,
  declarationOf,
  hasHole,
  type Hole,
  holeEntries,
  isUnplayed,
  mayStandUnder,
  type Node,
  type ValidNode,
  walk,
} from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';
import { asksAboutTopic, lowerTopicTest, warnOutsideRows } from './characters/tests';
import { lowerHolesInto } from './holes';
import type { StorySymbol } from './model';
import { lowerProgressTest } from './progress';
import { bindsIt } from './scope';
import { lowerSailsTest, placeInTest } from './transport-lines';
import { resolveSubject, TEMPER } from './values';

const MAY_SAY_IT = new Set<HoleType>(['subject', 'value', 'place', 'counter']);

/** Whether each named condition speaks of `it`, itself or through another. A loop is reported on the way. */
function openness(analysis: Analysis): Map<StorySymbol, boolean> {
  const open = new Map<StorySymbol, boolean>();
  const depths = new Map<StorySymbol, number>();
  const visit = (symbol: StorySymbol, trail: readonly StorySymbol[]): boolean => {
    const known = open.get(symbol);
    if (known !== undefined) return known;
    let speaksOfIt = false;
    let depth = 0;
    // Listed first, or the stack would hold every condition's brackets at once.
    const nodes: Node[] = [];
    walk(symbol.node, (node) => nodes.push(node));
    for (const node of nodes) {
      for (const [, { spec, text, span }] of holeEntries(node)) {
        if (MAY_SAY_IT.has(spec.type) && /^(it$|its )/.test(text)) speaksOfIt = true;
        const inner = spec.type === 'named-condition' ? analysis.find('condition', text) : undefined;
        if (!inner) continue;
        if (inner === symbol || trail.includes(inner))
          analysis.error('condition-cycle', `${quote(inner.name)} is defined in terms of itself.`, span);
        else if (trail.length < MAX_NESTING && visit(inner, [...trail, symbol]) && node.form === 'named')
          speaksOfIt = true;
        depth = Math.max(depth, (depths.get(inner) ?? (trail.length < MAX_NESTING ? 0 : MAX_NESTING - 1)) + 1);
      }
    }
    if (depth === MAX_NESTING)
      analysis.error(
        'too-deep',
        `Named conditions are built on each other more than ${MAX_NESTING} deep.`,
        symbol.span,
      );
    depths.set(symbol, depth);
    open.set(symbol, speaksOfIt);
    return speaksOfIt;
  };
  for (const symbol of analysis.all('condition')) visit(symbol, []);
  return open;
}

function isOpen(analysis: Analysis, symbol: StorySymbol): boolean {
  return analysis.once(openness).get(symbol) === true;
}

/** `any`, `no` and `each` pick things, so their condition must speak of `it`. */
export function checkSelects(analysis: Analysis, hole: Hole): void {
  const symbol = analysis.find('condition', hole.text);
  if (symbol && !isOpen(analysis, symbol))
    analysis.error(
      'closed-condition-selection',
      `${quote(hole.text)} never says “it”, so it cannot pick things out. Test it by its name alone, or define it in terms of “it”.`,
      hole.span,
    );
}

function storyState(analysis: Analysis, node: ValidNode<'named'>): Condition | undefined {
  const hole = node.holes.condition;
  const symbol = analysis.find('condition', hole.text);
  if (symbol) {
    if (isOpen(analysis, symbol) && !bindsIt(node))
      analysis.error(
        'open-condition-truth',
        `${quote(hole.text)} speaks of “it”, and there is no “it” here. Write “any ${hole.text}” or “no ${hole.text}”.`,
        hole.span,
      );
    return undefined;
  }
  const state = analysis.find('state', hole.text);
  const site = analysis.site(node);
  if (state) analysis.refer(state, hole.span, node);
  else
    analysis.unknown(
      'unknown-condition',
      `${quote(hole.text)} is neither a named condition nor a state of the story.`,
      hole,
      () => [
        ...analysis.names('condition'),
        ...analysis
          .all('state')
          .filter(({ owner }) => !owner)
          .map(({ name }) => name),
      ],
    );
  return { kind: 'is', site, subject: { kind: 'story' }, value: { kind: 'word', word: foldName(hole.text) } };
}

function checkClassifier(analysis: Analysis, node: ValidNode<'is-a'>): void {
  const hole = node.holes.classifier;
  const trait = analysis.find('trait', hole.text);
  if (trait) analysis.refer(trait, hole.span, node);
  else if (!isStockTrait(hole.text) && !isOneOf(KINDS, hole.text)) {
    analysis.unknown(
      'unknown-classifier',
      `${quote(hole.text)} is neither a kind nor a trait, so this never holds.`,
      hole,
      () => [...KINDS, ...analysis.names('trait')],
      undefined,
      'warning',
    );
  }
}

function checkChance(analysis: Analysis, node: ValidNode<'chance'>, odds: number): void {
  if (odds < 1) analysis.error('bad-odds', 'The odds must be at least 1.', node.holes.odds.span);
  if (declarationOf(node).form === 'define-arc' && !closest(node, 'completion'))
    analysis.error('chance-in-step', 'A step asks about the present state, so it cannot depend on chance.', node.head);
}

/** A `not` within a test goes around it, so that whatever reads a program meets one kind of negation. */
function negatedIfSaid(test: (Condition & { readonly not?: string }) | undefined): Condition | undefined {
  if (!test?.not) return test;
  const { not, ...part } = test;
  return { kind: 'not', site: test.site, part };
}

/** Without its `not`. */
function lowerIs(analysis: Analysis, node: ValidNode<'is'>, site: Site): Condition | undefined {
  if (asksAboutTopic(analysis, node)) return lowerTopicTest(analysis, node, site);
  const line = lowerLine(analysis, node, site);
  if (!line) return undefined;
  const { subject, value } = line;
  if (value !== TEMPER) return { kind: 'is', site, subject, value };
  return { kind: 'in-mood', site, subject, word: analysis.fold(node.holes.value.text) };
}

/** Gives nothing for a test that is wrong, or that asks about something that is not simulated. */
function tryCondition(analysis: Analysis, node: ConditionNode, site: Site): Condition | undefined {
  if (isUnplayed(node)) return undefined;
  switch (node.form) {
    case 'and':
    case 'or':
      return {
        kind: node.form,
        site,
        parts: node.holes.parts.items.map((part) => lowerCondition(analysis, part.node)),
      };
    case 'not':
      return { kind: 'not', site, part: lowerCondition(analysis, node.holes.part.node) };
    case 'named':
      return storyState(analysis, node) ?? lowerLine(analysis, node, site);
    case 'is': {
      const test = lowerIs(analysis, node, site);
      return test && node.holes.not ? { kind: 'not', site, part: test } : test;
    }
    case 'discussed':
    case 'asked':
    case 'subject-changes':
      return mayStandUnder(node.row, node) ? lowerLine(analysis, node, site) : warnOutsideRows(analysis, node);
    case 'quantified':
    case 'is-any': {
      const test = lowerLine(analysis, node, site);
      if (test) checkSelects(analysis, node.holes.condition);
      return test;
    }
    case 'is-a': {
      const test = lowerLine(analysis, node, site);
      if (test) checkClassifier(analysis, node);
      return negatedIfSaid(test);
    }
    case 'chance': {
      const test = lowerLine(analysis, node, site);
      if (test) checkChance(analysis, node, test.odds);
      return test;
    }
    case 'score-earned':
    case 'rank-reached':
    case 'step-done': {
      const test = lowerProgressTest(analysis, node, site);
      return test && node.holes.not ? { kind: 'not', site, part: test } : test;
    }
    case 'sails-are': {
      const test = lowerSailsTest(analysis, node, site);
      return test && node.holes.not ? { kind: 'not', site, part: test } : test;
    }
    case 'sighted':
    case 'in-irons': {
      const named = placeInTest(analysis, node);
      if (!named) return negatedIfSaid(lowerLine(analysis, node, site));
      const [subject, place] = [node.holes.subject, named].map((words) => resolveSubject(analysis, words, node));
      return negatedIfSaid(subject && place && { kind: 'is-in', site, subject, place, not: node.holes.not?.text });
    }
    case 'under-way':
    case 'is-heading':
    case 'is-at':
    case 'is-within':
    case 'knows-topic':
    case 'has-feeling':
    case 'in-mood':
    case 'recency':
    case 'concluded':
    case 'scored':
    case 'turn-come':
    case 'client-has':
    case 'visited':
    case 'arc-chapter':
    case 'story-chapter':
    case 'timer-has':
    case 'compare':
    case 'is-in':
    case 'is-here':
    case 'has':
    case 'holds':
    case 'wears':
    case 'can':
      return negatedIfSaid(lowerLine(analysis, node, site));
    default:
      return node satisfies never;
  }
}

/** A condition that cannot be read becomes one that never holds, so that the draft keeps the rule around it. */
export function lowerCondition(analysis: Analysis, node: ConditionNode): Condition {
  const site = analysis.site(node);
  return tryCondition(analysis, node, site) ?? { kind: 'unsimulated', site };
}

/** A line's holes as the program holds them, or nothing if one of them is wrong. */
export function lowerHoles<N extends Node>(analysis: Analysis, node: N): LoweredHoles<N['form']> | undefined;
export function lowerHoles(analysis: Analysis, node: Node): object | undefined {
  const holes = {};
  return lowerHolesInto(holes, analysis, node, lowerCondition) ? holes : undefined;
}

/** The same, after the line's kind and site. */
export function lowerLine<N extends Node>(analysis: Analysis, node: N, site: Site): LoweredLine<N['form']> | undefined;
export function lowerLine(analysis: Analysis, node: Node, site: Site): object | undefined {
  const line = { kind: node.form, site };
  return lowerHolesInto(line, analysis, node, lowerCondition) ? line : undefined;
}

/** A line's `while` condition, if it has one. */
export function gateOf(analysis: Analysis, node: Node): Condition | undefined {
  const gate = hasHole(node, 'while') ? node.holes.while : undefined;
  return gate && lowerCondition(analysis, gate.node);
}

export function lowerNamedConditions(analysis: Analysis): NamedCondition[] {
  return analysis.all('condition').map((symbol) => {
    const site = analysis.site(symbol.node);
    const { condition } = symbol.node.holes;
    return {
      site,
      name: symbol.name,
      open: isOpen(analysis, symbol),
      condition: condition ? lowerCondition(analysis, condition.node) : { kind: 'unsimulated', site },
    };
  });
}
