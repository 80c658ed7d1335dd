import type { FormId } from '../../engine/language/forms';
import { capitalize } from '../../engine/compiler/text/names';

/** What holes and their choices are called, for a designer who has not read Chord. */

const LABELS: Readonly<Record<string, string>> = {
  while: 'Only while',
  when: 'Only when',
  once: 'Only once',
  oneWay: 'One way',
  at: 'Points',
  says: 'Says the phrase',
  phase: 'Runs',
  hidden: 'Hide the count from players',
  not: 'Not',
  what: 'Count',
  spellings: 'Words',
  classifier: 'Kind or trait',
  min: 'Least',
  max: 'Most',
  pool: 'In a party',
  announce: 'Announce',
  names: 'States',
  order: 'Order against a trait',
  odds: 'One chance in',
};
const WORLD_POOL = 'The host’s world decides (world)';
const WORDS: Readonly<Record<string, string>> = {
  'phase on': 'On: before it happens',
  'phase after': 'After: after it happens',
  'pool world': WORLD_POOL,
  'pool any': 'Anyone can do it (any)',
  'pool each': 'Everyone must (each)',
  'pool sum': 'Counts add up (sum)',
  'pool max': 'The best count (max)',
  'pool or': 'Finds are shared (or)',
};
/** What an optional choice comes to when none is made. */
const UNCHOSEN: Readonly<Record<string, string>> = { pool: WORLD_POOL, announce: 'all' };

export function labelFor(form: FormId, hole: string): string {
  return (form === 'hunger-band' && hole === 'at' ? undefined : LABELS[hole]) ?? capitalize(hole);
}

export function choiceText(hole: string, word: string | undefined): string {
  return word === undefined ? (UNCHOSEN[hole] ?? 'None') : (WORDS[`${hole} ${word}`] ?? word);
}
