import type { Turn } from '../audit/lists';
import { Moves } from '../audit/moves';
import type { Search } from '../audit/searches';
import type { Slice } from '../audit/slice';
import { Space, type SpaceOptions } from '../audit/space';
import type { Causes } from '../causes/causes';
import type { Thing, World } from '../runtime/game';
import { holderOf } from '../runtime/scope';
import type { Position } from './position';
import type { Aim } from './route';

/** In 32-bit words, for each turn that a search may play. */
const WORDS_PER_TURN = 100;

export interface Attempt {
  readonly turns: number;
  readonly search: (space: Space) => Search;
  readonly options?: Partial<SpaceOptions>;
}

export interface Searched {
  readonly path?: readonly Turn[];
  /** Where the path begins. If the search was timeless, this has no deadline. */
  readonly start: Position;
  /** It saw every state, and none met the aim. */
  readonly isNone: boolean;
}

/** Whatever is not where it began, and all that it is in. The story may never ask about a box, but the key is in it now. */
export function disturbedIn({ invariants: { declared } }: Causes, world: World): Thing[] {
  const disturbed = new Set(world.game.things.filter(({ id }) => world.get(id) !== declared.get(id)));
  for (const thing of disturbed) disturbed.add(holderOf(world, thing) ?? thing);
  return [...disturbed];
}

export function* searchFrom(
  position: Position,
  slice: Slice,
  aim: Aim,
  { turns, search, options }: Attempt,
): Generator<void, Searched> {
  yield;
  const moves = new Moves(slice, false);
  yield;
  // The position brings its own seed.
  const space = new Space(slice, { seed: 1, dice: 'rolled', moves, mostWords: turns * WORDS_PER_TURN, ...options });
  const start = position.slice();
  // The space has put its deadlines out of reach, and there they stay.
  for (const [slot] of options?.timeless ? slice.deadlines.map(({ slots }) => slots) : [])
    if (slot !== undefined) start[slot] = space.world.get(slot);
  space.startIn((world) => start.forEach((value, slot) => world.put(slot, value)));
  let met: number | undefined;
  space.onState = (state) => void (met ??= aim(space.world) ? state : undefined);
  const work = search(space);
  let step = work.next();
  while (!step.done && space.turns < turns) {
    if (met !== undefined) break;
    yield;
    step = work.next();
  }
  return met === undefined ? { start, isNone: step.value === true } : { start, path: space.pathTo(met), isNone: false };
}
