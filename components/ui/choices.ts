import { foldTyped, splitArticle } from '../../engine/compiler/text/names';
import type { Option } from '../../engine/editing/options';

/** What a picker lists for the text typed in it. */

export interface Choice extends Option {
  /** `exact` and `near` are options that match. The others are the typed text itself. */
  readonly fit: 'exact' | 'near' | 'as typed' | 'new';
}

export interface Unlisted {
  /** What a name that is not among the options would create. */
  readonly creates?: string;
  /** Whether this text will do though it is not listed, as a number or a path may. */
  readonly accepts?: (text: string) => boolean;
}

const MOST_OPTIONS = 80;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Articles do not count, and nor does how a key's words are joined. */
function plain(text: string): string {
  return foldTyped(splitArticle(text.trim()).bare).replace(/(?<=.)[-_/]/g, ' ');
}

/** From 0 for the very name, to Infinity for no match. */
function distance({ value, also = [] }: Option, typed: string, wanted: string): number {
  const [name, others] = [plain(value), also.map(plain)];
  const at = [
    value === typed,
    name === wanted,
    others.includes(wanted),
    name.startsWith(wanted),
    name.includes(` ${wanted}`),
    others.some((other) => other.startsWith(wanted)),
    name.includes(wanted) || foldTyped(value).startsWith(foldTyped(typed)),
  ].indexOf(true);
  return at < 0 ? Infinity : at;
}

/** The best match is first. */
export function choicesFor(options: readonly Option[], text: string, { creates, accepts }: Unlisted = {}): Choice[] {
  const [typed, wanted] = [text.trim(), plain(text)];
  if (typed === '') return options.slice(0, MOST_OPTIONS).map((option) => ({ ...option, fit: 'near' }));
  const matches = options
    .map((option) => ({ option, away: distance(option, typed, wanted) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away || a.option.value.length - b.option.value.length)
    .slice(0, MOST_OPTIONS)
    .map(({ option, away }): Choice => ({ ...option, fit: away <= 1 ? 'exact' : 'near' }));
  if (matches[0]?.fit === 'exact') return matches;
  if (!accepts?.(typed))
    return creates ? [...matches, { value: typed, detail: `New ${creates}`, fit: 'new' }] : matches;
  const asTyped: Choice = { value: typed, detail: 'As typed', fit: 'as typed' };
  return NUMBER.test(typed) ? [asTyped, ...matches] : [...matches, asTyped];
}
