import { exiting } from '../actions/exiting';
import type { Direction } from '../language/words';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { here } from '../runtime/scope';
import { exitsOf } from './exits';
import { spellings } from './spell';

/** The compass and the map. */

export function hasWay(world: World, direction: Direction): boolean {
  return exitsOf(world, here(world)).some(({ command }) => command.direction === direction);
}

/** The commands that no point of the compass stands for: passages, getting out, and a vehicle's orders. */
export function otherWays(world: World): string[] {
  const room = here(world);
  const commands: Command[] = [
    ...(world.get(world.player) === room.id ? [] : [{ action: exiting.name }]),
    ...exitsOf(world, room).flatMap(({ command }) => (command.direction ? [] : command)),
    ...(world.game.transport?.suggestions(world) ?? []),
  ];
  return commands.flatMap((command) => spellings(world.game, command, room.id).slice(0, 1));
}

export interface MapRoom {
  readonly room: Thing;
  readonly x: number;
  readonly y: number;
  readonly neighbours: MapRoom[];
}

/** The visited rooms on a grid that starts at 0, 0, each in a cell of its own. */
export function mapOf(world: World): MapRoom[] {
  const isKnown = (room: Thing): boolean => room === here(world) || world.is(room.visited);
  const placed = new Map<Thing, MapRoom & { x: number; y: number }>();
  const place = (room: Thing, x: number, y: number, direction: string): MapRoom => {
    const towards = (more: RegExp, less: RegExp): number => +more.test(direction) - +less.test(direction);
    const [across, down] = [towards(/east|^up|in/, /west|down|^out/), towards(/south|down/, /north|^up/)];
    const cell = placed.get(room) ?? { room, x: x + across, y: y + down, neighbours: [] };
    if (placed.has(room)) return cell;
    while ([...placed.values()].some((other) => other.x === cell.x && other.y === cell.y)) cell.x += across || 1;
    placed.set(room, cell);
    for (const { to, command } of exitsOf(world, room))
      if (isKnown(to)) cell.neighbours.push(place(to, cell.x, cell.y, command.direction ?? 'in'));
    return cell;
  };
  for (const room of world.game.things.filter(isKnown)) place(room, 0, 0, '');
  const cells = [...placed.values()];
  for (const axis of ['x', 'y'] as const) {
    const least = Math.min(...cells.map((cell) => cell[axis]));
    for (const cell of cells) cell[axis] -= least;
  }
  return cells;
}
