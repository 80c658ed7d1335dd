import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import type { Entity } from '../../compiler/program/entity';
import type { Node } from '../../compiler/syntax/tree';
import { foldTyped } from '../../compiler/text/names';
import { writtenName } from '../../editing/names';
import type { Tone } from '../tone';
import type { Controls } from './control';
import type { Choice, Meaning, Response, Search } from './meaning';

/** A control on a line, with what has been typed at it. */
export type Handler<Name extends keyof Controls> = (
  story: Compilation,
  control: Controls[Name] & { readonly node: Node },
  typed: string,
) => Response;

const MOST_CHOICES = 40;
const FILLERS: ReadonlySet<string> = new Set(['the', 'a', 'an']);

function wordsOf(text: string): string[] {
  const words = foldTyped(text)
    .split(/[^\p{L}\p{N}\p{M}']+/u)
    .filter(Boolean);
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : words;
}

/** Lower is better. Nothing where a typed word is missing. */
function rankOf({ label, keywords = '' }: Choice, typed: readonly string[]): number | undefined {
  const own = wordsOf(label);
  const begins = (words: readonly string[]): boolean =>
    typed.every((one) => words.some((word) => word.startsWith(one)));
  if (own.join() === typed.join()) return 0;
  if (own.join().startsWith(typed.join())) return 1;
  if (begins(own)) return 2;
  if (begins([...own, ...wordsOf(keywords)])) return 3;
  return typed.every((word) => own.join(' ').includes(word)) ? 4 : undefined;
}

/** The matches, best first, and then whatever could be made of the typing. */
export function ranked(choices: readonly Choice[], typed: string): Choice[] {
  const words = wordsOf(typed);
  const found = choices.flatMap((choice) => {
    const rank = words.length === 0 ? 0 : rankOf(choice, words);
    return choice.isNew || rank === undefined ? [] : { choice, rank };
  });
  const best = found.sort((a, b) => a.rank - b.rank).slice(0, MOST_CHOICES);
  return [...best.map(({ choice }) => choice), ...choices.filter(({ isNew }) => isNew)];
}

export function searching(
  title: string,
  tone: Tone,
  question: string,
  choices: readonly Choice[],
  typed: string,
): Search {
  return { kind: 'search', title, tone, question, choices: ranked(choices, typed) };
}

/** “New …”, once something has been typed that is not among the `known` names. */
export function newChoice(
  noun: string,
  typed: string,
  meaning: (name: string) => Meaning,
  known: readonly string[] = [],
): Choice[] {
  const name = typed.replace(/\s+/g, ' ').trim();
  const isKnown = known.some((other) => wordsOf(other).join() === wordsOf(name).join());
  return name === '' || isKnown ? [] : [{ label: `New ${noun} “${name}”`, isNew: true, meaning: meaning(name) }];
}

export interface NamedEntity {
  readonly entity: Entity;
  readonly node: Node;
  /** With its article, as a line names it. */
  readonly written: string;
}

export function entitiesOf({ draft, sites }: Model, isWanted: (entity: Entity) => boolean = () => true): NamedEntity[] {
  return draft.entities.flatMap((entity) => {
    const node = sites[entity.site];
    return node && isWanted(entity) ? { entity, node, written: writtenName(entity) } : [];
  });
}

/** For lists that have several choices for each entity: those that the typing names, or else the first few. */
export function likelyEntities(model: Model, typed: string, first?: Node): NamedEntity[] {
  const words = wordsOf(typed);
  const scoreOf = ({ entity, node }: NamedEntity): number =>
    2 * words.filter((one) => wordsOf(entity.name).some((word) => word.startsWith(one))).length +
    Number(node === first);
  return entitiesOf(model)
    .map((named) => ({ named, score: scoreOf(named) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CHOICES)
    .map(({ named }) => named);
}
