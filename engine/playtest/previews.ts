import type { Program } from '../compiler/program/program';
import type { Phrase } from '../compiler/program/text';
import { wordsOf } from '../commands/lexicon';
import { understand } from '../commands/understand';
import { createNarrator, textOf } from '../runtime/events';
import { loadGame } from '../runtime/load';
import { wordProse } from '../runtime/narration/phrases';
import { announce, rungAt } from '../runtime/schedule/meters';
import { here } from '../runtime/scope';
import { createPicker } from '../runtime/state/chance';
import { SlotTable } from '../runtime/state/slots';
import { World } from '../runtime/game';
import { begin, finish } from '../runtime/turn';

/** What a designer is shown of a rule without playing to it. All of it comes from the real engine. */

function sayingsOf({ game }: World): Phrase[] {
  return [
    ...game.program.phrases,
    ...game.program.phrasebooks.flatMap(({ phrases }) => phrases),
    ...game.program.messages,
  ];
}

/** The variants of a phrase's next tellings, from where `world` stands. It is left as it was. */
export function nextTellings(world: World, phrase: Phrase, count: number): number[] {
  const { texts, things } = world.game;
  const saying = [
    ...(things[phrase.owner ?? -1]?.phrases.get(phrase.key) ?? []),
    texts.phrases.get(phrase.key),
    texts.messages.get(phrase.key),
    ...texts.books.map((book) => book.phrases.get(phrase.key)),
  ].find((found) => found?.phrase === phrase);
  const mark = world.journal.length;
  const pick = saying?.pick ?? createPicker(new SlotTable(), '', 0, undefined, 1, 'wording');
  const picks = Array.from({ length: count }, () => pick(world));
  world.rollBack(mark);
  return picks;
}

export function phraseAt(world: World, site: number | undefined): Phrase | undefined {
  return sayingsOf(world).find((phrase) => phrase.site === site);
}

/** A text with the phrase at `site` let through, and with it gated off. */
export function bothWays(
  program: Program,
  site: number,
  host: { readonly text: string; readonly owner?: number },
): [open: string, shut: string] {
  const read = (gate: Phrase['while']): string => {
    const world = new World(
      loadGame({
        ...program,
        phrases: program.phrases.map((phrase) => (phrase.site === site ? { ...phrase, while: gate } : phrase)),
      }),
    );
    begin(world, createNarrator());
    return wordProse(world, { site, text: host.text }, world.game.things[host.owner ?? -1])
      .map(({ text }) => text)
      .join('');
  };
  return [read(undefined), read({ kind: 'unsimulated', site })];
}

/** What the player would read if one award took the score from nothing to the top of the ladder. */
export function crossingPreview(program: Program): string {
  const { ranks } = program;
  const world = new World(loadGame(program));
  const narrator = createNarrator();
  begin(world, narrator);
  const top = ranks?.rungs.at(-1);
  if (ranks && top && ranks.rungs.length - 1 > rungAt(ranks, 0))
    announce(world, 'rank', ranks, rungAt(ranks, 0), ranks.rungs.length - 1, top.at);
  finish(world);
  return textOf(narrator.events);
}

/** How a command would be understood with everything in the story at hand. */
export function tryCommand(program: Program, input: string): string {
  const world = new World(loadGame(program));
  const { things } = world.game;
  for (const thing of things) {
    if (thing.kind !== 'room' && thing.kind !== 'region' && thing.id !== world.player)
      world.set(thing.id, here(world).id);
    world.set(thing.concealed, 0);
  }
  here(world).needsLight = undefined;
  begin(world, createNarrator());
  const reading = understand(world, wordsOf(input));
  if ('problem' in reading) return reading.problem;
  if (!('commands' in reading))
    return 'choices' in reading
      ? `It could mean ${reading.choices.map(({ name }) => name).join(' or ')}.`
      : 'It needs a noun.';
  const [command] = reading.commands;
  if (!command) return 'It names nothing.';
  const { action, slots, noun, second } = command;
  const parts =
    slots?.map(({ slot, entity, word }) => `${slot}: ${word ?? things[entity ?? -1]?.name}`) ??
    [noun, second].flatMap((id) => things[id ?? -1]?.name ?? []);
  return `Understood as ${action}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}.`;
}
