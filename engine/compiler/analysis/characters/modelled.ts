import { PERSONALITY_WORDS, PRESSURES, STOCK_MOODS, THREATS, wordsOfBands } from '../../../language/character-words';
import { isStockTrait } from '../../../language/traits';
import { isOneOf } from '../../../language/words';
import { hasRole, type Node } from '../../syntax/tree';
import { splitArticle } from '../../text/names';
import { addTo, type Analysis } from '../analysis';
import { entitiesCalled, outlineOf, resolveEntity, type Term } from '../entity-names';
import type { StorySymbol } from '../model';

/** Who has the character layer, which is known before any rule is read. */

/** What `is` can ask of any modelled person. */
export const STOCK_TEMPERS: readonly string[] = [
  ...STOCK_MOODS.keys(),
  ...wordsOfBands(THREATS),
  ...wordsOfBands(PRESSURES),
];

export function isTemper(analysis: Analysis, word: string): boolean {
  return STOCK_TEMPERS.includes(word) || analysis.find('mood', word) !== undefined;
}

export function isPersonalityWord(analysis: Analysis, word: string): boolean {
  return isOneOf(PERSONALITY_WORDS, word) || analysis.find('personality', word) !== undefined;
}

/** A trait of the same name comes first. */
export function personalityIn(analysis: Analysis, term: Term): string | undefined {
  if (term.form === 'personality') return term.holes.word.text;
  const word = term.form === 'trait-use' ? term.holes.trait.text : '';
  return isPersonalityWord(analysis, word) && !isStockTrait(word) && !analysis.find('trait', word) ? word : undefined;
}

export const isTalkBlock = (node: Node): boolean => hasRole(node, 'conversation') && node.form !== 'define-topics';

/** Each person's greetings, questions, threads and the like. Their topics are not among them. */
function talkBlocks(analysis: Analysis): Map<StorySymbol, Node[]> {
  const blocks = new Map<StorySymbol, Node[]>();
  for (const block of analysis.declarations.filter(isTalkBlock)) {
    const { person } = block.holes;
    const owner = person && analysis.all('entity')[resolveEntity(analysis, person, block, ['person']) ?? -1];
    if (!owner) continue;
    analysis.topicOwners.set(block, owner);
    addTo(blocks, owner, block);
  }
  return blocks;
}

export function talkBlocksOf(analysis: Analysis): ReadonlyMap<StorySymbol, readonly Node[]> {
  return analysis.once(talkBlocks);
}

/** Whether the person's own block has a line of the layer, as Sharpee needs. */
export function declaresCharacter(analysis: Analysis, entity: StorySymbol): boolean {
  const { kind, terms } = outlineOf(analysis, entity);
  if (kind !== 'person') return false;
  return (
    entity.node.children.some((line) => hasRole(line, 'character')) ||
    terms.some((term) => hasRole(term, 'character') || personalityIn(analysis, term) !== undefined)
  );
}

function modelledPeople(analysis: Analysis): Set<StorySymbol> {
  const blocks = talkBlocksOf(analysis);
  return new Set(analysis.all('entity').filter((entity) => blocks.has(entity) || declaresCharacter(analysis, entity)));
}

export function modelledIn(analysis: Analysis): ReadonlySet<StorySymbol> {
  return analysis.once(modelledPeople);
}

/** The person that a block is for, before its names have been resolved. */
export function personNamedBy(analysis: Analysis, { holes: { person } }: Node): StorySymbol | undefined {
  return person && entitiesCalled(analysis, splitArticle(person.text).bare)[0];
}
