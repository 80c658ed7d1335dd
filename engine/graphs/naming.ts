import { listIn } from '../compiler/analysis/analysis';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { FORMS } from '../language/forms';
import { childOf, closest, declarationOf, holeText, type Node } from '../compiler/syntax/tree';
import { capitalize } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { textAt } from '../compiler/text/sources';
import type { Tone } from './board';

/** How lines of a story are shown to a designer who has not read Chord. */

export function headText({ sources }: Compilation, node: Node): string {
  if (node.form === 'prose') return holeText(node, 'text') ?? '';
  if (node.form === 'alternative') return 'Alternative';
  return textAt(sources, node.head).replace(/\s+/g, ' ').replace(/:$/, '');
}

/** A name that lasts through edits elsewhere: the declaration's symbol, and the way down from it. */
export function idOf(model: Model, node: Node): string {
  const { parent } = node;
  if (!parent)
    return (
      symbolOf(model, node)?.key ??
      `${node.form}:${node.holes.person?.text ?? node.holes.key?.text ?? node.holes.action?.text ?? node.holes.locale?.text ?? ''}:${node.form === 'story' ? '' : model.declarations.indexOf(node)}`
    );
  return `${idOf(model, parent)}#${parent.children.indexOf(node)}`;
}

export function titleOf(story: Compilation, node: Node): string {
  if (node.form === 'story') return story.model.draft.about.title;
  if (node.form === 'clause')
    return capitalize(
      ['phase', 'actor', 'action']
        .flatMap((name) => holeText(node, name) ?? [])
        .join(' ')
        .replace('the player ', '')
        .replace('_', ' '),
    );
  if (node.form === 'machine-effect') return holeText(node, 'edge') === 'enter' ? 'On entering' : 'On leaving';
  if (node.form === 'define-topics') return `Topics of ${holeText(node, 'person')}`;
  if (node.form === 'topic') return `About ${holeText(node, 'spellings') ?? holeText(node, 'entity')}`;
  const symbol = node.form === 'states' || node.form === 'phrase' ? undefined : symbolOf(story.model, node);
  return (
    holeText(node, 'title') ??
    symbol?.name ??
    (node.form === 'rank' ? holeText(node, 'name') : undefined) ??
    (!node.parent ? holeText(node, 'key') : undefined) ??
    FORMS[node.form].label
  );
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
  return phrase && { phrase, text: holeText(childOf(phrase, 'prose'), 'text') ?? '' };
}

export const RULE_HOLDERS = [
  'clause',
  'every-turn',
  'topic',
  'at-turn',
  'later',
  'becomes',
  'machine-effect',
  'completion',
  'define-action',
  'start-block',
  'when-expires',
  'when-moves',
  'hearing',
  'meanwhile',
] as const;

export function ruleOf(node: Node): Node | undefined {
  return closest(node, ...RULE_HOLDERS);
}

/** The declarations, besides the header and entities, that the Rules view opens. */
export const RULE_OWNERS: readonly string[] = [
  'define-trait',
  'define-action',
  'define-sequence',
  'define-machine',
  'define-topics',
  'define-timer',
  'start-block',
];
