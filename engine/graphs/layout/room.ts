import { type Box, grown, overlap } from '../world/layout/frames';

/** What a frame adds round its cards. */
export const [FRAME_SIDE, FRAME_TOP] = [26, 46];
const LEAST_GAP = 16;

/** Moves each box down until it is clear of those before it, and of the `fixed` ones. */
export function makeRoom<T extends Box>(boxes: readonly T[], fixed: readonly Box[] = []): T[] {
  const taken = [...fixed];
  return boxes.map((given) => {
    let box = given;
    const inTheWay = (): Box | undefined => taken.find((other) => overlap(grown(other, LEAST_GAP), box));
    for (let other = inTheWay(); other; other = inTheWay())
      box = { ...box, y: other.y + other.height + LEAST_GAP * 1.5 };
    taken.push(box);
    return box;
  });
}
