import { listIn } from '../compiler/analysis/analysis';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { lineText, titleInRow } from '../compiler/syntax/sentence';
import { anyHoles, childOf, closestWith, declarationOf, hasHole, type Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import type { Tone } from './tone';

/** How lines of a story are shown to a designer who has not read Chord. */

export function headText({ sources }: Compilation, node: Node): string {
  if (node.form === 'prose') return node.holes.text?.text ?? '';
  if (node.form === 'alternative') return 'Alternative';
  return lineText(sources, node);
}

/** A declaration with no symbol is known by its form, what its line names and its place. */
function declarationId(model: Model, node: Node): string {
  const { person, key, action, locale } = anyHoles(node);
  const place = node.form === 'story' ? '' : model.declarations.indexOf(node);
  return `${node.form}:${(person ?? key ?? action ?? locale)?.text ?? ''}:${place}`;
}

/** A name that lasts through edits elsewhere: the declaration's symbol, and the way down from it. */
export function idOf(model: Model, node: Node): string {
  const { parent } = node;
  if (!parent) return symbolOf(model, node)?.key ?? declarationId(model, node);
  return `${idOf(model, parent)}#${parent.children.indexOf(node)}`;
}

function ownName(model: Model, node: Node): string | undefined {
  if (hasHole(node, 'title') && node.holes.title) return node.holes.title.text;
  const symbol = node.form === 'states' || node.form === 'phrase' ? undefined : symbolOf(model, node);
  if (symbol) return symbol.name;
  if (node.form === 'rank') return node.holes.name?.text;
  return !node.parent && hasHole(node, 'key') ? node.holes.key?.text : undefined;
}

export function titleOf({ model }: Compilation, node: Node): string {
  if (node.form === 'story') return model.draft.about.title;
  return ownName(model, node) ?? titleInRow(node) ?? node.row.label;
}

export function ownerName(story: Compilation, node: Node): string {
  const declaration = declarationOf(node);
  if (declaration.form === 'story') return 'the story';
  return story.model.topicOwners.get(declaration)?.name ?? titleOf(story, declaration);
}

export function toneOf({ row }: Node): Tone {
  return row.tone ?? 'rule';
}

const targetsIn = remembering(({ references }: Model) => {
  const index = new Map<Node, StorySymbol[]>();
  for (const { node, symbol } of references) listIn(index, node).push(symbol);
  return index;
});

/** The symbols that a line names. */
export function namedBy(model: Model, node: Node): readonly StorySymbol[] {
  return targetsIn(model).get(node) ?? [];
}

/** The words of the phrase that a line says. */
export function saidBy(model: Model, node: Node): { readonly text: string; readonly phrase: Node } | undefined {
  const phrase = namedBy(model, node).find(({ kind }) => kind === 'phrase')?.node;
  return phrase && { phrase, text: childOf(phrase, 'prose')?.holes.text?.text ?? '' };
}

export function ruleOf(node: Node): Node | undefined {
  return closestWith(node, 'rule');
}

/** What leads to the name of a thing's holder. */
export function relationInWords(relation: 'in' | 'on' | 'carried' | 'worn' = 'in'): string {
  return relation === 'in' || relation === 'on' ? relation : `${relation} by`;
}
