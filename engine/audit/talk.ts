import type { Causes } from '../causes/causes';
import { IN_WORLD_ACTIONS } from '../causes/stock';
import { castOf } from '../runtime/characters/cast';
import type { Relevance } from './relevance';

/** The kinds of the character layer's slots that only talking and waiting can change. */
const PLAIN_TALK: ReadonlySet<string> = new Set([
  'partner',
  'idle',
  'question',
  'absence',
  'subject',
  'discussed',
  'pin',
  'pressure',
  'pause',
]);

const FOR_PARTNERS = IN_WORLD_ACTIONS.filter(({ parties }) => parties.some(({ thing }) => thing.kind === 'partner'));

/**
 * Whether chosen moves may leave out a way to sway someone, so that finding nothing proves nothing. An attack also ends a
 * scene, which waiting does as well, unless time matters or the person speaks up.
 */
export function isTalkPartial({ game }: Causes, relevant: Relevance, hasOtherClocks: boolean): boolean {
  const cast = castOf(game);
  if (!cast) return false;
  if (cast.people.some(({ thing }) => FOR_PARTNERS.some(({ name }) => thing.rules.has(name)))) return true;
  const theirs = [...relevant.slots].filter((slot) => cast.people.some(({ slots }) => slots.has(slot)));
  if (theirs.some((slot) => !PLAIN_TALK.has(game.slots.describe(slot).kind))) return true;
  const speaksUp = cast.people.some(({ character }) => character.initiative.length > 0);
  return (speaksUp || hasOtherClocks) && theirs.length > 0;
}
