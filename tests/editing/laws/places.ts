import { isTalkBlock } from '../../../engine/compiler/analysis/characters/modelled';
import type { StorySymbol } from '../../../engine/compiler/analysis/model';
import { symbolsOfKind } from '../../../engine/compiler/analysis/symbols';
import type { Compilation } from '../../../engine/compiler/compilation';
import { declarationOf, type Node, walk } from '../../../engine/compiler/syntax/tree';
import { encloses, type Span } from '../../../engine/compiler/text/span';
import type { GESTURES } from '../../../engine/editing/gestures/list';
import type { FormId } from '../../../engine/language/forms';
import { dice } from '../../support/wandering';

/** A gesture tried somewhere in a story, and what the laws allow it. */
export interface Trial<Intent = object> {
  intent: Intent;
  /** The story to try it on, if not the one that was given. */
  story?: Compilation;
  /** True of the story afterwards. */
  holds: (after: Compilation) => unknown;
  /** The facts that may change, by how their paths begin. */
  changes: string[];
  /** A new name and the old one, where that is all that may change. */
  renames?: [string, string];
  /** The lines that may change or go. */
  rewrites?: Span[];
  /** The blocks that may gain lines. New declarations may go anywhere. */
  addsTo?: (Node | undefined)[];
}

export type Places = ReturnType<typeof placesIn>;

/** Named ways to try each gesture. */
export type Cases = {
  [Name in keyof typeof GESTURES]?: Record<string, (at: Places) => Trial<Parameters<(typeof GESTURES)[Name]>[1]>>;
};

export class NothingToPick extends Error {}

export function nodesIn(roots: readonly Node[]) {
  const all: Node[] = [];
  for (const root of roots) walk(root, (node) => void all.push(node));
  return all;
}

/** Picks targets in a story at random. */
export function placesIn(story: Compilation, seed: number) {
  const roll = dice(seed);
  const { draft, sites, symbols, declarations, header, references } = story.model;
  const all = nodesIn(declarations);
  const pick = <T>(items: readonly T[]) => {
    if (items.length === 0) throw new NothingToPick();
    return items[roll(items.length)]!;
  };
  const entities = draft.entities.flatMap((entity, id) =>
    sites[entity.site]?.form === 'create' ? [{ ...entity, id, node: sites[entity.site]! }] : [],
  );
  const entity = (...kinds: string[]) => pick(entities.filter(({ kind }) => kinds.includes(kind)));
  const line = <F extends FormId>(...forms: F[]) =>
    pick(all.filter((node) => forms.includes(node.form as F))) as Node<F>;
  const symbol = (...kinds: string[]) => pick([...symbols.values()].filter(({ kind }) => kinds.includes(kind)));
  /** The references to what a node, or anything within it, declares. */
  const mentions = (node: Node) =>
    nodesIn([node]).flatMap((inner) => story.model.declared.get(inner)?.flatMap((it) => it.references) ?? []);
  const namedBy = (node: Node) => references.filter((it) => it.node === node).map((it) => it.symbol);
  /** The path of the facts of the declaration that holds a node. */
  const factsAt = (node: Node): string => {
    const declaration = declarationOf(node);
    const [own] = story.model.declared.get(declaration) ?? [];
    if (declaration.form === 'define-topics') return `entities/${namedBy(declaration)[0]?.name}/topics/`;
    if (isTalkBlock(declaration)) return `entities/${story.model.topicOwners.get(declaration)?.name}/mind/`;
    if (declaration.form === 'story') return 'rules/';
    if (declaration.form === 'start-block') return 'start/';
    return own ? `${own.kind === 'entity' ? 'entities' : `${own.kind}s`}/${own.name}/` : 'nothing';
  };
  return { story, header, all, entities, pick, entity, line, symbol, mentions, namedBy, factsAt };
}

export const entityIn = ({ program }: Compilation, name: string) => program!.entities.find((it) => it.name === name)!;
export const nameOf = ({ program }: Compilation, id: number | undefined) => program!.entities[id ?? -1]?.name;
export const count = ({ model }: Compilation, form: FormId) =>
  nodesIn(model.declarations).filter((node) => node.form === form).length;

/** The phrases that nothing says but these lines, and the phrases so found. */
export function phrasesSaidOnlyBy(story: Compilation, lines: readonly Node[]): StorySymbol[] {
  const isWithin = ({ span }: Pick<Node, 'span'>) => lines.some((line) => encloses(line.span, span));
  const said = symbolsOfKind(story.model, 'phrase').filter(
    (phrase) => !isWithin(phrase) && phrase.references.length > 0 && phrase.references.every(isWithin),
  );
  return said.length > 0 ? [...said, ...phrasesSaidOnlyBy(story, [...lines, ...said.map(({ node }) => node)])] : [];
}

/** A topic's line changes when a second statement joins the one on it. */
export const unfolded = (rule: Node) => (rule.form === 'topic' ? [rule.head] : []);

/** The phrases' own lines, with the first line of each table that holds no others. */
export function spansOfPhrases(phrases: readonly StorySymbol[]): Span[] {
  const nodes = phrases.map(({ node }) => node);
  return nodes.map(({ parent, span }) => (parent?.children.every((it) => nodes.includes(it)) ? parent.span : span));
}
