import type { Thing, World } from './game';

/** A sound is clear through one open doorway, and faint through a closed door or two open ones. */
export function carries(world: World, from: Thing, to: Thing): 'clearly' | 'faintly' | undefined {
  if (from === to) return 'clearly';
  const ways = [...from.ways.values()].filter((way) => way.to);
  const direct = ways.filter((way) => way.to === to);
  if (direct.length > 0) return direct.some(({ door }) => !door || world.is(door.open)) ? 'clearly' : 'faintly';
  const isOpen = ({ door }: (typeof ways)[number]): boolean => !door || world.is(door.open);
  const leadsThere = (way: (typeof ways)[number]): boolean => way.to === to && isOpen(way);
  return ways.some((way) => isOpen(way) && [...(way.to?.ways.values() ?? [])].some(leadsThere)) ? 'faintly' : undefined;
}
