import { applyChange } from '../../engine/compiler/text/change';
import { singleSource, textOf } from '../../engine/compiler/text/sources';
import { StoryService } from '../../engine/service/service';

/** A story in a service, asked as the page asks. */
export function open(text: string) {
  const service = new StoryService();
  const sources = singleSource(text);
  service.update({ text: { sources, revision: 1 } });
  const ask = async (name, args?): Promise<any> => structuredClone((await service.ask(name, args)).answer);
  const selectAt = (offset: number) => service.update({ selection: { file: sources.main, offset } });
  function select(words: string) {
    if (!text.includes(words)) throw new Error(`The story has no “${words}”.`);
    selectAt(text.indexOf(words));
  }
  return {
    service,
    ask,
    select,
    selectAt,
    wordsAt: ({ start, end }) => text.slice(start, end),
    inspect(words: string) {
      select(words);
      return ask('inspected');
    },
    /** The text that an intent would make. */
    async textAfter(intent) {
      const outcome = await service.perform(intent);
      return 'refused' in outcome ? outcome.refused : textOf(applyChange(sources, outcome.change));
    },
  };
}

export const SHED = `story
  title: The Shed
  authors:
    Ann
    Bo
  use scoring
    rank "Idler" at 0
    rank "Sweeper" at 5

create the Shed
  a room
  north to the Yard through the hatch
  east is blocked: hedge

  Dusty{glint}.

create the Yard
  a room

create the hatch
  a door, lockable with the key

create the player
  starts in the Yard

create the key
  in the Shed

create the crate
  a container, openable
  in the Shed

create the broom
  aka besom, brush
  in the crate
  states, reversible: dry, wet
  score swept worth 5

  on taking it
    phrase swish
    award swept
    change it to wet
  end on

  after dropping it
    phrase hedge
  end after

define phrase hedge
  A hedge.
end phrase

define phrase swish, cycling
  Swish.
or
  Swoosh.
end phrase

define phrase glint while the key is in the Shed
  , and something glints
end phrase

define action sweeping
  grammar
    sweep the target
  phrase hedge
`;
