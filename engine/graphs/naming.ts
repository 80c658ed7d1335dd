import { listIn } from '../compiler/analysis/analysis';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { anyHoles, childOf, closestWith, declarationOf, hasHole, type Node } from '../compiler/syntax/tree';
import { capitalize } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { textAt } from '../compiler/text/sources';
import { FORMS } from '../language/forms';
import type { Tone } from './board';

/** How lines of a story are shown to a designer who has not read Chord. */

export function headText({ sources }: Compilation, node: Node): string {
  if (node.form === 'prose') return node.holes.text?.text ?? '';
  if (node.form === 'alternative') return 'Alternative';
  return textAt(sources, node.head).replace(/\s+/g, ' ').replace(/:$/, '');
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

function clauseTitle({ holes: { phase, actor, action } }: Node<'clause'>): string {
  const words = [phase, actor, action].flatMap((hole) => hole?.text ?? []).join(' ');
  return capitalize(words.replace('the player ', '').replace('_', ' '));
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
  if (node.form === 'clause') return clauseTitle(node);
  if (node.form === 'machine-effect') return node.holes.edge?.text === 'enter' ? 'On entering' : 'On leaving';
  if (node.form === 'define-topics') return `Topics of ${node.holes.person?.text}`;
  if (node.form === 'topic') return `About ${(node.holes.spellings ?? node.holes.entity)?.text}`;
  return ownName(model, node) ?? FORMS[node.form].label;
}

export function ownerName(story: Compilation, node: Node): string {
  const declaration = declarationOf(node);
  return declaration.form === 'story' ? 'the story' : titleOf(story, declaration);
}

const TONES: readonly (readonly [Tone, RegExp])[] = [
  ['score', /^(score|award|rank|use-scoring)$/],
  ['phrase', /phrase|message|^prose$|^first-time$/],
  ['arc', /^(define-arc|chapter|step|completion|ask-|listed-|win$)/],
  ['danger', /^(lose|kill|deadly|barrier)$/],
  ['world', /^(create|exit|move|remove|change|set|adjust|states|placement|counter|define-counter)$/],
];

export function toneOf({ form }: Pick<Node, 'form'>): Tone {
  return TONES.find(([, forms]) => forms.test(form))?.[0] ?? 'rule';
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
