import type { Locale } from '../compiler/program/program';
import { type Worder, worder } from './wording';

/** The small words that stock replies are put together with. */
export const PROSE = {
  comma: '{list}, {next}',
  and: '{list} and {last}',
  or: '{list} or {last}',
  quoted: '“{words}”',
  yourself: 'yourself',
  subject: 'You',
  object: 'you',
  holding: '{thing} (holding {contents})',
  'seated-on': '{room} (on {the seat})',
  'seated-in': '{room} (in {the seat})',
  doing: '{capitalize the actor} is {doing}.',
  'doing-thing': '{capitalize the actor} is {doing} {thing}.',
  'doing-to': '{capitalize the actor} is {doing} {thing} {relation} {receiver}.',
  'no-version': 'unnumbered',
  'no-author': 'nobody in particular',
  'not-stored': 'storage refused it.',
} as const;

export const prose: Worder<keyof typeof PROSE> = worder('prose', PROSE);

export function listIn(locale: Locale | undefined, words: readonly string[], last: 'and' | 'or' | 'comma'): string {
  let [list = ''] = words;
  for (let at = 1; at < words.length; at++)
    list = prose(locale, at < words.length - 1 ? 'comma' : last, { list, next: words[at], last: words[at] });
  return list;
}
