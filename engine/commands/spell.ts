import type { PatternPart } from '../language/grammar';
import { foldName, splitArticle } from '../compiler/text/names';
import type { Command } from '../runtime/command';
import type { Game, Thing } from '../runtime/game';
import { lexiconOf, type Phrasing } from './lexicon';
import { isTextSlot } from './fitting';

/** Words for a thing, given the part of the pattern that follows them. Nothing if none will do there. */
export type Namer = (thing: Thing, next: PatternPart | undefined) => string | undefined;

/** A name's words with their accents, and without the punctuation that would end a command. */
export function writtenWords(name: string): string[] {
  return foldName(splitArticle(name).bare)
    .split(/[\s,.;]+/)
    .filter(Boolean);
}

export const fullName: Namer = ({ name }) => writtenWords(name).join(' ');

function spellWith(game: Game, phrasing: Phrasing, command: Command, namer: Namer): string | undefined {
  const { written: parts, isStory, passage, means } = phrasing;
  const nouns = [command.noun, command.second].filter((id) => id !== undefined);
  if (parts[1]?.slot === 'recipient' && parts[2]?.slot) nouns.reverse();
  const unsaid = new Map(command.slots?.map((given) => [given.slot, given]));
  if (isStory && means.some(({ slot, word }) => unsaid.get(slot)?.word !== word || !unsaid.delete(slot)))
    return undefined;
  const words = parts.flatMap(({ slot, words: [word], optional }, at): (string | undefined)[] => {
    const name = (id: number | undefined): string | undefined => {
      const thing = game.things[id ?? -1];
      if (!thing) return undefined;
      return id === game.program.player && thing.name === 'player' ? 'me' : namer(thing, parts[at + 1]);
    };
    if (!slot) return optional ? [] : [word];
    if (isStory) {
      const given = unsaid.get(slot);
      unsaid.delete(slot);
      return optional && !given ? [] : [given?.word ?? name(given?.entity)];
    }
    if (slot === 'direction') return [command.direction];
    if (!isTextSlot(phrasing, slot)) return [name(nouns.shift())];
    return [command.second === undefined ? command.text : name(nouns.pop())];
  });
  const hasDirection = !passage && parts.some(({ slot }) => slot === 'direction');
  const isWhole = isStory
    ? unsaid.size === 0
    : nouns.length === 0 && hasDirection === (command.direction !== undefined);
  const place = command.preposition;
  const dropsText =
    !isStory && command.text !== undefined && !parts.some(({ slot }) => slot && isTextSlot(phrasing, slot));
  return isWhole && !dropsText && !words.includes(undefined) && (place === undefined || words.includes(place))
    ? words.join(' ')
    : undefined;
}

/** The ways to type a command, plainest first. `room` is where it is given, which only a passage needs. */
export function spellings(game: Game, command: Command, room?: number, namer: Namer = fullName): string[] {
  const fitting = lexiconOf(game).phrasings.filter(
    ({ action, isStory, passage, implied }) =>
      action === command.action &&
      implied?.order === command.order &&
      implied?.direction === undefined &&
      isStory === (command.slots !== undefined) &&
      passage?.[1] === command.passage &&
      (!passage || passage[0] === room),
  );
  const all = fitting
    .toSorted((a, b) => Math.abs(a.tier - 1) - Math.abs(b.tier - 1))
    .flatMap((phrasing) => spellWith(game, phrasing, command, namer) ?? []);
  return command.direction && all.includes(command.direction) ? [command.direction, ...all] : all;
}
