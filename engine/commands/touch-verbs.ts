import { findStockAction } from '../actions';
import type { Program } from '../compiler/program/program';
import { remembering } from '../compiler/text/remembering';
import { isDirectionSlot, isTextSlot } from './fitting';
import { type Phrasing, phrasingsOf } from './lexicon';

/** What stands in a verb's wording for each kind of word that the player has yet to pick. */
export const [THING, TEXT, DIRECTION] = ['\x01', '\x02', '\x03'];

/** One thing that a player can do, in its plainest wording. */
export interface Verb {
  readonly phrasing: Phrasing;
  readonly wording: string;
  /** Its blanks alone, in order. */
  readonly blanks: string;
}

function blankFor(phrasing: Phrasing, slot: string): string {
  if (isDirectionSlot(phrasing, slot)) return DIRECTION;
  return isTextSlot(phrasing, slot) ? TEXT : THING;
}

/** The story's own take their words first, as in the parser. Then come Chord's, which are the best known. */
const rankOf = ({ isStory, tier }: Phrasing): number => (isStory ? -1 : Math.abs(tier - 1));

/** Every verb of a game, without synonyms. It reads the grammar alone, and so is the same whatever the rules. */
export const verbsIn: (program: Program) => Verb[] = remembering((program: Program) => {
  const taken = new Set<string>();
  return phrasingsOf(program)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap((phrasing) => {
      const { action, isStory, written, means, implied, passage } = phrasing;
      const stock = isStory ? undefined : findStockAction(action);
      if (passage || implied?.direction || (!isStory && stock?.isOutOfWorld !== false)) return [];
      const forms = [written.filter(({ optional }) => !optional), written.filter((it) => it.slot ?? !it.optional)];
      return forms.flatMap((parts) => {
        const words = parts.map(({ slot, words: [word = ''] }) => (slot ? blankFor(phrasing, slot) : word));
        const wording = words.join(' ');
        const blanks = words.filter((word) => word <= DIRECTION);
        const places = words.flatMap((word) => stock?.parsing?.prepositions?.[word] ?? []);
        const slots = isStory ? parts.flatMap(({ slot }) => slot ?? []) : blanks;
        const meaning = JSON.stringify([action, isStory, slots.toSorted(), means, implied, places]);
        if (taken.has(meaning) || taken.has(wording)) return [];
        taken.add(meaning).add(wording);
        return { phrasing, wording, blanks: blanks.join('') };
      });
    });
});
