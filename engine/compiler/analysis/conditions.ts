import { FORMS } from '../../language/forms';
import { MAX_NESTING } from '../../language/limits';
import { isStockTrait } from '../../language/traits';
import { KINDS } from '../../language/words';
import type { NamedCondition } from '../program/program';
import type { Condition } from '../program/rules';
import { declarationOf, type Hole, holeItems, holeText, type Node, walk } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';
import { type Lowered, lowerHoles } from './holes';
import type { StorySymbol } from './model';
import { bindsIt } from './scope';
import { asksAboutTopic } from './values';

/** Whether each named condition speaks of `it`, itself or through another. A loop is reported on the way. */
function openness(analysis: Analysis): Map<StorySymbol, boolean> {
  const open = new Map<StorySymbol, boolean>();
  const depths = new Map<StorySymbol, number>();
  const visit = (symbol: StorySymbol, trail: readonly StorySymbol[]): boolean => {
    if (open.has(symbol)) return open.get(symbol)!;
    let speaksOfIt = false;
    let depth = 0;
    // Listed first, or the stack would hold every condition's brackets at once.
    const nodes: Node[] = [];
    walk(symbol.node, (node) => nodes.push(node));
    for (const node of nodes) {
      for (const { spec, text, span } of Object.values(node.holes).flatMap((hole) => hole ?? [])) {
        if (['subject', 'value', 'place', 'counter'].includes(spec.type) && /^(it$|its )/.test(text)) speaksOfIt = true;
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

export function isOpen(analysis: Analysis, symbol: StorySymbol): boolean {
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

function storyState(analysis: Analysis, node: Node): Condition | undefined {
  const hole = node.holes.condition!;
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

function checkClassifier(analysis: Analysis, node: Node): void {
  const hole = node.holes.classifier!;
  const trait = analysis.find('trait', hole.text);
  if (trait) analysis.refer(trait, hole.span, node);
  else if (!isStockTrait(hole.text) && !(KINDS as readonly string[]).includes(hole.text)) {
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

/** A condition that cannot be read becomes one that never holds, so that the draft keeps the rule around it. */
export function lowerCondition(analysis: Analysis, node: Node): Condition {
  const site = analysis.site(node);
  const never: Condition = { kind: 'unsimulated', site };
  if (node.form === 'and' || node.form === 'or')
    return {
      kind: node.form,
      site,
      parts: holeItems(node, 'parts').map((part) => lowerCondition(analysis, part.node!)),
    };
  if (node.form === 'not') return { kind: 'not', site, part: lowerCondition(analysis, node.holes.part!.node!) };
  if (FORMS[node.form].kept || (node.form === 'is' && asksAboutTopic(analysis, node))) return never;
  const state = node.form === 'named' ? storyState(analysis, node) : undefined;
  if (state) return state;
  const holes = lowerLine(analysis, node);
  if (!holes || holes.value === 'unsimulated') return never;
  if (node.form === 'quantified' || node.form === 'is-any') checkSelects(analysis, node.holes.condition);
  if (node.form === 'is-a') checkClassifier(analysis, node);
  if (node.form === 'chance' && (holes.odds as number) < 1)
    analysis.error('bad-odds', 'The odds must be at least 1.', node.holes.odds!.span);
  if (node.form === 'chance' && declarationOf(node).form === 'define-arc' && !isInCompletion(node))
    analysis.error('chance-in-step', 'A step asks about the present state, so it cannot depend on chance.', node.head);
  const { not, ...rest } = holes;
  const condition = { kind: node.form, site, ...rest } as Condition;
  return not ? { kind: 'not', site, part: condition } : condition;
}

function isInCompletion(node: Node | undefined): boolean {
  return node !== undefined && (node.form === 'completion' || isInCompletion(node.parent));
}

export function lowerLine(analysis: Analysis, node: Node): Lowered | undefined {
  return lowerHoles(analysis, node, (inner) => lowerCondition(analysis, inner));
}

/** A line's `while`, to spread into what it lowers to. */
export function gateOf(analysis: Analysis, node: Node, name = 'while'): { while?: Condition } {
  const gate = node.holes[name]?.node;
  return gate ? { while: lowerCondition(analysis, gate) } : {};
}

export function lowerNamedConditions(analysis: Analysis): NamedCondition[] {
  return analysis.all('condition').map((symbol) => ({
    site: analysis.site(symbol.node),
    name: holeText(symbol.node, 'name')!,
    open: isOpen(analysis, symbol),
    condition: gateOf(analysis, symbol.node, 'condition').while ?? {
      kind: 'unsimulated',
      site: analysis.site(symbol.node),
    },
  }));
}
