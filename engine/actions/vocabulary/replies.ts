import type { Term } from './terms';
import type { Selection } from './tests';

/** One of the action's own replies, or by its full key another's. */
export type ReplyKey<Own extends string> = Own | { readonly key: string };

export const borrowed = (key: string): ReplyKey<never> => ({ key });

/** What a marker in a reply can stand for. */
export type Mention =
  | Term
  /** `itemised` also tells what each of them holds. */
  | { readonly kind: 'list' | 'itemised'; readonly things: Selection }
  | { readonly kind: 'description' | 'details' | 'writing' | 'settings' | 'bearing'; readonly of: Term }
  | { readonly kind: 'typed' | 'damage' | 'way' }
  | { readonly kind: 'word'; readonly word: string };

/** By marker. `second` stands in for the second noun under all of its names. */
export type Mentions = Readonly<Record<string, Mention>>;

export const listOf = (things: Selection): Mention => ({ kind: 'list', things });
export const itemised = (things: Selection): Mention => ({ kind: 'itemised', things });
export const descriptionOf = (of: Term): Mention => ({ kind: 'description', of });
export const detailsOf = (of: Term): Mention => ({ kind: 'details', of });
export const writingOn = (of: Term): Mention => ({ kind: 'writing', of });
export const settingsOf = (of: Term): Mention => ({ kind: 'settings', of });
export const headingOf = (of: Term): Mention => ({ kind: 'bearing', of });
export const way: Mention = { kind: 'way' };
export const typedText: Mention = { kind: 'typed' };
export const damage: Mention = { kind: 'damage' };
export const word = (text: string): Mention => ({ kind: 'word', word: text });
