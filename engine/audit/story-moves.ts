import type { Cue } from '../causes/cause';
import type { Topic } from '../compiler/program/entity';
import type { Argument, Command } from '../runtime/command';
import { lexiconOf } from '../commands/lexicon';
import { isTextSlot } from '../commands/understand';
import { frameFor } from '../runtime/rules/frame';
import type { World } from '../runtime/state/world';
import type { Thing } from '../runtime/thing';
import type { Slice } from './slice';

/** Stands for any word that the story does not know. */
export const NONSENSE = 'xyzzy';

/** A way to raise a topic. A full stop would end the command, so it takes a spelling with none, or else leaves it out. */
export function topicWords({ spellings }: Topic): string | undefined {
  return spellings.find((spelling) => !/[.;]/.test(spelling)) ?? spellings[0]?.replace(/[.;]+\s*/g, ' ').trim();
}

/** The ways to fill in the grammar of a story's own actions. */
export class StoryMoves {
  private readonly fillings = new Map<string, { readonly slots: readonly (readonly Argument[] | string)[] }[]>();

  constructor(private readonly slice: Slice) {}

  /** Each pattern of an action as its slots: a list of the words that can fill it, or its name where it takes a thing. */
  private patternsOf(action: string): { readonly slots: readonly (readonly Argument[] | string)[] }[] {
    const { game, matters } = this.slice;
    if (!this.fillings.has(action)) {
      const topics = game.actions.get(action)!.action.topics ?? [];
      const all = lexiconOf(game)
        .phrasings.filter((phrasing) => phrasing.action === action && phrasing.isStory)
        .flatMap((phrasing) => {
          const words = (slot: string): readonly Argument[] | string =>
            slot === 'direction' && phrasing.grammar!.directions.length > 0
              ? phrasing.grammar!.directions.map(([word]) => ({ slot, word }))
              : isTextSlot(phrasing, slot)
                ? [
                    NONSENSE,
                    ...matters.words,
                    ...topics.map((topic) => topicWords(topic) ?? game.things[topic.entity!]!.name),
                  ].map((word) => ({ slot, word }))
                : slot;
          const parts = phrasing.parts.filter(({ slot }) => slot);
          return [parts, parts.filter(({ optional }) => !optional)].map((kept) => ({
            slots: [...kept.map(({ slot }) => words(slot!)), ...phrasing.means.map((given) => [given])],
          }));
        });
      this.fillings.set(action, [...new Map(all.map((filling) => [JSON.stringify(filling), filling])).values()]);
    }
    return this.fillings.get(action)!;
  }

  addTo(commands: Command[], world: World, { action, thing }: Cue, scope: readonly Thing[]): void {
    if (!world.game.actions.get(action)!.understood(world, frameFor(world))) return;
    for (const { slots } of this.patternsOf(action)) {
      const first = slots.find((slot) => typeof slot === 'string');
      if (thing && first === undefined) continue;
      let filled: Argument[][] = [[]];
      for (const slot of slots) {
        const choices =
          typeof slot === 'string'
            ? (thing && slot === first ? [thing] : scope).map(({ id }) => ({ slot, entity: id }))
            : slot;
        filled = filled.flatMap((before) => choices.map((choice) => [...before, choice]));
      }
      for (const given of filled) {
        const [noun, second] = given.flatMap(({ entity }) => entity ?? []);
        const text = given.find(({ word }) => word !== undefined)?.word;
        commands.push({
          action,
          noun,
          second: second ?? (text === undefined ? undefined : scope.find(({ name }) => name === text)?.id),
          text,
          slots: given,
        });
      }
    }
  }
}
