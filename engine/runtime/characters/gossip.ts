import { testsIn } from '../../compiler/program/walk';
import { ALLIANCE } from '../../language/character-words';
import type { World } from '../game';
import { messageEvent, named } from '../narration/phrases';
import type { Slot } from '../state/slots';
import { speakInScene } from './lines';
import { feelingOf, knows, learn } from './mind';
import type { Person } from './person';
import { joinScene, mayTalk, noteSubject } from './scenes';
import { areTogether, type Stage } from './stage';

/** One topic that one person might pass to another. */
export interface Rumour {
  readonly topic: string;
  /** Whether it has been passed. */
  readonly told: Slot;
  /** One of the listener's own rules tells of its arrival, in place of the stock line. */
  readonly isNarrated: boolean;
}

export interface Grapevine {
  readonly speaker: Person;
  readonly listener: Person;
  readonly rumours: readonly Rumour[];
}

function narrates({ thing }: Person, topic: string): boolean {
  return thing.entity.rules.some(
    (rule) =>
      rule.trigger.kind === 'every-turn' &&
      rule.while !== undefined &&
      testsIn(rule.while).some(({ test }) => test.kind === 'knows-topic' && test.topic === topic),
  );
}

export function bindGrapevines({ people, topics }: Stage): Grapevine[] {
  const gossips = people.filter(({ character }) => character.spreading);
  return gossips.flatMap((speaker) => {
    const { spreading } = speaker.character;
    const listeners = gossips.filter((other) => other !== speaker && !spreading?.except.includes(other.thing.id));
    const spread = spreading?.topics ?? topics;
    return (spread.length > 0 ? listeners : []).map((listener) => ({
      speaker,
      listener,
      rumours: spread.map((topic) => ({
        topic,
        told: speaker.allocate(`told ${listener.thing.name} ${topic}`, 'told', { holds: 'flag' }),
        isNarrated: narrates(listener, topic),
      })),
    }));
  });
}

function isAudience(world: World, { speaker, listener }: Grapevine): boolean {
  const { audience } = speaker.character.spreading ?? {};
  if (audience === 'trusted') return feelingOf(world, speaker, listener.thing.id) > 0;
  const isShared = (id: number): boolean => [speaker, listener].every((one) => feelingOf(world, one, id) > ALLIANCE);
  return audience === 'anyone' || [...speaker.feelings.keys()].some(isShared);
}

/** What is passed in a scene is said later in the tick, by the functions that this adds to `speeches`. */
export function gossip(stage: Stage, world: World, grapevines: readonly Grapevine[], speeches: (() => void)[]): void {
  for (const grapevine of grapevines) {
    const { speaker, listener, rumours } = grapevine;
    const [from, to] = [speaker.thing.id, listener.thing.id];
    if (!areTogether(world, from, to) || [from, to].includes(world.player) || !isAudience(world, grapevine)) continue;
    for (const { topic, told, isNarrated } of rumours) {
      if (world.is(told) || !knows(world, speaker, topic)) continue;
      world.set(told, 1);
      const isNews = learn(stage, world, listener, topic, 1) && !isNarrated && world.speaks;
      const parties = named({ speaker: speaker.thing, listener: listener.thing });
      const line = isNews
        ? [messageEvent(world, 'talk-gossip', parties, 'reply', speaker.character.spreading?.site)]
        : [];
      if (mayTalk(stage, world, speaker, to))
        speeches.push(() => {
          if (!joinScene(stage, world, speaker, to)) return;
          noteSubject(stage, world, speaker, topic);
          speakInScene(stage, world, speaker, line);
        });
      else if (areTogether(world, from, world.player)) world.retell(line);
    }
  }
}
