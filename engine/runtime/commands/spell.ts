import type { Command } from '../command';
import type { Game } from '../game';
import { isTextSlot } from './understand';
import { lexiconOf, type Phrasing } from './lexicon';

function spellWith(game: Game, phrasing: Phrasing, command: Command): string | undefined {
  const name = (id: number | undefined): string | undefined =>
    id === game.program.player && game.things[id]!.name === 'player'
      ? 'me'
      : id === undefined
        ? undefined
        : lexiconOf(game).names[id]!.phrases[0]!.join(' ');
  const nouns = [command.noun, command.second].filter((id) => id !== undefined);
  if (phrasing.parts[1]?.slot === 'recipient' && phrasing.parts[2]?.slot) nouns.reverse();
  const slots = new Map(command.slots?.map(({ slot, word, entity }) => [slot, word ?? name(entity)]));
  if (phrasing.means.some(({ slot, word }) => phrasing.isStory && (slots.get(slot) !== word || !slots.delete(slot))))
    return undefined;
  let hasDirection = false;
  const words = phrasing.parts.flatMap(({ slot, words: [word], optional }): (string | undefined)[] => {
    if (!slot || (phrasing.passage && optional)) return optional ? [] : [word];
    if (phrasing.passage) return [slot];
    if (phrasing.isStory)
      return [slots.get(slot), slots.delete(slot)].slice(
        0,
        optional && !command.slots?.some((given) => given.slot === slot) ? 0 : 1,
      ) as (string | undefined)[];
    if (slot === 'direction') return ((hasDirection = true), [command.direction]);
    return [isTextSlot(phrasing, slot) ? (name(nouns.shift()) ?? command.text) : name(nouns.shift())];
  });
  const isWhole = phrasing.isStory
    ? slots.size === 0
    : nouns.length === 0 && hasDirection === (command.direction !== undefined);
  const place = command.action === 'hiding' ? command.text : command.preposition;
  return isWhole && !words.includes(undefined) && (place === undefined || words.includes(place))
    ? words.join(' ')
    : undefined;
}

/** The ways to type a command, plainest first. `room` is where it is given, which only a passage needs. */
export function spellings(game: Game, command: Command, room?: number): string[] {
  const fitting = lexiconOf(game).phrasings.filter(
    ({ action, isStory, passage }) =>
      action === command.action &&
      isStory === (command.slots !== undefined) &&
      passage?.[1] === command.passage &&
      (!passage || passage[0] === room),
  );
  const all = fitting
    .toSorted((a, b) => Math.abs(a.tier - 1) - Math.abs(b.tier - 1))
    .flatMap((phrasing) => spellWith(game, phrasing, command) ?? []);
  return command.direction && all.includes(command.direction) ? [command.direction, ...all] : all;
}
