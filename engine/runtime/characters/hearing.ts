import { carries } from '../earshot';
import type { TextEvent, TextPiece } from '../events';
import type { World } from '../game';
import { messageEvent, named, sayMessage } from '../narration/phrases';
import { here, roomOf } from '../scope';
import type { Speech } from './stage';

/** How much of what is said in a scene reaches the player. */

export function hear(world: World, { speaker, told }: Speech): void {
  const [from, to] = [roomOf(world, speaker.thing), here(world)];
  if (from === to) return world.retell(told);
  const heard = from && carries(world, from, to);
  if (heard === 'faintly') sayMessage(world, 'talk-heard-faintly');
  for (const item of heard === 'clearly' ? told : []) {
    world.tell(() => {
      const event = typeof item === 'function' ? item() : item;
      if (event?.kind !== 'text') return event;
      const speech = { pieces: (): readonly TextPiece[] => event.pieces };
      const framed = messageEvent(
        world,
        'talk-heard',
        named({ speaker: speaker.thing, speech }),
        event.role,
        event.site,
      )();
      return framed && ({ ...framed, chance: event.chance } as TextEvent);
    });
  }
}
