import { findStockAction } from '../actions';
import { NONSENSE, topicWords } from '../audit/topics';
import { isTextSlot } from '../commands/fitting';
import { lexiconOf, type Phrasing, wordsOf } from '../commands/lexicon';
import { nameOf } from '../commands/touch';
import { understand } from '../commands/understand';
import { foldTopic } from '../compiler/text/names';
import { offeredAnswers } from '../runtime/characters/address';
import { castOf } from '../runtime/characters/cast';
import { createNarrator, type TurnEvent } from '../runtime/events';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { perform } from '../runtime/turn';

/** Commands that are tried from where a play stands, to see what they say. */

/** A pattern with many slots, in a crowded room, is tried only so far. */
const MOST_FILLINGS = 600;

function subjectsOf(world: World, { id, entity, states }: Thing): string[] {
  const person = castOf(world.game)?.personOf(id);
  const rows = person ? [...person.threads.map(({ thread }) => thread), ...offeredAnswers(world, person)] : [];
  const about = [...entity.topics, ...rows].flatMap((row) => world.game.things[row.entity ?? -1] ?? []);
  return [
    ...entity.topics.flatMap((topic) => topicWords(topic) ?? []),
    ...rows.flatMap(({ spellings }) => spellings.slice(0, 1).map(foldTopic)),
    ...about.map((thing) => nameOf(world, thing)),
    ...states,
  ];
}

/** Patterns that differ only in their words do the same. */
const shapeOf = ({ action, parts, means, implied, passage }: Phrasing): string =>
  JSON.stringify([action, parts.flatMap(({ slot }) => slot ?? []), means, implied, passage]);

/** Each way to do one of some actions with what is in sight. */
export function commandsFor(world: World, isWanted: (action: string) => boolean): string[] {
  const [room, near] = [here(world), inScope(world, playerOf(world))];
  const names = near.map((thing) => nameOf(world, thing));
  const ownTopics = world.game.program.actions.flatMap(({ topics = [] }) =>
    topics.flatMap((row) => topicWords(row) ?? []),
  );
  const subjects = [...new Set([...near.flatMap((thing) => subjectsOf(world, thing)), ...ownTopics, NONSENSE])];
  const wanted = lexiconOf(world.game).phrasings.filter(
    ({ action, passage }) => isWanted(action) && (!passage || passage[0] === room.id),
  );
  const fillings = (phrasing: Phrasing, slot: string): readonly string[] => {
    const own = phrasing.grammar?.directions.flatMap((words) => words.slice(0, 1)) ?? [];
    if (slot === 'direction') return [...room.ways.keys(), ...own];
    return isTextSlot(phrasing, slot) ? subjects : names;
  };
  const shapes = new Set<string>();
  const commands = wanted
    .filter((phrasing) => !shapes.has(shapeOf(phrasing)) && shapes.add(shapeOf(phrasing)))
    .flatMap((phrasing) =>
      phrasing.written
        .filter(({ optional, slot }) => slot ?? !optional)
        .reduce(
          (starts, { slot, words }) =>
            starts
              .flatMap((start) =>
                (slot ? fillings(phrasing, slot) : words.slice(0, 1)).map((word) => `${start} ${word}`),
              )
              .slice(0, MOST_FILLINGS),
          [''],
        ),
    );
  return [...new Set(commands.map((command) => command.trim()))];
}

/** Plays a command, which the caller can roll back. Nothing if it is not understood, or takes no turn. */
export function tryCommand(world: World, text: string): readonly TurnEvent[] | undefined {
  const reading = world.is(world.game.ending) ? undefined : understand(world, wordsOf(text));
  const commands = reading && 'commands' in reading ? reading.commands : [];
  const [first] = commands;
  if (!first || (!first.slots && findStockAction(first.action)?.isOutOfWorld)) return undefined;
  const narrator = createNarrator({ explains: true });
  perform(world, commands, narrator);
  return narrator.events;
}
