import { patternShape, readPattern } from '../../language/grammar';
import { stockActionIn } from '../../actions';
import type { Grammar, GrammarExtension, GrammarRemoval, SlotSpec, StoryAction } from '../program/actions';
import type { Field, Trait } from '../program/program';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote, series } from '../text/wording';
import { type Analysis, present } from './analysis';
import { fieldValue } from './composition';
import { gateOf } from './conditions';
import { lowerTopics } from './entities';
import { resolveAction, resolvePhrase } from './references';
import { lowerRules } from './rules';
import { slotsOf } from './scope';
import { lowerBody, REFUSAL_FORMS } from './statements';
import { lowerStates } from './states';

const MOST_SLOTS = 4;

function patternNodes(node: Node): Node[] {
  return childrenOf(node, 'grammar')
    .flatMap((grammar) => childrenOf(grammar, 'pattern'))
    .filter(({ holes }) => holes.pattern);
}

function lowerGrammar(analysis: Analysis, node: Node): Grammar {
  const names = [...slotsOf(node).keys()];
  for (const line of childrenOf(node, 'slot-scope', 'slot-greedy', 'slot-type', 'refuse-without')) {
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
  const said = (name: string, form: 'slot-scope' | 'slot-greedy' | 'slot-type'): Node | undefined =>
    childrenOf(node, form).find((line) => holeText(line, 'slot') === name);
  const slots = names.map((name) => {
    const [scope, type] = [holeText(said(name, 'slot-scope'), 'scope'), holeText(said(name, 'slot-type'), 'type')];
    return {
      name,
      ...(scope && { scope }),
      ...(type && { type }),
      ...(said(name, 'slot-greedy') && { greedy: true }),
    } as SlotSpec;
  });
  const patterns = patternNodes(node).map((pattern) => {
    const text = holeText(pattern, 'pattern')!;
    if (readPattern(text).filter(({ slot }) => slot).length > MOST_SLOTS)
      analysis.error('too-many-slots', `A pattern can have at most ${MOST_SLOTS} slots.`, pattern.head);
    return {
      site: analysis.site(pattern),
      text,
      ...(pattern.holes.cardinality && { cardinality: pattern.holes.cardinality.text }),
      means: childrenOf(pattern, 'means').map((means) => ({
        slot: holeText(means, 'slot') ?? '',
        word: holeText(means, 'word') ?? '',
      })),
    };
  });
  const directions = childrenOf(node, 'directions').flatMap(({ children }) =>
    children.map((row) => holeItems(row, 'words').map(({ text }) => text)),
  );
  return { patterns, slots, directions };
}

export function lowerActions(analysis: Analysis): StoryAction[] {
  return analysis.all('action').map(({ node, name }) => {
    const refusal = (line: Node | undefined): { site: number; phrase: string } | undefined => {
      const phrase = line?.holes.phrase && resolvePhrase(analysis, line.holes.phrase, line);
      return phrase === undefined ? undefined : { site: analysis.site(line), phrase };
    };
    const grammar = lowerGrammar(analysis, node);
    if (node.form === 'define-action' && !childOf(node, 'grammar') && !node.children.some(({ broken }) => broken))
      analysis.warn(
        'missing-grammar',
        `Nothing that the player types means ${quote(name)}. Give it a “grammar” block.`,
        node.head,
      );
    const statements = lowerBody(analysis, node);
    const isRefusal = ({ kind }: { kind: string }): boolean => (REFUSAL_FORMS as readonly string[]).includes(kind);
    const otherwise = refusal(childOf(node, 'otherwise'));
    const topics = lowerTopics(analysis, node);
    return {
      site: analysis.site(node),
      name: foldName(name),
      grammar,
      ...gateOf(analysis, node),
      required: childrenOf(node, 'refuse-without').flatMap((line) =>
        present([refusal(line)]).map((found) => ({ ...found, slot: holeText(line, 'slot')! })),
      ),
      refusals: statements.filter(isRefusal),
      ...(otherwise && { otherwise }),
      body: statements.filter((statement) => !isRefusal(statement)),
      ...(topics.length > 0 && { topics }),
    };
  });
}

export function lowerAlterations(analysis: Analysis): { extensions: GrammarExtension[]; removals: GrammarRemoval[] } {
  const extensions: GrammarExtension[] = [];
  const removals: GrammarRemoval[] = [];
  for (const node of analysis.declarations) {
    if (!node.holes.action) continue;
    const action = resolveAction(analysis, node.holes.action, node);
    if (node.form === 'extend-action')
      extensions.push({ site: analysis.site(node), action, grammar: lowerGrammar(analysis, node) });
    const own = analysis.find('action', action);
    const known = own
      ? patternNodes(own.node).map((pattern) => holeText(pattern, 'pattern')!)
      : stockActionIn(analysis.dialect, action)?.grammar;
    for (const line of childrenOf(node, 'pattern')) {
      const { pattern } = line.holes;
      if (!pattern || !known) continue;
      if (known.some((text) => patternShape(text) === patternShape(pattern.text)))
        removals.push({ site: analysis.site(line), action, pattern: pattern.text });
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

function lowerField(analysis: Analysis, node: Node): Field {
  const starts = node.holes.starts && fieldValue(analysis, node, node.holes.starts, node);
  return {
    site: analysis.site(node),
    name: foldName(holeText(node, 'name') ?? ''),
    type: (holeText(node, 'type') ?? 'one-of') as Field['type'],
    options: holeItems(node, 'options').map(({ text }) => foldName(text)),
    optional: node.holes.optional !== undefined,
    ...(starts && { starts }),
  };
}

export function lowerTraits(analysis: Analysis): Trait[] {
  return analysis.all('trait').map(({ node, name }) => {
    const states = lowerStates(analysis, node);
    const fields = childrenOf(node, 'data')
      .flatMap((data) => childrenOf(data, 'data-field'))
      .map((field) => lowerField(analysis, field));
    return { site: analysis.site(node), name, fields, ...(states && { states }), rules: lowerRules(analysis, node) };
  });
}
