import type { Thing, World } from '../game';
import { here, isBlind, playerOf } from '../scope';
import { sayMessage } from './phrases';

/** A stock action tells of the dark that it brings. A rule does not, so that is told here. */

function litRoomOf(world: World): Thing | undefined {
  const room = here(world);
  // Darkness may hang on a roll, which a silent turn would not make.
  return room.needsLight && !world.peek(() => isBlind(world, playerOf(world), room)) ? room : undefined;
}

/** Before rules run. */
export function noteLight(world: World): void {
  world.litRoom = world.speaks ? litRoomOf(world) : undefined;
}

/** Once they have. */
export function tellOfDarkness(world: World): void {
  if (world.litRoom === here(world) && !litRoomOf(world) && !world.is(world.game.ending))
    sayMessage(world, 'looking-room-dark', {}, 'description');
}
