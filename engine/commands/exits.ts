import { going } from '../actions/going';
import type { Command } from '../runtime/command';
import type { Thing, Way, World } from '../runtime/game';
import { frameFor } from '../runtime/rules/frame';

export interface Exit {
  readonly command: Command;
  readonly to: Thing;
  readonly door: Thing | undefined;
  readonly isBarred: boolean;
  readonly isDeadly: boolean | undefined;
}

/** The ways out of a room that a player can see as it stands. */
export function exitsOf(world: World, room: Thing): Exit[] {
  const frame = frameFor(world, room);
  const exit = ({ to, door, exists, barriers, isOutside }: Way, words: Partial<Command>): Exit[] => {
    const barrier = barriers.find(({ applies }) => applies(world, frame));
    const end = isOutside ? world.game.transport?.outsideOf(world, room) : to;
    const isBarred = barrier !== undefined || world.is(door?.locked ?? -1);
    const isSeen = end && exists?.(world, frame) !== false && !world.is(door?.concealed ?? -1);
    return isSeen
      ? [{ command: { action: going.name, ...words }, to: end, door, isBarred, isDeadly: barrier?.deadly }]
      : [];
  };
  return world.peek(() => [
    ...[...room.ways].flatMap(([direction, way]) => exit(way, { direction })),
    ...room.passages.flatMap((way, passage) => exit(way, { passage })),
  ]);
}
