import type { Turn } from '../audit/lists';
import type { Dice } from './dice';
import { Explorer } from './explorer';
import { INVITING, PLAUSIBLE } from './repertoire';
import type { Senses } from './senses';
import type { Player } from './wanderer';

/** One turn of the audit's way, and the room that it is taken in. */
export interface GuideStep {
  readonly turn: Turn;
  readonly room: number;
}

/** How many turns it gives a step that cannot be taken, as when someone has walked off, before it passes on. */
const PATIENCE = 12;

/** Follows the audit's way, and explores for the share `stray` of its turns. Once the way ends, it only explores. */
export function createGuided(senses: Senses, dice: Dice, guide: readonly GuideStep[], stray: number): Player {
  const explorer = new Explorer(senses, dice);
  let [next, waited] = [0, 0];

  function follow({ turn, room }: GuideStep): ReturnType<Player['choose']> | undefined {
    if (room !== senses.room.id) {
      const step = explorer.stepTo(senses.world.thing(room));
      return step && explorer.take(step);
    }
    if (!turn.every(({ noun, second }) => senses.sees(noun) && senses.sees(second))) return undefined;
    const [first] = turn;
    const way = senses.ways.find(
      ({ command }) =>
        command.action === first?.action && command.direction === first.direction && command.passage === first.passage,
    );
    [next, waited] = [next + 1, 0];
    return { ...explorer.take(way ?? (first && { command: first, appeal: PLAUSIBLE })), turn };
  }

  return {
    choose() {
      const step = guide[next];
      if (!step) return explorer.choose();
      const followed = dice.roll() < stray ? explorer.choose(PLAUSIBLE) : follow(step);
      if (!followed && ++waited > PATIENCE) [next, waited] = [next + 1, 0];
      return followed ?? explorer.choose(INVITING);
    },
    learn: (succeeded) => explorer.learn(succeeded),
    takesBack: () => explorer.takesBack(),
  };
}
