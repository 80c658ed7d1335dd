import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { closestWith, declarationOf, type Node, statementsOf } from '../../compiler/syntax/tree';
import { specOf } from '../spec-of';

/** Whose talk a line is part of. */

/** The player is a person too, but nobody talks to them. */
export function isSpeaker(model: Model, block: Node | undefined): boolean {
  const entity = entityMadeBy(model, block);
  return entity?.kind === 'person' && entity !== model.draft.entities[model.draft.player];
}

/** The person whose own block, or one of whose blocks of talk, holds a line. */
export function speakerAround(model: Model, node: Node | undefined): StorySymbol | undefined {
  const declaration = node && declarationOf(node);
  const person = declaration && (model.topicOwners.get(declaration) ?? symbolOf(model, declaration));
  return isSpeaker(model, person?.node) ? person : undefined;
}

/** A greeting, topic, answer, beat or the like. */
export function talkRowOf(node: Node | undefined): Node | undefined {
  return closestWith(node, 'conversation') && closestWith(node, 'rule');
}

/** The lines that ask a question. */
export function askersOf(model: Model, question: Node): Node[] {
  return symbolOf(model, question)?.references.map(({ node }) => node) ?? [];
}

/** The line that is said just before a question is asked, and on the same condition. */
export function lineBefore({ sources }: Compilation, asker: Node): Node | undefined {
  const lines: readonly Node[] = asker.parent ? statementsOf(asker.parent) : [];
  const line = lines[lines.indexOf(asker) - 1];
  const gateOf = (node: Node): string => JSON.stringify(specOf(sources, node).holes?.when);
  return line?.form === 'phrase' && !line.broken && gateOf(line) === gateOf(asker) ? line : undefined;
}

/** The lines that put a question in words, one for each asker. There are none unless all put it in the same. */
export function wordingOf(story: Compilation, question: Node): Node[] {
  const lines = askersOf(story.model, question).map((asker) => lineBefore(story, asker));
  const keys = new Set(lines.map((line) => line?.holes.phrase?.text));
  return keys.size === 1 ? lines.flatMap((line) => line ?? []) : [];
}
