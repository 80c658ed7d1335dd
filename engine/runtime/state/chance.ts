import type { Strategy } from '../../language/words';
import type { Site } from '../../compiler/program/ids';
import type { Slot, SlotRole, SlotTable } from './slots';
import type { Picker, Stream } from '../game';

export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** A stream is named by its site's slot, so that it rolls the same after unrelated edits. */
export function createStream(slots: SlotTable, name: string, site: Site): Stream {
  const slot = slots.allocate({ name: `${name}.rolls`, kind: 'rolls', role: 'chance', site });
  const salt = hashText(slots.describe(slot).name);
  return (world, outcomes) => {
    if (outcomes <= 1) return 0;
    if (world.oracle) return world.oracle(outcomes, slot);
    const count = world.get(slot);
    world.set(slot, count + 1);
    return mix(mix(world.get(world.game.seed) ^ salt) + count) % outcomes;
  };
}

const BITS = 30;

function shuffler(roll: Stream, last: Slot, bag: readonly Slot[], count: number): Picker {
  const all = bag.flatMap((slot, word) =>
    Array.from({ length: Math.min(BITS, count - word * BITS) }, (_, at) => ({
      index: word * BITS + at,
      slot,
      bit: 1 << at,
    })),
  );
  return (world) => {
    let left = all.filter(({ slot, bit }) => !(world.get(slot) & bit));
    if (left.length === 0) {
      for (const slot of bag) world.set(slot, 0);
      left = all.filter(({ index }) => index !== world.get(last) - 1);
    }
    const { index, slot, bit } = left[roll(world, left.length)]!;
    world.set(slot, world.get(slot) | bit);
    world.set(last, index + 1);
    return index;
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
  const afterLast = { cycling: 0, stopping: count - 1, 'first-time': 1 }[strategy];
  return (world) => {
    const picked = Math.min(world.get(slot), count - 1);
    world.set(slot, picked + 1 < count ? picked + 1 : afterLast);
    return picked;
  };
}
