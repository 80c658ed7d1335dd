import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { closestWith, hasRole, isStatement, type Node } from '../compiler/syntax/tree';
import { namedBy, saidBy } from '../graphs/naming';
import { FORMS } from '../language/forms';
import { bodyOf, type LineBody } from './line-body';
import { type LineSettings, lineSettings } from './line-settings';
import {
  type EditableText,
  type Heading,
  headingOf,
  type StatesLine,
  statesOf,
  textUnder,
  type Use,
  usesOf,
} from './parts';
import { type Ownership, ownershipOf } from './score-owners';

interface Award {
  readonly score: string;
  readonly owner: string;
  readonly worth: string | undefined;
}

/** Any line, with a little more for some. */
export interface InspectedLine {
  readonly type: 'line';
  readonly node: Node;
  readonly heading: Heading;
  readonly canPlayTo: boolean;
  readonly settings: LineSettings;
  readonly award: Award | undefined;
  /** The text of the phrase that it says. */
  readonly said: EditableText | undefined;
  readonly ownership: Ownership | undefined;
  readonly trait: { readonly symbol: StorySymbol; readonly states: StatesLine | undefined } | undefined;
  readonly body: LineBody | undefined;
  /** The block in which a step can follow this one. */
  readonly stepOf: Node | undefined;
  readonly uses: readonly Use[];
}

function awardOf(model: Model, node: Node): Award | undefined {
  const score = node.form === 'award' ? namedBy(model, node).find(({ kind }) => kind === 'score') : undefined;
  if (score?.node.form !== 'score') return undefined;
  return { score: score.name, owner: score.owner?.name ?? 'the story', worth: score.node.holes.worth?.text };
}

function textSaidBy(model: Model, node: Node): EditableText | undefined {
  const phrase = node.children.length === 0 ? saidBy(model, node)?.phrase : undefined;
  return phrase && FORMS[phrase.form].body ? textUnder(phrase) : undefined;
}

export function inspectLine(story: Compilation, node: Node): InspectedLine {
  const { model } = story;
  const { form, parent } = node;
  const symbol = symbolOf(model, node);
  return {
    type: 'line',
    node,
    heading: headingOf(story, node),
    canPlayTo: node.site !== undefined && (form === 'score' || form === 'step' || hasRole(node, 'rule')),
    settings: lineSettings(story, node),
    award: awardOf(model, node),
    said: textSaidBy(model, node),
    ownership: symbol?.kind === 'score' ? ownershipOf(story, symbol) : undefined,
    trait: symbol?.kind === 'trait' ? { symbol, states: statesOf(story, node) } : undefined,
    body: bodyOf(story, node),
    stepOf: !hasRole(node, 'rule') && isStatement(node) && closestWith(parent, 'rule') ? parent : undefined,
    uses: usesOf(story, node),
  };
}
