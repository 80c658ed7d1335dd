import { type JSX, useEffect, useRef } from 'react';
import { nameOf } from '../../engine/commands/touch';
import { mapOf } from '../../engine/commands/touch-ways';
import type { World } from '../../engine/runtime/game';
import { here } from '../../engine/runtime/scope';
import { shownName } from '../../engine/runtime/translated';

/** Rooms are cells of a grid, and the lines between them are drawn in the same units. */
export function RoomMap({
  world,
  send,
}: {
  readonly world: World;
  readonly send: (input: string) => void;
}): JSX.Element {
  const cells = mapOf(world);
  const span = (axis: 'x' | 'y'): number => Math.max(...cells.map((cell) => cell[axis])) + 1;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  return (
    <div className="map">
      <svg viewBox={`-.5 -.5 ${span('x')} ${span('y')}`} preserveAspectRatio="none" aria-hidden>
        <path
          d={cells.flatMap(({ x, y, neighbours }) => neighbours.map((to) => `M${x} ${y} ${to.x} ${to.y}`)).join('')}
        />
      </svg>
      {cells.map(({ room, x, y }) => (
        <button
          key={room.id}
          ref={room === here(world) ? current : undefined}
          className="button"
          aria-current={room === here(world)}
          style={{ gridArea: `${y + 1}/${x + 1}` }}
          onClick={() => send(`go to ${nameOf(world, room)}`)}
        >
          {shownName(room.entity)}
        </button>
      ))}
    </div>
  );
}
