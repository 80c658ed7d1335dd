import { patternShape, slotsIn } from '../../language/grammar';
import { stockActionIn } from '../../actions';
import type { Grammar, GrammarExtension, GrammarRemoval, Pattern, SlotSpec, StoryAction } from '../program/actions';
import type { Site } from '../program/ids';
import type { Field, Trait } from '../program/program';
import { isRefusalStatement } from '../program/walk';
import { childOf, childrenOf, type FormWithHole, hasHole, type Node, textsOf } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote, series } from '../text/wording';
import { type Analysis, present } from './analysis';
import { fieldValue } from './composition';
import { gateOf } from './conditions';
import { lowerTopics } from './entities';
import { resolveAction, resolvePhrase } from './references';
import { lowerRules } from './rules';
import { directionRowsOf, patternLinesOf, slotsOf } from './scope';
import { lowerBody } from './statements';
import { lowerStates } from './states';

const MOST_SLOTS = 4;

function slotSpec(action: Node, name: string): SlotSpec {
  const isAbout = ({ holes }: Node<FormWithHole<'slot'>>): boolean => holes.slot?.text === name;
  return {
    name,
    scope: childrenOf(action, 'slot-scope').find(isAbout)?.holes.scope?.text,
    type: childrenOf(action, 'slot-type').find(isAbout)?.holes.type?.text,
    greedy: childrenOf(action, 'slot-greedy').some(isAbout) || undefined,
  };
}

function lowerPattern(analysis: Analysis, line: Node<'pattern'>): Pattern | undefined {
  const { pattern, cardinality } = line.holes;
  if (!pattern) return undefined;
  if (slotsIn(pattern.text).length > MOST_SLOTS)
    analysis.error('too-many-slots', `A pattern can have at most ${MOST_SLOTS} slots.`, line.head);
  return {
    site: analysis.site(line),
    text: pattern.text,
    cardinality: cardinality?.text,
    means: childrenOf(line, 'means').map(({ holes }) => ({
      slot: holes.slot?.text ?? '',
      word: holes.word?.text ?? '',
    })),
  };
}

function lowerGrammar(analysis: Analysis, node: Node): Grammar {
  const names = [...slotsOf(node).keys()];
  for (const line of node.children) {
    if (!hasHole(line, 'slot')) continue;
    const { slot } = line.holes;
    if (slot && !names.includes(slot.text))
      analysis.unknown(
        'unknown-slot',
        `No pattern of this action has a slot ${quote(slot.text)}.${names.length > 0 ? ` It has ${series(names.map(quote), 'and')}.` : ''}`,
        slot,
        () => names,
        undefined,
        line.form === 'refuse-without' ? 'warning' : 'error',
      );
  }
  return {
    patterns: present(patternLinesOf(node).map((line) => lowerPattern(analysis, line))),
    slots: names.map((name) => slotSpec(node, name)),
    directions: directionRowsOf(node),
  };
}

function refusalOf(
  analysis: Analysis,
  line: Node<'otherwise' | 'refuse-without'> | undefined,
): { site: Site; phrase: string } | undefined {
  const phrase = line?.holes.phrase && resolvePhrase(analysis, line.holes.phrase, line);
  return phrase === undefined ? undefined : { site: analysis.site(line), phrase };
}

export function lowerActions(analysis: Analysis): StoryAction[] {
  return analysis.all('action').map(({ node, name }) => {
    const grammar = lowerGrammar(analysis, node);
    if (node.form === 'define-action' && !childOf(node, 'grammar') && !node.children.some(({ broken }) => broken))
      analysis.warn(
        'missing-grammar',
        `Nothing that the player types means ${quote(name)}. Give it a “grammar” block.`,
        node.head,
      );
    const statements = lowerBody(analysis, node);
    const otherwise = refusalOf(analysis, childOf(node, 'otherwise'));
    const topics = lowerTopics(analysis, node);
    return {
      site: analysis.site(node),
      name: foldName(name),
      grammar,
      while: gateOf(analysis, node),
      required: childrenOf(node, 'refuse-without').flatMap((line) => {
        const refusal = refusalOf(analysis, line);
        return refusal && line.holes.slot ? { ...refusal, slot: line.holes.slot.text } : [];
      }),
      refusals: statements.filter(isRefusalStatement),
      otherwise,
      body: statements.filter((statement) => !isRefusalStatement(statement)),
      topics: topics.length > 0 ? topics : undefined,
    };
  });
}

export function lowerAlterations(analysis: Analysis): { extensions: GrammarExtension[]; removals: GrammarRemoval[] } {
  const extensions: GrammarExtension[] = [];
  const removals: GrammarRemoval[] = [];
  for (const node of analysis.declarations) {
    if ((node.form !== 'extend-action' && node.form !== 'remove-from-action') || !node.holes.action) continue;
    const action = resolveAction(analysis, node.holes.action, node);
    if (node.form === 'extend-action')
      extensions.push({ site: analysis.site(node), action, grammar: lowerGrammar(analysis, node) });
    const own = analysis.find('action', action);
    // In Chord 4 a stock pattern is meant, even where the story has an action of that name.
    const stock = !own || analysis.dialect >= '4.1' ? stockActionIn(analysis.dialect, action)?.grammar : undefined;
    const owned = own && patternLinesOf(own.node).flatMap(({ holes }) => holes.pattern?.text ?? []);
    const known = (stock ?? owned) && [...(stock ?? []), ...(owned ?? [])];
    for (const line of childrenOf(node, 'pattern')) {
      const { pattern } = line.holes;
      if (!pattern || !known) continue;
      const fits = (text: string): boolean => patternShape(text) === patternShape(pattern.text);
      const isStockOnly = (own && stock?.some(fits)) || undefined;
      if (known.some(fits)) removals.push({ site: analysis.site(line), action, pattern: pattern.text, isStockOnly });
      else if (stock && stockActionIn(analysis.dialect, action)?.synonyms?.some(fits))
        analysis.warn(
          'unmatched-removal',
          `In Chord, ${quote(action)} has no such pattern, so this does nothing.`,
          pattern.span,
        );
      else
        analysis.unknown(
          'unmatched-removal',
          `${quote(action)} has no such pattern. It has ${series(known.map(quote), 'and', 6)}.`,
          pattern,
          () => known,
        );
    }
  }
  return { extensions, removals };
}

function lowerField(analysis: Analysis, node: Node<'data-field'>): Field {
  const starts = node.holes.starts && fieldValue(analysis, node, node.holes.starts, node);
  return {
    site: analysis.site(node),
    name: foldName(node.holes.name?.text ?? ''),
    type: node.holes.type?.text ?? 'one-of',
    options: textsOf(node.holes.options).map(foldName),
    optional: node.holes.optional !== undefined,
    starts,
  };
}

export function lowerTraits(analysis: Analysis): Trait[] {
  return analysis.all('trait').map(({ node, name }) => {
    const states = lowerStates(analysis, node);
    const fields = childrenOf(node, 'data')
      .flatMap((data) => childrenOf(data, 'data-field'))
      .map((field) => lowerField(analysis, field));
    return { site: analysis.site(node), name, fields, states, rules: lowerRules(analysis, node) };
  });
}
