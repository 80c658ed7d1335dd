import type { StorySymbol } from '../compiler/analysis/model';
import { nounFor } from '../language/holes';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { HoleValues } from '../compiler/syntax/print';
import { childOf, declarationOf, hasHole, type Node } from '../compiler/syntax/tree';
import { canHold } from '../editing/can-hold';
import { formsInside } from '../editing/offers';
import { specOf } from '../editing/spec-of';
import { currentText, isVerbatim } from '../editing/texts';
import type { Tone } from '../graphs/board';
import { headText, ownerName, titleOf, toneOf } from '../graphs/naming';
import { type FormId, FORMS } from '../language/forms';
import { nameOf } from '../panels/outline';

/** What the inspectors of entities, the story and lines have in common. */

/** The node itself if it can hold a line of this form, or else the nearest such around it. */
export function closestHolder(node: Node | undefined, form: FormId): Node | undefined {
  return node && (canHold(node, form) ? node : closestHolder(node.parent, form));
}

export interface Link {
  readonly node: Node;
  readonly text: string;
}

export function linkTo(story: Compilation, node: Node): Link {
  const isTitled = hasHole(node, 'title') && node.holes.title !== undefined;
  return { node, text: isTitled ? titleOf(story, node) : headText(story, node) };
}

export interface Heading {
  readonly title: string;
  /** What sort of thing it is, unless the title says so. */
  readonly kind: string | undefined;
  readonly tone: Tone;
  readonly named: { readonly symbol: StorySymbol; readonly noun: string } | undefined;
  readonly isInline: boolean;
  readonly within: Link | undefined;
}

function linkAround(story: Compilation, node: Node): Link | undefined {
  const block = node.inline ? declarationOf(node) : node.parent;
  if (!block) return undefined;
  return {
    node: block,
    text: block.parent && block.form !== 'phrases' ? titleOf(story, block) : ownerName(story, block),
  };
}

export function headingOf(story: Compilation, node: Node, kind = FORMS[node.form].label): Heading {
  const title = nameOf(story, node);
  const symbol = symbolOf(story.model, node);
  return {
    title,
    kind: kind === title ? undefined : kind.toLowerCase(),
    tone: toneOf(node),
    named: symbol && { symbol, noun: nounFor(symbol.kind) },
    isInline: node.inline === true,
    within: linkAround(story, node),
  };
}

/** The lines of some forms within a block, and those forms as far as they can be added there. */
export interface LineGroup {
  readonly lines: readonly Link[];
  readonly addable: readonly FormId[];
}

export function groupOf(story: Compilation, block: Node, belongs: (form: FormId) => boolean): LineGroup {
  return {
    lines: block.children.filter(({ form }) => belongs(form)).map((line) => linkTo(story, line)),
    addable: formsInside(story.model.dialect, block.form, block).filter(belongs),
  };
}

export interface EditableLine extends Link {
  readonly holes: HoleValues;
  readonly isBroken: boolean;
}

export function editable(story: Compilation, node: Node): EditableLine {
  return {
    node,
    text: headText(story, node),
    holes: specOf(story.sources, node).holes ?? {},
    isBroken: node.broken === true,
  };
}

export interface EditableText {
  readonly holder: Node;
  readonly index: number;
  readonly text: string;
  readonly isVerbatim: boolean;
}

export function textUnder(holder: Node, index = 0): EditableText {
  return { holder, index, text: currentText({ holder, index }), isVerbatim: isVerbatim(holder) };
}

export interface StatesLine {
  readonly node: Node;
  readonly states: readonly {
    readonly symbol: StorySymbol;
    readonly span: StorySymbol['span'];
    readonly uses: readonly Use[];
  }[];
  readonly isReversible: boolean;
}

export function statesOf(story: Compilation, owner: Node): StatesLine | undefined {
  const node = childOf(owner, 'states');
  if (!node) return undefined;
  const states = (story.model.declared.get(node) ?? []).map((symbol) => ({
    symbol,
    span: symbol.span,
    uses: usesOfAll(story, [symbol], node),
  }));
  return { node, states, isReversible: node.holes.reversible !== undefined };
}

export interface Use extends Link {
  readonly owner: string;
}

const MOST_USES = 40;

function usesOfAll(story: Compilation, symbols: readonly StorySymbol[], declaration: Node): Use[] {
  const lines = new Set(symbols.flatMap(({ references }) => references.map((reference) => reference.node)));
  return [...lines]
    .filter((line) => line !== declaration && declarationOf(line) !== declaration && line.form !== 'placement')
    .slice(0, MOST_USES)
    .map((line) => ({ ...linkTo(story, line), owner: ownerName(story, line) }));
}

/** The lines elsewhere that name what a node declares. */
export function usesOf(story: Compilation, node: Node): Use[] {
  const own = symbolOf(story.model, node);
  const symbols = node.form === 'states' ? story.model.declared.get(node) : own && [own];
  return usesOfAll(story, symbols ?? [], node);
}
