import { attacking } from '../../actions/attacking';
import { giving } from '../../actions/giving';
import { taking } from '../../actions/taking';
import { telling } from '../../actions/telling';
import type { MoodPoint } from '../../language/character-words';
import { foldTopic } from '../../compiler/text/names';
import type { Command } from '../command';
import type { World } from '../game';
import { playerOf } from '../scope';
import { addWithin, learn, shiftMood } from './mind';
import type { Stage } from './stage';

export interface Reaction {
  readonly feeling?: number;
  readonly threat?: number;
  readonly mood?: MoodPoint;
}

/** What each of the player's actions does to those who see it. */
export const REACTIONS: ReadonlyMap<string, Reaction> = new Map<string, Reaction>([
  [taking.name, { feeling: -5 }],
  [giving.name, { feeling: 10, mood: { valence: 0.1, arousal: 0 } }],
  [attacking.name, { threat: 20, mood: { valence: -0.2, arousal: 0.2 } }],
  [telling.name, {}],
]);

export type Offence = 'harm' | 'steal';

/** An attack is seen even when it is refused. */
export function noteDeed(stage: Stage, world: World, command: Command, succeeded: boolean): void {
  const { action, noun, slots } = command;
  if (slots || noun === undefined || !REACTIONS.has(action) || !(succeeded || action === attacking.name)) return;
  const { journal } = world;
  let at = action === taking.name ? journal.length - 2 : -1;
  while (at >= 0 && journal[at] !== noun) at -= 2;
  stage.notes.deeds.push({ command, from: at < 0 ? undefined : journal[at + 1] });
}

function offenceIn(world: World, { command, from }: Stage['notes']['deeds'][number]): Offence | undefined {
  if (command.action === attacking.name) return 'harm';
  return from !== world.player && world.game.things[from ?? -1]?.kind === 'person' ? 'steal' : undefined;
}

/** Gives the offences that someone saw. */
export function observe(stage: Stage, world: World): Offence[] {
  const { deeds } = stage.notes;
  const witnesses = deeds.length > 0 ? stage.beside(world, world.player) : [];
  if (witnesses.length === 0) return [];
  return deeds.flatMap((deed) => {
    const { action, text = '' } = deed.command;
    const [{ feeling = 0, threat = 0, mood } = {}, offence] = [REACTIONS.get(action), offenceIn(world, deed)];
    const told = action === telling.name ? foldTopic(text) : undefined;
    const topic = offence ? stage.topicOfDeed(playerOf(world), `${offence}s`) : told;
    for (const witness of witnesses) {
      if (feeling !== 0) addWithin(world, witness.feelings.get(world.player), feeling, -100, 100);
      if (threat !== 0) addWithin(world, witness.threat, threat, 0, 100);
      if (mood) shiftMood(world, witness, mood);
      if (topic) learn(stage, world, witness, topic, 1);
    }
    return offence ?? [];
  });
}
