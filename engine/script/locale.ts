import type { Locale } from '../compiler/program/program';

/** ISO 15924's codes for the living scripts that run from right to left. Firefox has no `Intl.Locale.getTextInfo`. */
const RIGHT_TO_LEFT: ReadonlySet<string> = new Set('Adlm Arab Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi'.split(' '));

/** A language tag as BCP 47 spells it, from that or from gettext's `pt_BR`. Nothing if it is neither. */
export function localeTag(typed: string): string | undefined {
  try {
    const [tag] = Intl.getCanonicalLocales(typed.trim().replaceAll('_', '-'));
    // BCP 47 reserves longer words, so it would let "french" through.
    return tag !== undefined && /^[a-z]{2,3}(-|$)/.test(tag) ? tag : undefined;
  } catch {
    return undefined;
  }
}

export function directionOf(tag: string): Locale['direction'] {
  return RIGHT_TO_LEFT.has(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';
}

/** In English: "French". */
export function languageName(tag: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
}
