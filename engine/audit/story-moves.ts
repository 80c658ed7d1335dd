import type { PlayerTrigger } from '../causes/cause';
import type { Argument, Command } from '../runtime/command';
import { lexiconOf, type Phrasing } from '../commands/lexicon';
import { isDirectionSlot, isTextSlot } from '../commands/fitting';
import { frameFor } from '../runtime/rules/frame';
import type { Game, Thing, World } from '../runtime/game';
import { NONSENSE, topicWords } from './topics';

/** A pattern as its slots: for each, the words that can fill it, or its name where it takes a thing. */
type SlotChoices = readonly (readonly Argument[] | string)[];

/** The ways to fill in the grammar of a story's own actions. */
export class StoryMoves {
  private readonly fillings = new Map<string, SlotChoices[]>();

  /** `words` are tried in a slot of free text, besides those of its topics. */
  constructor(
    private readonly game: Game,
    private readonly words: Iterable<string>,
  ) {}

  private choicesFor(phrasing: Phrasing, slot: string): SlotChoices[number] {
    const { game } = this;
    if (isDirectionSlot(phrasing, slot)) return phrasing.grammar?.directions.map(([word]) => ({ slot, word })) ?? [];
    if (!isTextSlot(phrasing, slot)) return slot;
    const topics = game.actions.get(phrasing.action)?.action.topics ?? [];
    const topicNames = topics.flatMap((topic) => topicWords(topic) ?? game.things[topic.entity ?? -1]?.name ?? []);
    return [NONSENSE, ...this.words, ...topicNames].map((word) => ({ slot, word }));
  }

  private patternsOf(action: string): SlotChoices[] {
    const known = this.fillings.get(action);
    if (known) return known;
    const all = lexiconOf(this.game)
      .phrasings.filter((phrasing) => phrasing.action === action && phrasing.isStory)
      .flatMap((phrasing) =>
        [phrasing.parts, phrasing.parts.filter(({ optional }) => !optional)].map((parts): SlotChoices => [
          ...parts.flatMap(({ slot }) => (slot ? [this.choicesFor(phrasing, slot)] : [])),
          ...phrasing.means.map((given) => [given]),
        ]),
      );
    const distinct = [...new Map(all.map((filling) => [JSON.stringify(filling), filling])).values()];
    this.fillings.set(action, distinct);
    return distinct;
  }

  addTo(commands: Command[], world: World, trigger: PlayerTrigger, scope: readonly Thing[]): void {
    if (world.game.actions.get(trigger.action)?.understood(world, frameFor(world)))
      this.commandsFor(trigger, scope, commands);
  }

  /** The trigger's thing is the first noun, and any other is drawn from `scope`. */
  commandsFor({ action, thing }: PlayerTrigger, scope: readonly Thing[], commands: Command[] = []): Command[] {
    for (const slots of this.patternsOf(action)) {
      const first = slots.find((slot) => typeof slot === 'string');
      if (thing && first === undefined) continue;
      let filled: Argument[][] = [[]];
      for (const slot of slots) {
        const things = thing && slot === first ? [thing] : scope;
        const choices = typeof slot === 'string' ? things.map(({ id }) => ({ slot, entity: id })) : slot;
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
    return commands;
  }
}
