import { lexiconOf } from '../../engine/commands/lexicon';
import { compile } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import { loadForPlay } from '../../engine/playtest/replayer';
import type { TurnEvent } from '../../engine/runtime/events';
import { Session } from '../../engine/runtime/session';
import { generatedStory } from '../audit/generated';
import { PARLEY, WORKSHOP } from '../causes/workshop';
import { generatedStory as talkingStory } from '../characters/generated';
import { corpusStories } from '../support/corpus';
import { smallWorld } from '../support/small-worlds';
import { sample, SAMPLES } from '../support/stories';
import { fuzzRuns } from '../support/thorough';
import { VOYAGES } from '../support/voyages';
import { anyCommand, dice, wander } from '../support/wandering';

const RUNS = fuzzRuns(5, 10);
export const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** The samples, stories of every feature, generated ones, and the corpus where it is at hand. */
export function manyStories() {
  const seeds = Array.from({ length: RUNS }, (_, at) => SEED * 1000 + at);
  const texts = [
    ...SAMPLES.map((id) => [id, sample(id)]),
    ...Object.entries({ WORKSHOP, PARLEY, ...VOYAGES }),
    ...seeds.flatMap((seed) => [
      [`generated ${seed}`, generatedStory(seed).text],
      [`talking ${seed}`, talkingStory(seed)],
      [`small ${seed}`, smallWorld(seed)],
    ]),
  ];
  return [...texts.map(([name, text]) => [name, compile(text!)] as const), ...corpusStories()].flatMap(
    ([name, { model, program }]) => (program ? [{ name: name!, model, program }] : []),
  );
}

/** Types anything that the grammar allows, and takes back an ending. */
export function playAtRandom(
  program: Program,
  turns: number,
  see: (events: readonly TurnEvent[], typed: string) => void,
) {
  const session = new Session(loadForPlay(program), { seed: SEED, explains: true });
  const [{ world }, roll] = [session, dice(SEED)];
  const actions = [...new Set(lexiconOf(world.game).phrasings.map(({ action }) => action))].filter(
    (action) => !['quitting', 'restarting'].includes(action),
  );
  see(session.start().events, '');
  for (let turn = 0; turn < turns; turn++) {
    const any = () => anyCommand(world, roll, actions[roll(actions.length)]!);
    const playing = () => (roll(2) === 0 ? wander(program, world, roll) : any());
    const looking = () => anyCommand(world, roll, 'examining');
    const typed = session.isOver ? 'undo' : (roll(10) === 0 && actions.includes('examining') ? looking : playing)();
    see(session.send(typed).events, typed);
  }
}
