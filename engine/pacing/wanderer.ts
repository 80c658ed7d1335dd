import { IDLING } from '../audit/moves';
import type { Turn } from '../audit/lists';
import type { Dice } from './dice';
import type { Move } from './repertoire';
import type { Senses } from './senses';

export interface Player {
  /** `isNew` where it has not typed that before, and so reads the reply. */
  choose(): { readonly turn: Turn; readonly isNew: boolean };
  /** Called once the senses have taken in the turn. */
  learn?(succeeded: boolean): void;
  /** Asked when a turn has lost the game: whether it types UNDO, and never tries that again. */
  takesBack?(): boolean;
}

const [WALKING, PAIRING, MUSING] = [0.25, 0.1, 0.03];
const MOST_TRIES = 12;

/** Any sensible command. Nothing if a few tries find none. */
export function anyMove(senses: Senses, dice: Dice): Move | undefined {
  const { repertoire, near, held } = senses;
  const some = (): readonly Move[] => {
    const [kind, thing] = [dice.roll(), dice.pick(near)];
    if (kind < MUSING) return repertoire.nounless;
    if (kind < MUSING + WALKING || !thing) return senses.ways;
    const tool = kind < MUSING + WALKING + PAIRING ? dice.pick(held) : undefined;
    return tool && tool !== thing ? repertoire.between(thing)(tool) : repertoire.on(thing);
  };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const move = dice.pick(some());
    if (move && senses.allows(move)) return move;
  }
  return undefined;
}

export function createWanderer(senses: Senses, dice: Dice): Player {
  const tried = new Set<Move | undefined>();
  return {
    choose() {
      const move = anyMove(senses, dice);
      return { turn: move ? [move.command] : IDLING, isNew: tried.size < tried.add(move).size };
    },
  };
}
