import type { Strategy } from '../../language/words';
import type { Site } from '../../compiler/program/ids';
import type { Slot, SlotRole, SlotTable } from './slots';
import type { World } from './world';

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Gives a whole number below `outcomes`. */
export type Stream = (world: World, outcomes: number) => number;

/** A stream is named by its site's slot, so that it rolls the same after unrelated edits. */
export function createStream(slots: SlotTable, name: string, site: Site): Stream {
  const slot = slots.allocate({ name: `${name}.rolls`, kind: 'rolls', role: 'chance', site });
  const salt = hashText(slots.descriptors[slot]!.name);
  return (world, outcomes) => {
    if (outcomes <= 1) return 0;
    if (world.oracle) return world.oracle(outcomes, slot);
    const count = world.get(slot);
    world.set(slot, count + 1);
    return mix(mix(world.get(world.game.seed) ^ salt) + count) % outcomes;
  };
}

/** Gives the index of the next variant. */
export type Picker = (world: World) => number;

const BITS = 30;

function shuffler(roll: Stream, last: Slot, bag: readonly Slot[], count: number): Picker {
  const all = Array.from({ length: count }, (_, at) => at);
  return (world) => {
    let left = all.filter((at) => !(world.get(bag[Math.floor(at / BITS)]!) & (1 << (at % BITS))));
    if (left.length === 0) {
      for (const slot of bag) world.set(slot, 0);
      left = all.filter((at) => at !== world.get(last) - 1);
    }
    const picked = left[roll(world, left.length)]!;
    const slot = bag[Math.floor(picked / BITS)]!;
    world.set(slot, world.get(slot) | (1 << (picked % BITS)));
    world.set(last, picked + 1);
    return picked;
  };
}

export function createPicker(
  slots: SlotTable,
  name: string,
  site: Site,
  strategy: Strategy | undefined,
  count: number,
  role: SlotRole,
): Picker {
  if (count <= 1 || !strategy) return () => 0;
  const slot = slots.allocate({ name: `${name}.variant`, kind: 'variant', role, site });
  if (strategy === 'sticky' || strategy === 'randomly') {
    const roll = createStream(slots, name, site);
    if (strategy === 'randomly')
      return shuffler(
        roll,
        slot,
        Array.from({ length: Math.ceil(count / BITS) }, () =>
          slots.allocate({ name: `${name}.said`, kind: 'said', role, site }),
        ),
        count,
      );
    return (world) => {
      if (world.get(slot) === 0) world.set(slot, roll(world, count) + 1);
      return Math.min(world.get(slot), count) - 1;
    };
  }
  const afterLast = strategy === 'cycling' ? 0 : strategy === 'stopping' ? count - 1 : 1;
  return (world) => {
    const picked = Math.min(world.get(slot), count - 1);
    world.set(slot, picked + 1 < count ? picked + 1 : afterLast);
    return picked;
  };
}
