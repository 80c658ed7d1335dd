import { slotContent } from '../../engine/actions';
import { lexiconOf } from '../../engine/commands/lexicon';
import type { Program } from '../../engine/compiler/program/program';
import { giving } from '../../engine/actions/giving';
import { putting } from '../../engine/actions/putting';
import { unlocking } from '../../engine/actions/unlocking';
import { readPattern } from '../../engine/language/grammar';
import { here, inScope, playerOf } from '../../engine/runtime/scope';
import type { World } from '../../engine/runtime/game';

const VERBS = ['take', 'take', 'take', 'drop', 'open', 'close', 'push', 'read', 'eat', 'wear', 'switch on', 'search'];

/** A repeatable stream of whole numbers below a bound. */
export function dice(seed: number) {
  let state = seed >>> 0;
  return (bound: number) => ((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) >>> 8) % bound;
}

/** A command that a curious player might try here. */
export function wander(program: Program, world: World, roll: (bound: number) => number): string {
  const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
  const near = inScope(world, playerOf(world)).filter(({ kind, id }) => kind !== 'room' && id !== world.player);
  const noun = () => (near.length > 0 ? pick(near).name : 'me');
  const fill = (pattern: string) =>
    readPattern(pattern)
      .map((part) => (part.slot ? noun() : part.words[0]))
      .join(' ');
  const { exits } = here(world).entity;
  const own = program.actions.flatMap(({ grammar }) => grammar.patterns.map(({ text }) => text));
  const kind = roll(10);
  if (kind < 3 && exits.length > 0) return pick(exits).direction;
  if (kind < 6 && own.length > 0) return fill(pick(own));
  if (kind === 9) return fill(pick(pick([giving, unlocking, putting]).grammar));
  return `${pick(VERBS)} ${noun()}`;
}

/** Any line of an action's grammar, filled in with what is in sight. */
export function anyCommand(world: World, roll: (bound: number) => number, action: string): string {
  const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
  const near = inScope(world, playerOf(world));
  const fill = (slot: string) => {
    if (slot === 'direction') return pick(['north', ...here(world).ways.keys()]);
    const words = near.flatMap(({ states, topics }) => [...states, ...topics.flatMap(({ spellings }) => spellings)]);
    return slotContent(slot) === 'text' ? pick(['nothing', ...words]) : pick(near).name;
  };
  const { parts } = pick(lexiconOf(world.game).phrasings.filter((phrasing) => phrasing.action === action));
  return parts.map(({ slot, words }) => (slot ? fill(slot) : pick(words))).join(' ');
}
